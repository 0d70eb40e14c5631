#pragma once

#include "core/engine/problem.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QPainter>

namespace searchlab {

/// How the states of one problem are drawn, at any size.
struct StatePicture {
    /// Each state as its label.
    static StatePicture ofLabels(const ProblemPtr& problem);
    /// From a drawing on a plane of that size. It is told how much it is enlarged, to add detail by.
    static StatePicture ofDrawing(QSizeF size,
                                  const std::function<void(QPainter&, StateView, double zoom)>& draw);

    bool isText() const { return size.isEmpty(); }
    /// The largest rectangle of the picture's proportions in the middle of `area`. Text takes all of it.
    QRectF frameIn(const QRectF& area) const;
    /// Fits it into `area`, on a ground of its own.
    void paintFramed(QPainter& painter, const QRectF& area, StateView state) const;

    /// Fills a frame of the picture's proportions, and lets the ground show through.
    std::function<void(QPainter& painter, const QRectF& frame, StateView state)> paint;
    QSizeF size;           ///< that of a node in a tree, where it reads well; empty for text
    bool fitsTrees = true; ///< if not, a tree names each node by its move
    QColor Theme::* ground = &Theme::well;
    double leastShare = 1; ///< of its size, at which it can still be read
};

/// Views know no kind of problem, so whoever makes one hands it this: `statePictureOf`.
using StatePictureSource = StatePicture (*)(const ProblemPtr&);

} // namespace searchlab
