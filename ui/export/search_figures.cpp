#include "ui/export/search_figures.hpp"

#include "core/text/input_error.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/tree/tree_picture.hpp"

namespace searchlab {

Figure problemFigure(const Moment& moment, QSize least) {
    const std::shared_ptr<SearchView> picture(kitOf(*moment.problem).makePicture(false));
    picture->present({moment.problem, moment.snapshot, moment.replay, {}, false, moment.showsContours});
    // Nobody can zoom into a figure, so it grows until its labels have room, or as far as is of use.
    const QSize usual = least.isValid() ? least : kitOf(*moment.problem).figureSize;
    for (const double growth : {1.0, 1.4, 2.0, 3.0}) {
        picture->resize(usual * growth);
        if (!picture->wantsMoreRoom()) {
            break;
        }
    }
    return figureOfWidget(picture, picture->size());
}

Figure treeFigure(const Moment& moment) {
    TreePicture tree(moment, statePictureOf);
    if (tree.isEmpty()) {
        throw InputError(tr(
            "There is no search tree here. The Explore page has one for any problem that can be searched."));
    }
    tree.spreadOver(1.15 * tree.extent().height());
    return {tree.extent().size(), [tree](QPainter& painter) {
                painter.save();
                painter.translate(-tree.extent().topLeft());
                tree.paint(painter, tree.extent(), {});
                painter.restore();
            }};
}

} // namespace searchlab
