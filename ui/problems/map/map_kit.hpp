#pragma once

#include "ui/problems/problem_kit.hpp"

namespace searchlab {

/// What any route on a graph has, for a kit to build on.
ProblemKit mapKit(const QString& kind);

} // namespace searchlab
