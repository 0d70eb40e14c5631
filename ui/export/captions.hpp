#pragma once

#include "core/io/table.hpp"
#include "ui/document/moment.hpp"

class QWidget;

// An export is seen far from the window, so it has to say what it is.
namespace searchlab {

class Document;
struct OnScreen;

/// "Sliding tiles, 3x3, from 152 / 4_3 / 786 to 123 / 456 / 78_."
QString describeProblem(const Problem& problem);

/// The same without the start, for what was measured on many states.
QString describeSpace(const Problem& problem);

/// The chosen run and its step; empty for a problem alone.
QString captionOf(const Moment& moment, const Document& document);

/// For a chart or table on the page: what it counts, which is its `whatsThis`, by which runs, and on what.
QString captionOf(const QWidget& numbers, const OnScreen& shown);

/// With a last column, "about", whose first cell is the caption.
Table withCaptionColumn(Table table, const QString& caption);

} // namespace searchlab
