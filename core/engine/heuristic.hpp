#pragma once

#include "core/engine/task.hpp"
#include "core/search/state.hpp"

#include <memory>

namespace searchlab {

class Problem;

/// How a heuristic came to its value, for drawing on a board.
struct Working {
    /// One cell's part in the value.
    struct Share {
        double amount = 0;
        double penalty = 0;      ///< what a conflict adds on top
        bool inConflict = false; ///< also true of the tile that may stay
        int group = -1;          ///< tiles that are counted together
    };

    /// What a tile's amount measures.
    enum class Measure { Other, Misplacement, StraightLine, Steps };

    double value = 0;
    std::vector<Share> shares; ///< by cell; empty if the value has no parts
    QString sum;               ///< "1 + 1 + 2 = 4"
    QString shortSum;          ///< the same without its single terms, for where they do not fit
    Measure measure = Measure::Other;
};

/// An estimate of the cost to one problem's goal. It may be called from several threads at once.
class Heuristic {
public:
    virtual ~Heuristic() = default;

    virtual double estimate(StateView state) const = 0;
    /// One value for each of `states`, which lie end to end.
    virtual void estimateAll(StateView states, std::span<double> values) const;
    /// Works out at once, if that is quicker, what it will probably be asked: the values of those that are
    /// new to it, and NaN for the rest. Nothing of it shows. Returns false if it is of no further use.
    virtual bool anticipate(StateView /*states*/, std::span<double> /*values*/) const { return false; }
    virtual Working explain(StateView state) const;
    /// A script is slow, may print, and may throw an InputError or Cancelled from any call.
    virtual bool isScript() const { return false; }
    /// A script may be meant for another goal, or to be called in another way.
    virtual bool isInDoubt() const { return false; }
};

using HeuristicPtr = std::shared_ptr<const Heuristic>;

/// What is known of a heuristic: by its design, or from an audit.
enum class Promise { Consistent, Admissible, Overestimates, Unknown };

/// One row of a problem's table of heuristics.
struct HeuristicEntry {
    using Maker = std::function<HeuristicPtr(const Problem&, const Task&)>;

    QString name;  ///< on the command line and in files
    QString title; ///< on screen
    Promise promise = Promise::Unknown;
    /// May build tables, so it belongs off the GUI thread.
    Maker make;
    /// For a search from the goals: the same kind of estimate, of the cost from the start to a state.
    /// Empty, or returning null, if the heuristic cannot aim there.
    Maker makeBackward;
    bool isByHand = true; ///< a student can work it out, as nobody can a large table
    QString method;       ///< how, where the title and the working do not tell
};

/// A heuristic that is only a function.
HeuristicPtr makeHeuristic(std::function<double(StateView)> estimate);

HeuristicEntry zeroHeuristic();
/// The row `perfect`.
HeuristicEntry trueDistanceHeuristic(HeuristicEntry::Maker make, HeuristicEntry::Maker makeBackward = {});

} // namespace searchlab
