#include "ui/export/search_figures.hpp"

#include "core/text/input_error.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/tree/tree_picture.hpp"

namespace searchlab {

Figure problemFigure(const Moment& moment) {
    const std::shared_ptr<SearchView> picture(kitOf(*moment.problem).makePicture(false));
    picture->present({moment.problem, moment.snapshot, moment.replay, {}, false, moment.showsContours});
    return figureOfWidget(picture, kitOf(*moment.problem).figureSize);
}

Figure treeFigure(const Moment& moment) {
    const TreePicture tree(moment, statePictureOf);
    if (tree.isEmpty()) {
        throw InputError(tr(
            "There is no search tree here. The Explore page has one for any problem that can be searched."));
    }
    return {tree.extent().size(), [tree](QPainter& painter) {
                painter.save();
                painter.translate(-tree.extent().topLeft());
                tree.paint(painter, tree.extent(), {});
                painter.restore();
            }};
}

} // namespace searchlab
