#include "ui/pages/explore/node_list.hpp"

#include "core/text/format.hpp"
#include "core/text/names.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/board_thumbnail.hpp"
#include "ui/views/node_style.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

constexpr int remarkColumn = 1;
constexpr int sideColumn = 2;
constexpr std::size_t mostStatesListed = 50; // off a map, writing states out is a large part of a step's time
constexpr std::size_t mostRowsToGuessFrom = 6; // so that the answer is in sight without scrolling

struct Palette {
    QColor Theme::* ink;
    QColor Theme::* ground;
};

Palette paletteOf(const NodeView& node, bool isWaiting) {
    if (node.side == Side::Backward) {
        return {&Theme::backward, &Theme::backwardFill};
    }
    return isWaiting ? Palette{&Theme::frontier, &Theme::frontierFill}
                     : Palette{&Theme::expanded, &Theme::expandedFill};
}

constexpr int aroundThumbnail = 3;

auto thumbnailPainter(const BoardProblemPtr& board, const State& cells, const Palette& palette, bool isCut) {
    return [=](QPainter& painter, const QRectF& cell) {
        const QSizeF size = thumbnailSize(board->shape(), cell.height() - 2 * aroundThumbnail);
        paintThumbnail(painter, {QPointF(cell.left(), cell.center().y() - size.height() / 2), size},
                       board->goal(), cells, isCut ? theme().road : theme().*palette.ground,
                       isCut ? QPen(theme().muted, 1.5, Qt::DashLine) : QPen(theme().*palette.ink, 1.5));
    };
}

} // namespace

NodeList::NodeList(Kind kind)
    : kind_(kind),
      table_(new TextTable(kind == Kind::Frontier ? tr("Frontier list") : tr("Expanded list"), 16, 29)) {
    fill(this, row({table_}));
    table_->setLeastRowHeight([this] {
        const BoardProblemPtr board = asBoard(moment().problem);
        return board ? qCeil(thumbnailHeight(board->shape())) + 2 * aroundThumbnail : 0;
    });
    connect(table_, &TextTable::rowPointed, this, [this](int index) {
        emit pointed(index >= 0 && index < std::ssize(nodes_) ? nodes_[index].state : State{});
    });
}

void NodeList::setHidesOrder(bool hides) {
    hidesOrder_ = hides;
    follow({});
}

QString NodeList::headingOf(const Rules& rules) const {
    if (kind_ == Kind::Expanded) {
        return tr("latest first");
    }
    if (keepsOnlyPath(rules.algorithm)) {
        return tr("the path, deepest first");
    }
    if (moment().snapshot->frontier.empty() && !moment().snapshot->cut.empty()) {
        return tr("nothing waits");
    }
    return hidesOrder_ ? tr("waiting, by name") : tr("next first");
}

QString NodeList::remarkOn(const NodeView& node) const {
    if (node.isReopened) {
        return tr("reopened");
    }
    if (kind_ == Kind::Expanded) {
        return tr("step %1").arg(formatCount(node.order));
    }
    if (node.role == Role::CutOff) {
        return tr("cut off");
    }
    // With the side, h and f, a row has no room for so small a remark.
    return node.isNew && moment().snapshot->rules.priority != Priority::MeetInMiddle ? tr("new") : QString();
}

QStringList NodeList::rowOf(const NodeView& node, const CostFormat& format) const {
    const Rules& rules = moment().snapshot->rules;
    QStringList cells{moment().problem->label(node.state), remarkOn(node)};
    if (hasTwoSides(rules.algorithm)) {
        cells << (node.side == Side::Forward ? tr("start") : tr("goal"));
    }
    cells << format(node.g);
    if (usesHeuristic(rules.algorithm)) {
        cells << format(node.h) << format(node.f);
    }
    if (kind_ == Kind::Frontier && rules.bound == Bound::BestAlternative) {
        cells << format(node.limit.value_or(infinity));
    }
    return cells;
}

CellLook NodeList::lookOf(int row, int column) const {
    if (row >= std::ssize(nodes_)) {
        return {.colour = &Theme::muted, .size = 0.85};
    }
    const NodeView& node = nodes_[row];
    const Rules& rules = moment().snapshot->rules;
    const bool isWaiting = kind_ == Kind::Frontier && !keepsOnlyPath(rules.algorithm);
    const Palette palette = paletteOf(node, isWaiting);
    const bool isCut = node.role == Role::CutOff;
    const bool isFirst = row == 0 && !hidesOrder_ && !isCut;
    CellLook look{.colour = isCut ? &Theme::muted : &Theme::ink,
                  .ground = isFirst ? palette.ground : nullptr,
                  .isOutlined = node.state == moment().pointed};
    const bool isSide = column == sideColumn && hasTwoSides(rules.algorithm);
    if (column == remarkColumn || isSide) {
        look.colour = isSide                     ? palette.ink
                      : node.isReopened || isCut ? &Theme::current
                      : isWaiting                ? palette.ink
                                                 : &Theme::muted;
        look.size = 0.8;
    }
    if (column == keyColumn_ || isSide || (isFirst && column == 0) || (isWaiting && column == remarkColumn)) {
        look.weight = QFont::DemiBold;
    }
    if (const BoardProblemPtr board = asBoard(moment().problem); board && column == 0) {
        look.picture = thumbnailPainter(board, node.state, palette, isCut);
    }
    return look;
}

void NodeList::chooseNodes(const Snapshot& snapshot) {
    nodes_ = kind_ == Kind::Frontier ? snapshot.frontier
                                     : std::vector(snapshot.expanded.rbegin(), snapshot.expanded.rend());
    if (!moment().problem->isMap()) {
        nodes_.resize(std::min(nodes_.size(), mostStatesListed));
    }
    if (hidesOrder_ && !keepsOnlyPath(snapshot.rules.algorithm)) {
        nodes_.resize(std::min(nodes_.size(), mostRowsToGuessFrom));
        std::ranges::stable_sort(nodes_, foldedNamePrecedes, [this](const NodeView& node) {
            return foldedName(moment().problem->label(node.state));
        });
    }
}

void NodeList::follow(const Moment& before) {
    const auto& snapshot = moment().snapshot;
    if (snapshot == before.snapshot) {
        table_->viewport()->update();
        return;
    }
    nodes_.clear();
    if (!snapshot) {
        table_->setTable({table_->table().columns});
        return;
    }
    const Rules& rules = snapshot->rules;
    const bool isFrontier = kind_ == Kind::Frontier;
    chooseNodes(*snapshot);
    const std::uint64_t total = isFrontier ? snapshot->counters.frontier : snapshot->counters.expanded;
    const std::uint64_t unlisted = total - std::min<std::uint64_t>(total, nodes_.size());
    if (isFrontier && unlisted == 0 && !keepsOnlyPath(rules.algorithm)) {
        nodes_.insert(nodes_.end(), snapshot->cut.begin(), snapshot->cut.end());
    }

    // Limits need the room that is otherwise kept for remarks.
    const bool hasLimits = isFrontier && rules.bound == Bound::BestAlternative;
    Table listed{{{headingOf(rules)}, {"", !hasLimits}}};
    if (hasTwoSides(rules.algorithm)) {
        listed.columns.push_back({tr("from")});
    }
    listed.columns.push_back({"g", true});
    if (usesHeuristic(rules.algorithm)) {
        listed.columns.insert(listed.columns.end(), {{"h", true}, {"f", true}});
    }
    keyColumn_ = rules.priority >= Priority::G ? static_cast<int>(listed.columns.size()) - 1 : -1;
    if (hasLimits) {
        listed.columns.push_back({tr("limit"), true});
    }
    const CostFormat format = costFormatOf(*snapshot);
    for (const NodeView& node : nodes_) {
        listed.rows << rowOf(node, format);
    }
    if (unlisted > 0) {
        listed.rows << QStringList{
            (hasLimits ? tr("and %1 more held") : tr("and %1 more")).arg(formatCount(unlisted))};
        listed.rows.last().resize(std::ssize(listed.columns));
    }
    table_->setTable(std::move(listed), [this](int row, int column) { return lookOf(row, column); });
}

} // namespace searchlab
