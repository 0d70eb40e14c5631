#include "core/teaching/practice/blanks.hpp"

#include "core/problems/board/board_problem.hpp"
#include "core/problems/board/share_sum.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/teaching/practice/exercise.hpp"
#include "core/teaching/practice/misreadings.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

#include <QRegularExpression>

#include <cmath>

namespace searchlab {
namespace {

bool passesFor(double typed, double value) {
    const bool isRound = isSameCost(value, std::round(value * 100) / 100);
    return typed == value || std::abs(typed - value) < (isRound ? 1e-6 : 0.051);
}

std::optional<double> readTypedTerm(QString text) {
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
    text = text.trimmed();
    text.replace(',', text.contains(thousands) ? "" : ".").replace("∞", "inf");
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

BlankMaker::BlankMaker(const Problem& problem, const RunSpec& run, bool asksH, const Task& task)
    : problem_(problem), rules_(resolveRules(run, problem)), entry_(heuristicOf(run, problem)),
      heuristic_(entry_.make(problem, task)), asksH_(asksH) {
    for (const HeuristicEntry& other : problem.heuristics()) {
        if (asksH && other.name != entry_.name && other.name != "zero" && isWorkedByHand(other)) {
            others_.emplace_back(other.title, other.make(problem, task));
        }
    }
}

BlankRow BlankMaker::rowForSuccessor(const NodeView& node, const NodeView& parent) const {
    BlankRow row{node.state, problem_.isMap() ? problem_.label(node.state) : node.move};
    row[NodeValue::G] = blankForG(node, parent);
    if (usesHeuristic(rules_.algorithm)) {
        row[NodeValue::H] = blankForH(node.state);
        row[NodeValue::H].slips.insert(row[NodeValue::H].slips.begin(),
                                       {parent.h, CostFormat({parent.h, node.h})(parent.h) +
                                                      " is its parent's h. Each state has an h of its own."});
    }
    if (usesWeight(rules_.algorithm)) {
        row[NodeValue::F] = blankForF(node, parent);
    }
    return row;
}

BlankRow BlankMaker::rowForEstimate(const State& state) const {
    BlankRow row{state, problem_.isMap() ? problem_.label(state) : QString()};
    row[NodeValue::H] = blankForH(state);
    return row;
}

Blank BlankMaker::blankForG(const NodeView& node, const NodeView& parent) const {
    const double cost = node.g - parent.g;
    const CostFormat format({node.g, parent.g, cost});
    const QString working =
        QString("g is the cost of the whole path: its parent's %1 plus %2 for the last move.")
            .arg(format(parent.g), format(cost));
    return {
        Blank::Use::Asked,
        node.g,
        working,
        {{cost, format(cost) + " is the last move alone. " + working},
         {parent.g, format(parent.g) + " is its parent's g. " + working},
         {parent.g + parent.h + cost, "That builds on its parent's f, but h is no part of g. " + working}}};
}

Blank BlankMaker::blankForH(const State& state) const {
    Blank blank{asksH_ ? Blank::Use::Asked : Blank::Use::Given, heuristic_->estimate(state),
                workingOfH(state)};
    addSlipOfTheBlankTile(blank, state);
    for (const auto& [title, other] : others_) {
        const double value = other->estimate(state);
        blank.slips.push_back(
            {value, QString("%1 is what “%2” gives, but the heuristic is “%3”. %4")
                        .arg(CostFormat({value, blank.value})(value), title, entry_.title, blank.working)});
    }
    return blank;
}

Blank BlankMaker::blankForF(const NodeView& node, const NodeView& parent) const {
    const QString rule = rules_.weight == 1 ? "f is g + h" : "f is g + w × h";
    const QString working = rule + ", here " + writeF(node.g, node.h, rules_).section(" = ", 0, 0) + '.';
    return {
        Blank::Use::Asked,
        node.f,
        working,
        {{node.g + node.h, "That leaves the weight out: " + working},
         {rules_.f(node.g - parent.g, node.h), "That counts only the last move of the path: " + working}}};
}

QString BlankMaker::workingOfH(const State& state) const {
    if (heuristic_->isScript() && hasEstimatesToDrill(problem_)) {
        return QString("h is what the code of “%1” returns.").arg(entry_.title);
    }
    if (const auto* route = dynamic_cast<const GridProblem*>(&problem_)) {
        const QPoint way = route->grid().point(route->to()) - route->grid().point(state[0]);
        const int across = std::abs(way.x());
        const int along = std::abs(way.y());
        const QString sum =
            entry_.name == "manhattan" ? QString("%1 + %2").arg(across).arg(along)
            : entry_.name == "euclidean"
                ? QString("√(%1 + %2)").arg(across * across).arg(along * along)
                : QString("%1 + %2 × √2").arg(std::abs(across - along)).arg(std::min(across, along));
        return QString("Walls aside, the goal is %1 and %2 away, so h is %3.")
            .arg(countOf(across, "column"), countOf(along, "row"), sum);
    }
    if (problem_.isMap()) {
        return "h is the estimate that stands in brackets after its name on the map.";
    }
    const QString terms = heuristic_->explain(state).sum.section(" = ", 0, 0);
    if (dynamic_cast<const ShareSum*>(heuristic_.get()) == nullptr) {
        return "h is " + terms + '.';
    }
    return "Tile by tile in reading order, h is " + terms +
           (entry_.name.endsWith("rounded") ? ", rounded up." : ".");
}

void BlankMaker::addSlipOfTheBlankTile(Blank& blank, const State& state) const {
    const auto* puzzle = dynamic_cast<const BoardProblem*>(&problem_);
    if (puzzle == nullptr || puzzle->lowestNumber() != blankTile || heuristic_->isScript()) {
        return;
    }
    const auto cell = static_cast<int>(std::ranges::find(state, blankTile) - state.begin());
    const int home = puzzle->goal().home(blankTile);
    const Shape& shape = puzzle->shape();
    const double share = entry_.name == "hamming" ? std::min(1, shape.stepsApart(cell, home))
                         : entry_.name == "euclidean"
                             ? std::hypot(shape.rowsApart(cell, home), shape.columnsApart(cell, home))
                             : shape.stepsApart(cell, home);
    blank.slips.push_back({blank.value + share, formatCost(blank.value + share) +
                                                    " counts the blank, which is no tile. " + blank.working});
}

QString letterOf(NodeValue quantity) {
    return QStringView(u"ghf")[static_cast<int>(quantity)];
}

std::optional<double> readTypedNumber(const QString& text) {
    double sum = 0;
    for (const QString& term : text.section('=', -1).replace("÷", "/").split('+')) {
        const std::optional<double> above = readTypedTerm(term.section('/', 0, 0));
        const std::optional<double> below = term.contains('/') ? readTypedTerm(term.section('/', 1)) : 1;
        if (!above || !below || *below == 0) {
            return std::nullopt;
        }
        sum += *above / *below;
    }
    return std::isnan(sum) ? std::nullopt : std::optional(sum);
}

QString faultOf(const Blank& blank, double typed) {
    if (passesFor(typed, blank.value)) {
        return {};
    }
    const auto slip = std::ranges::find_if(
        blank.slips, [&](const Blank::Slip& each) { return passesFor(typed, each.value); });
    return slip != blank.slips.end()
               ? slip->reason
               : "It is not " + CostFormat({typed, blank.value})(typed) + ". " + blank.working;
}

} // namespace searchlab
