#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// What the window needs in order to show one kind of problem. A new kind is one more row in
/// problemKits().
struct ProblemKit {
    QString kind; ///< as Problem::kind has it
    QString title;
    /// What its tab opens with.
    std::function<Scene()> firstScene;
    /// For the left of a page's control bar.
    std::function<QWidget*(Document&)> makeControls;
    /// The large part of the Explore page, where the problem is also edited.
    std::function<SearchView*(Document&, Player&)> makeStage;
    /// The problem alone, only to be looked at: in full, or as a miniature.
    std::function<SearchView*(bool isMiniature)> makePicture;
};

const std::vector<ProblemKit>& problemKits();
const ProblemKit& kitOf(const Problem& problem);

} // namespace searchlab
