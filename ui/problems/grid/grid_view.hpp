#pragma once

#include "ui/problems/grid/grid_painter.hpp"
#include "ui/views/zoom_view.hpp"

namespace searchlab {

/// A search on a grid. A miniature has no key to its shading, and no numbers on its rows and columns.
class GridView : public ZoomView {
public:
    explicit GridView(bool isMiniature = false);

    GridFrame frame() const { return {toScreen({}), camera().zoom}; }
    std::vector<LegendEntry> legend() const override;

protected:
    /// Null until a grid is presented.
    const GridProblem* problem() const;
    /// -1 if the pixel is off the grid.
    int cellAt(QPointF pixel) const;

    Camera naturalCamera() const override;
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int keyHeight() const;
    QSizeF rulers() const; ///< the width of the rows' numbers, and the height of the columns'

    bool isMiniature_;
    QSize cells_{1, 1};
    GridImage image_;
};

} // namespace searchlab
