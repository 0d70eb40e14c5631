#pragma once

#include <QString>

#include <cstdint>

// Text for people, in the user's language. The arguments must be literals, for lupdate to find them.
namespace searchlab {

/// As QObject::tr, for code outside such a class. The comment tells apart two uses of the same English.
QString tr(const char* text, const char* comment = nullptr);

/// Text that depends on a count, for which %n stands: `trn("%n move", "%n moves", 1200)` is "1,200 moves".
/// English has both its forms in the source, so it needs no catalogue.
QString trn(const char* one, const char* many, std::uint64_t count);

} // namespace searchlab
