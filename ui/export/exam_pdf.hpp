#pragma once

#include "core/teaching/exam/blocks.hpp"
#include "ui/export/paper.hpp"

namespace searchlab {

/// The problem before any search: its map, or its start and its goal.
Figure figureOfProblem(const ProblemPtr& problem);

/// `figure` is that of the exam's drawn problem.
Paper paperOf(const Exam& exam, Copy copy, const Figure& figure, const QString& student = {});

} // namespace searchlab
