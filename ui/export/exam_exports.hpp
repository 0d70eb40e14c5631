#pragma once

#include "core/io/roster.hpp"
#include "core/teaching/exam/blocks.hpp"
#include "ui/document/document.hpp"
#include "ui/export/export.hpp"

// The scene on show as an exam question. Each throws an InputError for a format that does not suit.
namespace searchlab {

ExamQuestion questionOnShow(const Document& document);

/// The problem with its h, before any search and without a caption.
ExportWork exportCleanFigure(const Document& document, FileFormat format);
ExportWork exportQuestion(const Document& document, Copy copy, FileFormat format);
/// The papers of all variants, then their keys. A scene with no parts of its own asks for traces and paths.
ExportWork exportWorksheet(const Document& document, int variants, std::uint64_t seed);
/// Its encoder writes the folder, and gives no bytes.
ExportWork exportHomework(const Document& document, const std::vector<Student>& roster, std::uint64_t seed,
                          const QString& folder);
QString describeHandedOut(std::size_t students, const QString& folder);

} // namespace searchlab
