#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The From and To lists of a problem on a graph.
QWidget* makeRouteControls(Document& document);

} // namespace searchlab
