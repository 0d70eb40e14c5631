#pragma once

#include "core/text/cost_format.hpp"
#include "ui/document/moment.hpp"
#include "ui/views/tree/tree_layout.hpp"
#include "ui/views/tree/tree_metrics.hpp"

#include <QPainter>

namespace searchlab {

/// A snapshot's search tree, on a plane whose unit is a pixel at its natural size. After the snapshot's nodes
/// come the successors that this step dropped. tree_picture.cpp lays it out, and tree_painting.cpp paints it.
class TreePicture {
public:
    TreePicture(Moment moment, StatePictureSource pictureOf, TreeDensity density = TreeDensity::Roomy);

    /// Moves the levels apart, or together, to come near that height. At first they are closest.
    void spreadOver(double height);

    bool isEmpty() const { return nodes_.empty(); }
    QRectF extent() const { return extent_; }
    /// The node of this step with its parent and its children.
    QRectF focus() const { return focus_; }
    /// The root that the node of this step descends from; null if the tree lacks it.
    QRectF root() const;
    /// Null if there is none at that point.
    const NodeView* nodeAt(QPointF point) const;
    /// What stands above a node: its limit, or its part in this step. Mostly nothing.
    QString tagOf(std::size_t index) const;

    /// Where the path to this step leaves a node: the first below `y`, but at most the last.
    QPointF forkBelow(double y) const;
    /// How many levels the root is above the node of this step, if that is known.
    std::optional<int> depth() const;
    /// Empty if the root's state is not known.
    QSizeF sizeOfRoot() const;

    /// Leaves out what lies outside `visible`.
    void paint(QPainter& painter, const QRectF& visible, const State& pointed) const;
    /// A stand-in for a root that is out of sight.
    void paintRoot(QPainter& painter, const QRectF& box) const;

private:
    void addDropped();
    std::vector<TreeLayout::Reach> measureNodes();
    void measureExtent();
    std::vector<int> positionsOnBest() const;
    int indexInFocus() const;
    int topOfPath() const;
    std::optional<NodeView> rootNode() const;
    QString nameOf(const NodeView& node) const;
    /// One line, or two where it stands beside the box.
    QStringList scoreLinesOf(const NodeView& node) const;
    QRectF boxOf(std::size_t index) const;
    QRectF cellOf(std::size_t index) const;
    QPointF forkOf(std::size_t index) const;

    void paintBranch(QPainter& painter, std::size_t index) const;
    void paintMeeting(QPainter& painter) const;
    void paintBox(QPainter& painter, const NodeView& node, const QRectF& box, const QPen& outline) const;
    void paintNode(QPainter& painter, std::size_t index, bool isPointed) const;
    void paintScore(QPainter& painter, std::size_t index) const;
    void paintBadges(QPainter& painter, std::size_t index) const;

    Moment moment_;
    std::vector<NodeView> nodes_; ///< one that was dropped has the role Unreached
    CostFormat format_;
    StatePicture states_;
    TreeMetrics metrics_;
    std::vector<double> boxWidths_;
    std::vector<TreeLayout::Reach> reaches_;
    TreeLayout layout_;
    double gap_ = 0; ///< between levels
    int current_ = -1;
    std::vector<bool> isOnPath_;
    std::vector<int> onBest_;  ///< for each node, how far along the best solution it is; else -1
    std::vector<int> meeting_; ///< the nodes of both sides where they meet on it
    QRectF extent_;
    QRectF focus_;
};

} // namespace searchlab
