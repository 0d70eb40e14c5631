#pragma once

#include <QString>

#include <optional>

// Notes are Markdown, and those of format version 1 are plain text.
namespace searchlab {

/// Markdown that reads as this text does. Signs that could mark nothing, as in "A* is", stay as they are.
QString markdownOfPlainText(const QString& text);

/// The text that gives exactly this Markdown; none if it marks anything up.
std::optional<QString> plainTextOfMarkdown(const QString& markdown);

} // namespace searchlab
