#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// The large cards of the Explore page for a puzzle: its boards and the search tree.
SearchView* makeBoardStage(Document& document, Player& player);

/// Only the board of this step; with `showsWorking`, also the heuristic's sum.
SearchView* makeBoardPicture(bool showsWorking);

} // namespace searchlab
