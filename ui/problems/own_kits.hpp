#pragma once

#include "ui/problems/problem_kit.hpp"

namespace searchlab {

// Each is in its kind's folder.
ProblemKit romaniaKit();
ProblemKit tilesKit();
ProblemKit twiddleKit();
ProblemKit gridKit();
ProblemKit graphKit();
ProblemKit jugsKit();
ProblemKit riverKit();
ProblemKit pancakesKit();
ProblemKit uniformTreeKit();
ProblemKit pythonKit();

} // namespace searchlab
