#pragma once

#include "ui/views/tree/tree_picture.hpp"
#include "ui/views/zoom_view.hpp"

namespace searchlab {

/// Whether the step can only be followed on a tree, since it shows limits on f.
bool needsTree(const Moment& moment);

/// The search tree: whole while it stays legible, first roomy and then compact. After that it follows the
/// node of this step, and a band at the top stands in for the root and the levels out of sight.
class TreeView : public ZoomView {
public:
    explicit TreeView(StatePictureSource pictureOf);

    const TreePicture& picture() const { return framing().picture; }
    std::vector<LegendEntry> legend() const override;

protected:
    Camera naturalCamera() const override { return framing().camera; }
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Framing {
        TreePicture picture;
        QSize size;
        double scale;
        Camera camera;
        std::optional<QPointF> cut; ///< on the plane, where the path comes out from under the band
    };

    const Framing& framing() const;
    double noteHeight() const;
    double bandHeight() const;
    void aim(Framing& framing, QSizeF room) const;
    void paintBand(QPainter& painter) const;

    StatePictureSource pictureOf_;
    mutable std::optional<Framing> framing_; ///< made when needed, so that a hidden tree costs nothing
    std::optional<Camera> lastPainted_;
};

} // namespace searchlab
