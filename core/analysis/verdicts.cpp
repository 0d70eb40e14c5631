#include "core/analysis/verdicts.hpp"

#include "core/python/script_fingerprint.hpp"

#include <QHashFunctions>

#include <deque>
#include <mutex>

namespace searchlab {
namespace {

/// What a verdict rests on. Fingerprints keep it small, and keep no problem alive.
struct Grounds {
    Grounds(const RunSpec& run, const Problem& on)
        : problem(on.fingerprint(run.script.has_value())),
          heuristic(run.script ? fingerprintOf(*run.script) : qHash(on.heuristicNamed(run.heuristic).name)) {}

    bool operator==(const Grounds&) const = default;

    std::size_t problem;
    std::size_t heuristic;
};

struct Ledger {
    std::mutex mutex;
    std::deque<std::pair<Grounds, Promise>> verdicts;
};

Ledger& ledger() {
    static Ledger one;
    return one;
}

void replaceVerdict(const Grounds& grounds, std::optional<Promise> verdict) {
    const std::scoped_lock lock(ledger().mutex);
    auto& verdicts = ledger().verdicts;
    std::erase_if(verdicts, [&](const auto& each) { return each.first == grounds; });
    if (verdict) {
        verdicts.emplace_back(grounds, *verdict);
    }
    if (verdicts.size() > mostVerdictsKept) {
        verdicts.pop_front();
    }
}

} // namespace

void recordVerdict(const RunSpec& run, const Problem& problem, Promise verdict) {
    replaceVerdict({run, problem}, verdict);
}

void forgetVerdict(const RunSpec& run, const Problem& problem) {
    replaceVerdict({run, problem}, std::nullopt);
}

std::optional<Promise> recordedVerdict(const RunSpec& run, const Problem& problem) {
    const Grounds grounds(run, problem);
    const std::scoped_lock lock(ledger().mutex);
    const auto& verdicts = ledger().verdicts;
    const auto found = std::ranges::find(verdicts, grounds, &std::pair<Grounds, Promise>::first);
    return found == verdicts.end() ? std::nullopt : std::optional(found->second);
}

Promise promiseOf(const RunSpec& run, const Problem& problem) {
    const Promise byDesign = heuristicOf(run, problem).promise;
    if (byDesign == Promise::Consistent) {
        return byDesign;
    }
    // One that overestimates on some problems may be proved safe on this one.
    const Promise audited = recordedVerdict(run, problem).value_or(Promise::Unknown);
    return audited == Promise::Unknown ? byDesign : audited;
}

} // namespace searchlab
