#pragma once

#include "core/teaching/exam/mock_exam.hpp"
#include "core/teaching/practice/quiz.hpp"

#include <QWidget>

namespace searchlab {

/// The score of a finished quiz, each mistake with its reason, and the offer of more.
QWidget* makeSummaryPanel(const Quiz& quiz, const std::function<void()>& again,
                          const std::function<void()>& fresh);
QWidget* makeSummaryPanel(const MockExam& exam, const std::function<void()>& again,
                          const std::function<void()>& fresh);

} // namespace searchlab
