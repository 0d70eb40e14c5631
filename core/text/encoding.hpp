#pragma once

#include <QByteArray>
#include <QString>

namespace searchlab {

/// Bytes that are valid UTF-8 or UTF-16 are read as that, since a file that is saved anew or pasted keeps its
/// old declaration. Others are in the encoding that an XML declaration, DOT's `charset` or a Python coding
/// line names, or else in Windows-1252. Throws an InputError if the named encoding is not known.
QString toUnicode(const QByteArray& bytes);

} // namespace searchlab
