#pragma once

#include "core/engine/problem.hpp"

#include <QJsonValue>

// A problem inside a lesson file. It is whole there: it never refers to another file.
namespace searchlab {

/// Throws an InputError that names the place of the fault.
ProblemPtr problemFromJson(const QJsonValue& value);

QString problemAsJson(const Problem& problem);

} // namespace searchlab
