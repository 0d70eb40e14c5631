#pragma once

#include "core/engine/script.hpp"

#include <QJsonValue>

// Scripts inside a lesson file.
namespace searchlab {

/// It is not allowed to run. Throws an InputError.
Script scriptFromJson(const QJsonValue& value);
QString scriptAsJson(const Script& script);
/// Throws an InputError that suggests the nearest name.
QString stateFormNamed(const QString& name);

} // namespace searchlab
