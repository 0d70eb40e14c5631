#pragma once

#include "core/io/options.hpp"

#include <QJsonObject>

// JSON for files that people read and edit.
namespace searchlab {

/// Throws an InputError that names the line.
QJsonObject parseJson(const QString& text);

/// The object with its fields under their proper names. A misspelt field throws an InputError, since
/// passing over it would change the lesson.
QJsonObject checkedObject(const QJsonValue& value, const QStringList& knownFields);

/// The plain values of a checked object, as options.
Options optionsOf(const QJsonValue& value, const QStringList& knownFields);

// Qt's writer sorts fields and gives each value a line. These keep the order, and short things together.
using JsonFields = QList<std::pair<QString, QString>>; ///< names, with values already written

QString jsonString(const QString& text);
QStringList jsonStrings(const QStringList& texts);
/// A field whose value is empty is left out.
QString jsonObject(const JsonFields& fields);
QString jsonLine(const JsonFields& fields);
QString jsonList(const QStringList& values);

} // namespace searchlab
