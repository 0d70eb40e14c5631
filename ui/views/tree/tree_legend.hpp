#pragma once

#include "ui/document/moment.hpp"
#include "ui/views/legend.hpp"

namespace searchlab {

/// Explains all that the tree of this search draws.
std::vector<LegendEntry> legendOfTree(const Moment& moment);

} // namespace searchlab
