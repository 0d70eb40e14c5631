#pragma once

#include "core/teaching/exam/blocks.hpp"
#include "ui/document/moment.hpp"

// Whole LaTeX documents, with named styles and nodes so that the picture is easy to edit.
namespace searchlab {

/// Throws an InputError for a problem too large for TeX's memory.
QString problemTikz(const Moment& moment, const QString& caption);
QString examLatex(const Exam& exam, Copy copy);
QString treeTikz(const Moment& moment, const QString& caption);

} // namespace searchlab
