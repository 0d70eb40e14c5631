#pragma once

#include "core/io/graph/fields.hpp"
#include "core/io/graph/graph_draft.hpp"

// DOT and GraphML hang named values on nodes and edges. What these mean is the same in both.
namespace searchlab {

using Attributes = ByField<QString>;

/// With a decimal point or comma. Empty for anything else, and for 1,234, which could be either.
std::optional<double> plainAmount(QString text);
/// The same, but it throws an InputError that calls the text a `noun`.
double attributeNumber(const QString& text, const QString& noun, qint64 line);

void describeNode(int node, const Attributes& attributes, qint64 line, GraphDraft& draft);

/// From the cost attribute, or else the label.
std::optional<double> costAmong(const Attributes& attributes, qint64 line, Warnings& warnings);

} // namespace searchlab
