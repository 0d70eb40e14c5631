#include "core/problems/classic/uniform_tree.hpp"
#include "core/text/format.hpp"
#include "ui/problems/own_kits.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

/// The whole tree, level by level, with the way down to one node. A level too wide for its nodes is a bar.
class TreeOutline {
public:
    TreeOutline(const UniformTree& tree, const QRectF& area)
        : tree_(tree), area_(area), pitch_(area.height() / (tree.depth() + 1)),
          radius_(std::clamp(0.3 * pitch_, 1.5, 15 * theme().scale)) {
        for (std::int64_t count = 1; std::ssize(firsts_) <= tree.depth() + 1; count *= tree.branching()) {
            firsts_.push_back(firsts_.back() + count);
        }
    }

    void paint(QPainter& painter, std::int64_t node, const QColor& colour,
               std::span<const NodeView> searched) const {
        for (int level = tree_.depth(); level >= 0; --level) {
            paintLevel(painter, level);
        }
        for (const NodeView& each : searched) {
            paintSearched(painter, each);
        }
        for (int level = tree_.depth(); radius_ >= 6 && isBar(level); --level) {
            paintNumbersOfBar(painter, level, spotOf(node).x() > area_.center().x());
        }
        QPolygonF way{spotOf(node)};
        for (std::int64_t above = node; above > 1; above = parentOf(above)) {
            way << spotOf(parentOf(above));
        }
        painter.setPen(roundPen(colour, std::max(2.0, radius_ / 4)));
        painter.drawPolyline(way);
        paintNode(painter, tree_.goal(), theme().goalFill, QPen(theme().goal, 2));
        for (std::int64_t above = node; above > 0 && isRoomy(); above = parentOf(above)) {
            paintNode(painter, above, theme().card, QPen(colour, 2));
        }
    }

private:
    bool isRoomy() const { return radius_ >= 4; }
    int parentOf(std::int64_t node) const { return tree_.parentOf(static_cast<int>(node)); }

    int levelOf(std::int64_t node) const {
        return static_cast<int>(std::ranges::upper_bound(firsts_, node) - firsts_.begin()) - 1;
    }
    std::int64_t countAt(int level) const { return firsts_[level + 1] - firsts_[level]; }
    bool isBar(int level) const { return level > 0 && 2 * radius_ * (countAt(level) + 1) > area_.width(); }

    QPointF spotOf(std::int64_t node) const {
        const int level = levelOf(node);
        const double across = (node - firsts_[level] + 0.5) / countAt(level);
        return area_.topLeft() +
               QPointF(radius_ + 1 + across * (area_.width() - 2 * radius_ - 2), (level + 0.5) * pitch_);
    }

    void paintNode(QPainter& painter, std::int64_t node, const QColor& fill, const QPen& outline) const {
        drawDisc(painter, spotOf(node), radius_, fill, outline);
        if (radius_ >= (node < 100 ? 9 : 14) && node < 1000) {
            drawLine(painter, rectAround(spotOf(node), QSizeF(1.9, 2) * radius_), QString::number(node),
                     fontOfSize(std::max(13.0, radius_), QFont::DemiBold), theme().ink);
        }
    }

    /// In a bar, a node is a thin slice.
    void paintSearched(QPainter& painter, const NodeView& node) const {
        const int number = node.state[0];
        if (const int level = levelOf(number); isBar(level)) {
            const double width = std::max(1.0, (area_.width() - 2 * radius_) / countAt(level));
            painter.fillRect(rectAround(spotOf(number), {width, 2 * radius_ - 2}),
                             blend(fillOf(node.role, node.side), colourOf(node.role, node.side), 0.2));
        } else {
            paintNode(painter, number, fillOf(node.role, node.side), QPen(colourOf(node.role, node.side), 2));
        }
    }

    QRectF barOf(int level) const {
        return rectAround({area_.center().x(), spotOf(firsts_[level]).y()}, {area_.width(), 2 * radius_});
    }

    /// They keep to the side where the way down is not.
    void paintNumbersOfBar(QPainter& painter, int level, bool isWayOnRight) const {
        const double half = area_.width() / 2;
        drawLine(painter,
                 isWayOnRight ? barOf(level).adjusted(0, 0, -half, 0)
                              : barOf(level).adjusted(half, 0, -2 * radius_, 0),
                 tr("%1 to %2", "numbers of nodes")
                     .arg(formatCount(firsts_[level]), formatCount(firsts_[level + 1] - 1)),
                 fontOfSize(std::max(13.0, radius_)), theme().ink);
    }

    void paintLevel(QPainter& painter, int level) const {
        const std::int64_t first = firsts_[level];
        const std::int64_t count = countAt(level);
        if (isBar(level)) {
            const QPolygonF fan{spotOf(firsts_[level - 1]), spotOf(first - 1), spotOf(first + count - 1),
                                spotOf(first)};
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(theme().card, theme().road, 0.2));
            painter.drawPolygon(fan);
            drawBox(painter, barOf(level), radius_, theme().card, QPen(theme().road, 1.2));
            return;
        }
        for (std::int64_t node = first; node < first + count; ++node) {
            painter.setPen(QPen(theme().road, 1.2));
            painter.drawLine(spotOf(node), spotOf(std::max(1, parentOf(node))));
            paintNode(painter, node, theme().card, QPen(theme().road, 1.2));
        }
    }

    const UniformTree& tree_;
    QRectF area_;
    double pitch_; ///< from one level to the next
    double radius_;
    std::vector<std::int64_t> firsts_{1}; ///< the first node of each level, and of the one below the last
};

class OutlineWidget : public StateWidget {
public:
    using StateWidget::StateWidget;

    void setState(const ProblemPtr& problem, const State& state, bool /*animates*/) override {
        tree_ = std::dynamic_pointer_cast<const UniformTree>(problem);
        node_ = state[0];
        setAccessibleDescription(problem->text(state));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (tree_) {
            SmoothPainter painter(this);
            const QRectF area = QRectF(rect()).adjusted(1, 1, -1, -theme().px(26));
            TreeOutline(*tree_, area).paint(painter, node_, theme().current, {});
            drawLine(painter, QRectF(area.bottomLeft(), rect().bottomRight()), tr("node %1").arg(node_),
                     theme().font(18, QFont::DemiBold), theme().ink);
        }
    }

private:
    std::shared_ptr<const UniformTree> tree_;
    int node_ = 1;
};

/// The search tree; or, before it grows and as a miniature, the outline of the whole.
class UniformTreeView : public SearchView {
public:
    explicit UniformTreeView(bool isMiniature) : isMiniature_(isMiniature) { fill(this, row({searched_})); }

    std::vector<LegendEntry> legend() const override { return searched_->legend(); }

protected:
    void follow(const Moment& /*before*/) override {
        searched_->setVisible(!isMiniature_ && moment().hasBegun() && !moment().snapshot->tree.empty());
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (const auto* tree = dynamic_cast<const UniformTree*>(moment().problem.get());
            tree != nullptr && searched_->isHidden()) {
            SmoothPainter painter(this);
            const Snapshot* step = moment().snapshot.get();
            const auto searched =
                step != nullptr && step->treeIsWhole ? std::span(step->tree) : std::span<const NodeView>();
            TreeOutline(*tree, QRectF(rect()).adjusted(1, 1, isMiniature_ ? -theme().px(10) : -1, -1))
                .paint(painter, moment().state()[0],
                       moment().solution() != nullptr ? theme().goal : theme().current, searched);
        }
    }

private:
    bool isMiniature_;
    TreeView* searched_ = adopt(new TreeView(statePictureOf));
};

class UniformTreeStage : public SearchView {
public:
    UniformTreeStage() {
        fill(this, row({new Card(column({title_, {adopt(new UniformTreeView(false)), 1}}))}));
    }

protected:
    void follow(const Moment& /*before*/) override {
        if (moment().problem) {
            title_->setText(moment().hasBegun() ? tr("Search tree") : moment().problem->description().title);
        }
    }

private:
    QLabel* title_ = titleLabel();
};

} // namespace

ProblemKit uniformTreeKit() {
    return {.kind = "tree",
            .makeControls =
                [](Document& document) { return makeFields(document, {tr("Branching"), tr("Depth")}); },
            .makeStateWidget = [](const QString& name) -> StateWidget* { return new OutlineWidget(name); },
            .makeStage = [](Document&, Player&) -> SearchView* { return new UniformTreeStage; },
            .makePicture = [](bool isMiniature) -> SearchView* { return new UniformTreeView(isMiniature); },
            .showsWholeSearch = true,
            .showsTextbookTable = true,
            .figureSize = {880, 520},
            .tikzPicture = searchTreeTikz};
}

} // namespace searchlab
