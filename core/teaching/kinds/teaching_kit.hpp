#pragma once

#include "core/engine/run_spec.hpp"
#include "core/search/random.hpp"

#include <QStringList>

#include <functional>

namespace searchlab {

/// A wrong number that a known mistake leads to.
struct Slip {
    double value;
    QString reason;
};

/// Where variants come from, and how many may be tried for each.
struct VariantSource {
    std::function<ProblemPtr()> draw;
    int tries = 200;
};

/// All that Practice, marking and worksheets know of one kind of problem. The defaults suit any problem, so a
/// kind needs no kit; one that has more to say overrides some in a file here, and is listed in the .cpp.
class TeachingKit {
public:
    /// The problem must outlive the kit, and the kit its source of variants.
    static std::unique_ptr<TeachingKit> of(const Problem& problem);

    explicit TeachingKit(const Problem& problem) : problem_(problem) {}
    virtual ~TeachingKit() = default;

    /// Whether h is read from a list of the places, and not worked out.
    virtual bool looksUpH() const { return false; }
    /// The problem with h written into its picture; null if the picture has no room for that.
    virtual ProblemPtr withHShown(const Heuristic& /*heuristic*/) const { return nullptr; }
    /// The problem with this h, or with none, as its places' own estimates; null if they can have none.
    virtual ProblemPtr withEstimates(const Heuristic* /*heuristic*/) const { return nullptr; }
    /// What else it takes to work h out.
    virtual QString givenForH() const { return {}; }
    virtual QString explainH(const HeuristicEntry& entry, const Heuristic& heuristic,
                             const State& state) const;
    /// Mistakes that are typical of the kind.
    virtual std::vector<Slip> slipsInH(const HeuristicEntry& /*entry*/, const State& /*state*/,
                                       double /*h*/) const {
        return {};
    }

    /// "Successors come from A to Z."
    virtual QString describeOrder(Order order) const;
    /// The same in full, for a worksheet.
    virtual QStringList rulesOfMoves(Order order) const;
    /// "Trace A* from Arad to Bucharest."
    virtual QString task(const QString& algorithm) const;

    /// The states in an answer as people type one. Throws an InputError that names the step.
    virtual std::vector<State> readOrder(const QString& text) const;

    virtual VariantSource variants(std::span<const RunSpec> runs, Random& random, const Task& task) const;
    /// The run as it is set on a variant, which may have a heuristic of its own.
    virtual RunSpec runOn(const Problem& /*variant*/, RunSpec run) const { return run; }
    /// If its own variants are too few for a class: a problem like it that has enough, with the runs on that.
    virtual std::pair<ProblemPtr, std::vector<RunSpec>> standInForClass(std::span<const RunSpec> /*runs*/,
                                                                        const Task& /*task*/) const {
        return {};
    }
    virtual bool isSameQuestion(const Problem& other) const;

protected:
    /// The names of all moves, in their order.
    virtual QStringList moveNames(Order order) const;
    static QStringList movesFromStart(const Problem& problem, Order order);

private:
    const Problem& problem_;
};

std::unique_ptr<TeachingKit> romaniaTeaching(const Problem& problem);
std::unique_ptr<TeachingKit> graphTeaching(const Problem& problem);
std::unique_ptr<TeachingKit> gridTeaching(const Problem& problem);
std::unique_ptr<TeachingKit> tilesTeaching(const Problem& problem);
std::unique_ptr<TeachingKit> twiddleTeaching(const Problem& problem);
std::unique_ptr<TeachingKit> pythonTeaching(const Problem& problem);

/// "Step 3 of the answer", for the state after those that have been read.
QString placeInAnswer(const std::vector<State>& read);

} // namespace searchlab
