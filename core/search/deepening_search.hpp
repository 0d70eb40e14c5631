#pragma once

#include "core/search/cost.hpp"
#include "core/search/progress.hpp"
#include "core/search/rules.hpp"
#include "core/search/space.hpp"

#include <algorithm>
#include <vector>

namespace searchlab {

/// What a deepening search did with the node it visited.
enum class Visit { Expanded, CutOff, Goal, Stopped };

/// Iterative deepening and IDA*: depth-first rounds under a rising bound, on depth or on f.
///
/// The search keeps its own stack, so it can pause after any step and be copied as a checkpoint.
/// The observer hears `successor(fate, state)` for each successor skipped on the way to the next node.
template <Space S>
class DeepeningSearch {
public:
    using Cost = typename S::Cost;
    using State = typename S::State;
    using Position = typename S::Position;

    struct Frame {
        Position position;
        Cost g;
        Cost h;
        std::span<const typename S::Move> untried;
    };

    DeepeningSearch(const S& space, const Rules& rules) : space_(&space), rules_(rules) {
        enter(space_->at(space_->start()), 0);
        nextBound_ = measure();
        bound_ = nextBound_;
        counters_.frontier = counters_.maxFrontier = 1;
    }

    void step(auto& observer) {
        if (enterNextSuccessor(observer) || beginRound()) {
            visit();
        } else {
            counters_.frontier = 0;
            stop(Status::NoSolution);
        }
    }

    void stop(Status reason) { status_ = reason; }

    Status status() const { return status_; }
    const Counters& counters() const { return counters_; }
    /// From the start to the node visited last.
    const std::vector<Frame>& path() const { return path_; }
    Visit lastVisit() const { return lastVisit_; }
    double bound() const { return bound_; }
    std::uint64_t round() const { return round_; }

private:
    bool enterNextSuccessor(auto& observer) {
        while (!path_.empty()) {
            Frame& frame = path_.back();
            if (frame.untried.empty()) {
                path_.pop_back();
                continue;
            }
            const auto& move = frame.untried.front();
            frame.untried = frame.untried.subspan(1);
            const Position child = space_->after(frame.position, move);
            const Fate fate = judge(child.state);
            counters_.generated += fate == Fate::NotMade ? 0 : 1;
            if (fate == Fate::Added) {
                enter(child, static_cast<Cost>(frame.g + space_->cost(move)));
                return true;
            }
            observer.successor(fate, child.state);
        }
        return false;
    }

    Fate judge(const State& state) const {
        const auto hasState = [&state](const Frame& frame) { return frame.position.state == state; };
        if (rules_.duplicates == Duplicates::Parent) {
            return path_.size() > 1 && hasState(path_[path_.size() - 2]) ? Fate::NotMade : Fate::Added;
        }
        if (rules_.duplicates == Duplicates::Path && std::ranges::any_of(path_, hasState)) {
            return Fate::OnPath;
        }
        return Fate::Added;
    }

    /// A round that cut nothing off has seen every node, and is the last.
    bool beginRound() {
        if (round_ > 0 && !hasCutOff_) {
            return false;
        }
        ++round_;
        bound_ = nextBound_;
        nextBound_ = infinity;
        hasCutOff_ = false;
        enter(space_->at(space_->start()), 0);
        return true;
    }

    void visit() {
        ++counters_.steps;
        counters_.frontier = path_.size();
        counters_.maxFrontier = std::max(counters_.maxFrontier, counters_.frontier);

        Frame& frame = path_.back();
        const double value = measure();
        if (isCheaper(bound_, value)) {
            cutOff(value);
        } else if (space_->isGoal(frame.position.state)) {
            lastVisit_ = Visit::Goal;
            stop(Status::Solved);
        } else if (rules_.algorithm == Algorithm::Ids && value == bound_) {
            cutOff(value + 1);
        } else if (counters_.expanded == rules_.maxExpanded) {
            lastVisit_ = Visit::Stopped;
            stop(Status::ExpansionLimit);
        } else {
            lastVisit_ = Visit::Expanded;
            ++counters_.expanded;
            frame.untried = space_->moves(frame.position);
        }
    }

    void cutOff(double boundNeeded) {
        lastVisit_ = Visit::CutOff;
        hasCutOff_ = true;
        nextBound_ = std::min(nextBound_, boundNeeded);
    }

    /// What the bound applies to, at the end of the path.
    double measure() const {
        if (rules_.algorithm == Algorithm::Ids) {
            return static_cast<double>(path_.size() - 1);
        }
        return rules_.f(path_.back().g, path_.back().h);
    }

    void enter(const Position& position, Cost g) {
        path_.push_back({position, g, space_->estimate(position), {}});
    }

    const S* space_;
    Rules rules_;
    std::vector<Frame> path_;
    double bound_ = 0;
    double nextBound_ = 0;
    bool hasCutOff_ = false;
    std::uint64_t round_ = 0;
    Visit lastVisit_ = Visit::Stopped;
    Counters counters_;
    Status status_ = Status::Searching;
};

} // namespace searchlab
