#pragma once

#include "ui/views/tree/tree_picture.hpp"
#include "ui/views/zoom_view.hpp"

namespace searchlab {

/// Whether the step can only be followed on a tree, since it shows limits on f.
bool needsTree(const Moment& moment);

/// The search tree: whole while it stays legible, and after that following the node of this step.
class TreeView : public ZoomView {
public:
    explicit TreeView(StatePictureSource pictureOf);

    const TreePicture& picture() const;
    std::vector<LegendEntry> legend() const override;

protected:
    Camera naturalCamera() const override;
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    StatePictureSource pictureOf_;
    mutable std::optional<TreePicture> picture_; ///< made when needed, so that a hidden tree costs nothing
    std::optional<Camera> lastPainted_;
};

} // namespace searchlab
