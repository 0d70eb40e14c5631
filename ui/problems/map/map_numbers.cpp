#include "ui/problems/map/map_numbers.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"

#include <QRegularExpression>

#include <cmath>
#include <ranges>

namespace searchlab {
namespace {

/// How long numbers of some kind get when they are written.
struct Digits {
    void admit(double value, double times = 1) {
        if (std::isfinite(value)) {
            largest = std::max(largest, std::min(1e12, value * times));
            while (decimals < 2 &&
                   !isSameCost(std::round(value * std::pow(10, decimals)), value * std::pow(10, decimals))) {
                ++decimals;
            }
        }
    }

    /// All threes, so that a sum of two is no longer.
    double sample() const {
        const double scale = std::pow(10, decimals);
        return std::floor(std::pow(10, std::floor(std::log10(largest)) + 1) / 3 * scale) / scale;
    }

    double largest = 10;
    int decimals = 0;
};

/// No digit is wider than 0.
QString inZeros(QString text) {
    static const QRegularExpression digit(R"(\d)");
    return text.replace(digit, "0");
}

PlaceNumbers brokenBefore(QChar sign, const QString& text, const QColor& colour) {
    const qsizetype cut = text.indexOf(sign);
    return cut < 2 ? PlaceNumbers{text, {}, colour} : PlaceNumbers{text.left(cut), text.mid(cut), colour};
}

bool usesH(const Moment& moment) {
    return moment.snapshot && moment.snapshot->rules.priority >= Priority::H;
}

class RunNumbers {
public:
    RunNumbers(const GraphProblem& problem, const Moment& moment, MapDetail detail)
        : places_(problem.graph().places()), moment_(moment), detail_(detail),
          format_(moment.snapshot ? costFormatOf(*moment.snapshot) : CostFormat()),
          usesAnotherHeuristic_(problem.graph().hasEstimates() && usesAnotherHeuristic()) {}

    std::vector<PlaceNumbers> operator()(int place) const {
        if (detail_ == MapDetail::Estimates && !usesH(moment_)) {
            return {};
        }
        const Side side = sideShownAt(moment_, place);
        const Mark mark = markAt(moment_, place, side);
        const QColor colour = colourOf(mark.role, side);
        if (mark.role == Role::Unreached) {
            return estimateAt(place);
        }
        if (detail_ == MapDetail::Estimates) {
            return named("h", mark.h, colour);
        }
        if (isReachedBothWays(moment_, place)) { // each side has room only for its g
            const Mark forward = markAt(moment_, place);
            const QString near = format_(forward.g) + ' ';
            const QString far = format_(markAt(moment_, place, Side::Backward).g);
            return {{"g=" + near, "g=" + far, colourOf(forward.role), theme().backward},
                    {near, far, colourOf(forward.role), theme().backward}};
        }
        const Snapshot& snapshot = *moment_.snapshot;
        const auto backedUp = std::ranges::find_if(snapshot.tree, [&](const NodeView& node) {
            return node.isBackedUp && node.state[0] == place && node.g == mark.g;
        });
        const bool isBackedUp = backedUp != snapshot.tree.end();
        std::vector<PlaceNumbers> forms = named(
            letterOfF(snapshot.rules), isBackedUp ? backedUp->f : snapshot.rules.f(mark.g, mark.h), colour);
        forms.insert(forms.begin(),
                     isBackedUp
                         ? brokenBefore(u'→', scoreOf(*backedUp, snapshot.rules, format_), colour)
                         : brokenBefore('=', scoreOf(mark.g, mark.h, snapshot.rules, format_), colour));
        return forms;
    }

private:
    /// Whether the search has shown that the graph's own estimates are not its h.
    bool usesAnotherHeuristic() const {
        constexpr int mostCompared = 2000;
        const int count = usesH(moment_) ? std::min<int>(mostCompared, std::ssize(places_)) : 0;
        const auto differs = [this](int place) {
            const Mark mark = markAt(moment_, place);
            return mark.role != Role::Unreached && mark.h != places_[place].estimate.value_or(0);
        };
        return count > 0 && (differs(moment_.problem->start()[0]) ||
                             std::ranges::any_of(std::views::iota(0, count), differs));
    }

    std::vector<PlaceNumbers> estimateAt(int place) const {
        const std::optional<double>& estimate = places_[place].estimate;
        if (!estimate || (usesAnotherHeuristic_ && detail_ == MapDetail::Estimates)) {
            return {};
        }
        if (usesAnotherHeuristic_) {
            return {{tr("table: %1").arg(format_(*estimate)), {}, theme().muted}};
        }
        return named("h", *estimate, theme().muted);
    }

    std::vector<PlaceNumbers> named(const QString& letter, double value, const QColor& colour) const {
        std::vector<PlaceNumbers> forms{{letter + '=' + format_(value), {}, colour}};
        if (value != std::round(value)) {
            forms.push_back({letter + "≈" + formatCost(std::round(value)), {}, colour});
        }
        return forms;
    }

    const std::vector<Graph::Place>& places_;
    const Moment& moment_;
    MapDetail detail_;
    CostFormat format_;
    bool usesAnotherHeuristic_;
};

} // namespace

bool isReachedBothWays(const Moment& moment, int place) {
    return markAt(moment, place).role != Role::Unreached &&
           markAt(moment, place, Side::Backward).role != Role::Unreached;
}

// The numbers to come are not known, so their length is judged from some roads and estimates. One that turns
// out longer is written in a shorter form.
MapStyle styleOfRun(const GraphProblem& problem, const Moment& moment, MapDetail detail) {
    constexpr int mostSampled = 200;
    const Graph& graph = problem.graph();
    Rules rules = moment.snapshot ? moment.snapshot->rules : Rules{};
    // Practice hides f for some questions, and the labels must stay where they are.
    if (const Priority own = rowOf(rules.algorithm).priority; own != rules.priority) {
        rules.priority = own;
        rules.weight = 1;
    }
    const bool hasH = moment.snapshot && rules.priority >= Priority::H;
    Digits g;
    for (const Graph::Edge& edge : graph.edges() | std::views::take(mostSampled)) {
        g.admit(edge.cost, std::sqrt(graph.size()));
    }
    Digits h{g.largest};
    for (const Graph::Place& place : graph.places() | std::views::take(mostSampled)) {
        h.admit(place.estimate.value_or(0));
    }
    h.admit(moment.snapshot ? moment.snapshot->startH.value_or(markAt(moment, problem.from()).h) : 0);

    MapStyle style{.hasTwoSides = hasTwoSides(rules.algorithm), .hasBands = keepsBest(rules)};
    if (detail == MapDetail::Estimates) {
        style.briefNumbers = hasH ? "h=" + inZeros(formatCost(std::floor(h.sample()))) : QString();
        if (hasH && h.decimals > 0) {
            style.numbers = {"h=" + inZeros(formatCost(h.sample()))};
        }
        return style;
    }
    // The short form is rounded if need be. It has a digit to spare, for a path far longer than the shortest.
    const double f = rules.f(g.sample(), hasH ? h.sample() : 0);
    const QString unrounded = "g=" + inZeros(formatCost(std::max(f, graph.hasEstimates() ? h.sample() : 0)));
    style.briefNumbers = "g=0" + inZeros(formatCost(std::floor(std::max(f, h.sample()))));
    if (rules.priority >= Priority::F) {
        const PlaceNumbers sum =
            brokenBefore('=', inZeros(scoreOf(g.sample(), std::max(g.sample(), h.sample()), rules, {})), {});
        style.numbers = {sum.head, sum.tail};
    } else if (style.hasTwoSides) {
        style.numbers = QStringList(2, "g=" + inZeros(formatCost(g.sample())) + ' ');
    } else if (graph.hasEstimates() && hasH) {
        style.numbers = {tr("table: %1").arg(inZeros(formatCost(h.sample())))};
    } else if (unrounded.size() > style.briefNumbers.size()) {
        style.numbers = {unrounded};
    }
    return style;
}

NumbersSource numbersOfRun(const GraphProblem& problem, const Moment& moment, MapDetail detail) {
    return RunNumbers(problem, moment, detail);
}

} // namespace searchlab
