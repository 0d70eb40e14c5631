#include "ui/pages/explore/node_list.hpp"

#include "core/text/format.hpp"
#include "core/text/names.hpp"
#include "core/wording/narration.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

constexpr int remarkColumn = 1;
constexpr std::size_t mostStatesListed = 50; // off a map, writing states out is a large part of a step's time
constexpr std::size_t mostRowsToGuessFrom = 6; // so that the answer is in sight without scrolling

} // namespace

NodeList::NodeList(Kind kind)
    : kind_(kind),
      table_(new TextTable(kind == Kind::Frontier ? tr("Frontier list") : tr("Expanded list"), 16, 29)) {
    fill(this, row({table_}));
    connect(table_, &TextTable::rowPointed, this, [this](int index) {
        emit pointed(index >= 0 && index < std::ssize(nodes_) ? nodes_[index].state : State{});
    });
}

void NodeList::setHidesOrder(bool hides) {
    hidesOrder_ = hides;
    follow({});
}

QStringList NodeList::rowOf(const NodeView& node, const CostFormat& format) const {
    const QString remark = node.isReopened           ? tr("reopened")
                           : kind_ == Kind::Expanded ? tr("step %1").arg(formatCount(node.order))
                           : node.isNew              ? tr("new")
                                                     : "";
    QStringList cells{moment().problem->label(node.state), remark, format(node.g)};
    if (usesHeuristic(moment().snapshot->rules.algorithm)) {
        cells << format(node.h) << format(node.f);
    }
    return cells;
}

CellLook NodeList::lookOf(int row, int column) const {
    if (row >= std::ssize(nodes_)) {
        return {.colour = &Theme::muted, .size = 0.85};
    }
    const bool isWaiting = kind_ == Kind::Frontier && !keepsOnlyPath(moment().snapshot->rules.algorithm);
    CellLook look{.isOutlined = nodes_[row].state == moment().pointed};
    const bool isFirst = row == 0 && !hidesOrder_;
    if (isFirst) {
        look.ground = isWaiting ? &Theme::frontierFill : &Theme::expandedFill;
    }
    if (column == remarkColumn) {
        look.colour = nodes_[row].isReopened ? &Theme::current : isWaiting ? &Theme::frontier : &Theme::muted;
        look.size = 0.8;
    }
    if (column == keyColumn_ || (isFirst && column == 0) || (isWaiting && column == remarkColumn)) {
        look.weight = QFont::DemiBold;
    }
    return look;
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
    const Algorithm algorithm = snapshot->rules.algorithm;
    const bool isFrontier = kind_ == Kind::Frontier;
    nodes_ =
        isFrontier ? snapshot->frontier : std::vector(snapshot->expanded.rbegin(), snapshot->expanded.rend());
    if (!moment().problem->isMap()) {
        nodes_.resize(std::min(nodes_.size(), mostStatesListed));
    }
    if (hidesOrder_ && !keepsOnlyPath(algorithm)) {
        nodes_.resize(std::min(nodes_.size(), mostRowsToGuessFrom));
        std::ranges::stable_sort(nodes_, foldedNamePrecedes, [this](const NodeView& node) {
            return foldedName(moment().problem->label(node.state));
        });
    }
    Table listed{{{!isFrontier                ? tr("latest first")
                   : keepsOnlyPath(algorithm) ? tr("the path, deepest first")
                   : hidesOrder_              ? tr("waiting, by name")
                                              : tr("next first")},
                  {"", true},
                  {"g", true}}};
    if (usesHeuristic(algorithm)) {
        listed.columns.insert(listed.columns.end(), {{"h", true}, {"f", true}});
    }
    keyColumn_ = snapshot->rules.priority >= Priority::G ? static_cast<int>(listed.columns.size()) - 1 : -1;
    const CostFormat format = costFormatOf(*snapshot);
    for (const NodeView& node : nodes_) {
        listed.rows << rowOf(node, format);
    }
    const std::uint64_t total = isFrontier ? snapshot->counters.frontier : snapshot->counters.expanded;
    if (total > nodes_.size()) {
        listed.rows << QStringList{tr("and %1 more").arg(formatCount(total - nodes_.size()))};
        listed.rows.last().resize(std::ssize(listed.columns));
    }
    table_->setTable(std::move(listed), [this](int row, int column) { return lookOf(row, column); });
}

} // namespace searchlab
