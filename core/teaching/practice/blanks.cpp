#include "core/teaching/practice/blanks.hpp"

#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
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

Blank blankForG(const NodeView& node, const NodeView& parent) {
    const double cost = node.g - parent.g;
    const CostFormat format({node.g, parent.g, cost});
    return {Blank::Use::Asked,
            node.g,
            tr("g is the cost of the whole path: its parent's %1 plus %2 for the last move.")
                .arg(format(parent.g), format(cost)),
            {{cost, tr("%1 is the last move alone.").arg(format(cost))},
             {parent.g, tr("%1 is its parent's g.").arg(format(parent.g))},
             {parent.g + parent.h + cost, tr("That builds on its parent's f, but h is no part of g.")}}};
}

} // namespace

BlankMaker::BlankMaker(const Problem& problem, const RunSpec& run, bool asksH, const Task& task)
    : problem_(problem), kit_(TeachingKit::of(problem)), rules_(resolveRules(run, problem)),
      entry_(heuristicOf(run, problem)), heuristic_(entry_.make(problem, task)), asksH_(asksH) {
    for (const HeuristicEntry& other : problem.heuristics()) {
        if (asksH && other.name != entry_.name && isWorthAsking(other)) {
            others_.emplace_back(other.title, other.make(problem, task));
        }
    }
}

BlankRow BlankMaker::rowForSuccessor(const NodeView& node, const NodeView& parent) const {
    BlankRow row{node.state, nameOfRow(node, problem_)};
    row[NodeValue::G] = blankForG(node, parent);
    if (rules_.priority >= Priority::H && node.side == Side::Backward) {
        row[NodeValue::H] = {Blank::Use::Given, node.h}; // it aims at the start, unlike the one on show
    } else if (rules_.priority >= Priority::H) {
        Blank& h = row[NodeValue::H] = blankForH(node.state);
        h.slips.insert(h.slips.begin(), {parent.h, tr("%1 is its parent's h. Each state has an h of its own.")
                                                       .arg(CostFormat({parent.h, node.h})(parent.h))});
    }
    if (rules_.priority >= Priority::F) {
        row[NodeValue::F] = blankForF(node, parent);
    }
    return row;
}

BlankRow BlankMaker::rowForEstimate(const State& state) const {
    BlankRow row{state, problem_.traits().namesStates ? problem_.label(state) : QString()};
    row[NodeValue::H] = blankForH(state);
    return row;
}

Blank BlankMaker::blankForH(const State& state) const {
    Blank blank{asksH_ ? Blank::Use::Asked : Blank::Use::Given, heuristic_->estimate(state),
                kit_->explainH(entry_, *heuristic_, state)};
    if (!heuristic_->isScript()) {
        blank.slips = kit_->slipsInH(entry_, state, blank.value);
    }
    for (const auto& [title, other] : others_) {
        const double value = other->estimate(state);
        blank.slips.push_back(
            {value, tr("%1 is what “%2” gives, but the heuristic is “%3”.")
                        .arg(CostFormat({value, blank.value})(value), title, entry_.title)});
    }
    return blank;
}

Blank BlankMaker::blankForF(const NodeView& node, const NodeView& parent) const {
    const QString terms = writeTerms(node.g, node.h, rules_);
    if (rules_.priority == Priority::MeetInMiddle) {
        return {Blank::Use::Asked,
                node.f,
                tr("f is %1, here %2.").arg(formulaOfF(rules_), terms),
                {{node.g + node.h, tr("That is g + h, but 2g is higher.")},
                 {2 * node.g, tr("That is 2g, but g + h is higher.")}}};
    }
    if (node.isBackedUp) {
        return {Blank::Use::Asked,
                node.f,
                tr("A successor's f is at least its parent's: the higher of %1 and %2.")
                    .arg(terms, formatCost(parent.f)),
                {{rules_.f(node.g, node.h), tr("That is its own f, which is below its parent's.")}}};
    }
    return {Blank::Use::Asked,
            node.f,
            tr("f is %1, here %2.").arg(rules_.weight == 1 ? "g + h" : "g + w × h", terms),
            {{node.g + node.h, tr("That leaves the weight out.")},
             {rules_.f(node.g - parent.g, node.h), tr("That counts only the last move of the path.")}}};
}

bool isWorthAsking(const HeuristicEntry& heuristic) {
    return heuristic.isByHand && heuristic.name != zeroHeuristic().name;
}

QString nameOfRow(const NodeView& node, const Problem& problem) {
    return problem.traits().namesStates ? problem.label(node.state) : node.move;
}

QString letterOf(NodeValue quantity) {
    switch (quantity) {
    case NodeValue::G: return "g";
    case NodeValue::H: return "h";
    case NodeValue::F: return "f";
    case NodeValue::Limit: return tr("limit");
    case NodeValue::Cost: break;
    }
    return tr("cost");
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
    const auto slip =
        std::ranges::find_if(blank.slips, [&](const Slip& each) { return passesFor(typed, each.value); });
    const QString reason = slip != blank.slips.end()
                               ? slip->reason
                               : tr("It is not %1.").arg(CostFormat({typed, blank.value})(typed));
    return reason + ' ' + blank.working;
}

} // namespace searchlab
