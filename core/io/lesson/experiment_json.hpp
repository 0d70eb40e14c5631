#pragma once

#include "core/io/lesson/lesson.hpp"

#include <QJsonValue>

// The "experiment" of a scene in a lesson file.
namespace searchlab {

/// The scene has its problem and runs already. Throws an InputError.
ExperimentPlan experimentFromJson(const QJsonValue& value, const Scene& scene);
/// Empty if the scene has none.
QString experimentAsJson(const Scene& scene);

} // namespace searchlab
