#pragma once

#include "core/io/table.hpp"

namespace searchlab {

/// LaTeX that prints exactly this text.
QString latexText(const QString& text);

/// A longtable, which breaks across pages. A last column of text wraps.
QString latexTable(const Table& table);

/// A document that compiles as it is, with the body marked out for copying into another.
QString latexDocument(const QString& body, const QString& preamble = {});

} // namespace searchlab
