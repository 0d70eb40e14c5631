#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// The large board and the goal beside the search tree, or in their place the puzzle to be played by hand.
SearchView* makeBoardStage(Document& document, Player& player);

} // namespace searchlab
