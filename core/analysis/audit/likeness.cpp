#include "core/analysis/audit/likeness.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <cmath>

namespace searchlab {
namespace {

/// The closest first.
enum class Likeness { Same, RoundedDown, RoundedUp, Mostly, Scaled, Other };

bool differ(double a, double b) {
    return exceeds(a, b) || exceeds(b, a);
}

struct Resemblance {
    Likeness likeness;
    std::uint64_t differences;
    double factor = 1;
};

Resemblance resemblanceOf(const Audit& own, const Audit& other) {
    const std::size_t size = own.census->size();
    const auto countUnlike = [&](auto changed) {
        std::uint64_t count = 0;
        for (std::size_t state = 0; state < size; ++state) {
            count += differ(own.estimates[state], changed(other.estimates[state])) ? 1 : 0;
        }
        return count;
    };
    const std::uint64_t differences = countUnlike([](double h) { return h; });
    const double factor = other.meanH > 0 ? own.meanH / other.meanH : 0;
    const Likeness likeness =
        differences == 0                                                       ? Likeness::Same
        : countUnlike([](double h) { return std::floor(h); }) == 0             ? Likeness::RoundedDown
        : countUnlike([](double h) { return std::ceil(h); }) == 0              ? Likeness::RoundedUp
        : differences * 4 <= size && other.meanH > 0                           ? Likeness::Mostly
        : factor > 0 && countUnlike([&](double h) { return factor * h; }) == 0 ? Likeness::Scaled
                                                                               : Likeness::Other;
    return {likeness, differences, factor};
}

} // namespace

std::optional<std::size_t> firstDifference(const Audit& one, const Audit& other) {
    for (std::size_t state = 0; state < one.census->size(); ++state) {
        if (differ(one.estimates[state], other.estimates[state])) {
            return state;
        }
    }
    return std::nullopt;
}

QString describeSameness(const Audit& own, const TitledAudit& other) {
    const Census& census = *own.census;
    const QString states = countOfStates(census.size(), *census.problem);
    const Resemblance found = resemblanceOf(own, *other.audit);
    const QString count = formatCount(found.differences);
    QString sentence = tr("It differs from %1 on %2 of %3.").arg(other.title, count, states);
    switch (found.likeness) {
    case Likeness::Same:
        return (census.isExhaustive ? tr("It equals %1 on all %2.") : tr("It equals %1 on the %2 checked."))
            .arg(other.title, states);
    case Likeness::RoundedDown:
        sentence = tr("It is %1 rounded down, as // in place of / would make it.").arg(other.title);
        break;
    case Likeness::RoundedUp: sentence = tr("It is %1 rounded up.").arg(other.title); break;
    case Likeness::Mostly:
        sentence = tr("It is %1 on all but %2 of %3.").arg(other.title, count, states);
        break;
    case Likeness::Scaled:
        sentence = tr("It is %1 times %2.").arg(other.title, formatCost(found.factor));
        break;
    case Likeness::Other: break;
    }
    const std::size_t state = *firstDifference(own, *other.audit);
    const CostFormat format({own.estimates[state], other.audit->estimates[state]});
    return sentence + ' ' +
           tr("They first differ on %1: it gives %2, and %3 gives %4.")
               .arg(census.problem->label(census.states[state]), format(own.estimates[state]), other.title,
                    format(other.audit->estimates[state]));
}

QString describeLikeness(const Audit& own, const std::vector<TitledAudit>& others) {
    std::pair closest{Likeness::Other, std::uint64_t{0}};
    const TitledAudit* best = nullptr;
    for (const TitledAudit& other : others) {
        const Resemblance found = resemblanceOf(own, *other.audit);
        if (const std::pair distance{found.likeness, found.differences}; distance < closest) {
            closest = distance;
            best = &other;
        }
    }
    return best == nullptr ? QString() : describeSameness(own, *best);
}

} // namespace searchlab
