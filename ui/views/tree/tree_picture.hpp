#pragma once

#include "core/text/cost_format.hpp"
#include "ui/document/moment.hpp"
#include "ui/views/state_picture.hpp"
#include "ui/views/tree/tree_layout.hpp"

#include <QPainter>

namespace searchlab {

/// A snapshot's search tree, on a plane whose unit is a pixel at its natural size.
class TreePicture {
public:
    TreePicture(Moment moment, StatePictureSource pictureOf);

    bool isEmpty() const { return layout_.spots.empty(); }
    QRectF extent() const { return extent_; }
    /// The node of this step with its parent and its children.
    QRectF focus() const { return focus_; }
    /// Null if there is none at that point.
    const NodeView* nodeAt(QPointF point) const;
    /// What stands above a node: its limit, or its part in this step. Mostly nothing.
    QString tagOf(std::size_t index) const;

    /// Leaves out what lies outside `visible`.
    void paint(QPainter& painter, const QRectF& visible, const State& pointed) const;

private:
    const std::vector<NodeView>& nodes() const { return moment_.snapshot->tree; }
    void measureNodes();
    std::vector<int> positionsOnBest() const;
    int indexInFocus() const;
    QString nameOf(const NodeView& node) const;
    QRectF boxOf(std::size_t index) const;
    QRectF cellOf(std::size_t index) const;
    void paintBranch(QPainter& painter, std::size_t index) const;
    void paintMeeting(QPainter& painter) const;
    void paintNode(QPainter& painter, std::size_t index, bool isPointed) const;
    void paintBadges(QPainter& painter, std::size_t index) const;

    Moment moment_;
    CostFormat format_;
    TreeLayout layout_;
    StatePicture states_;
    bool drawsStates_ = false;
    QSizeF boxSize_;
    QSizeF pitch_;
    int current_ = -1;
    double tagRoom_ = 0;
    std::vector<bool> isOnPath_;
    std::vector<int> onBest_;  ///< for each node, how far along the best solution it is; else -1
    std::vector<int> meeting_; ///< the nodes of both sides where they meet on it
    QRectF extent_;
    QRectF focus_;
};

} // namespace searchlab
