#pragma once

#include "tests/support/reference/plain_search.hpp"

// The searches that keep only a path, as the recursions of the textbook.
namespace searchlab::testing {

class PlainPathSearch {
public:
    explicit PlainPathSearch(PlainSearch& search) : search_(search), out_(search.out) {}

    /// ids and idastar.
    void deepen() {
        for (double bound = search_.is("ids") ? 0 : search_.f(start_); search_.isSearching();) {
            cutOff_.clear();
            visitWithin(start_, bound);
            if (cutOff_.empty()) {
                end();
            } else {
                bound = std::ranges::min(cutOff_);
            }
        }
    }

    void depthLimited() {
        visitWithin(start_, std::floor(search_.rules().limit));
        end();
    }

    void branchAndBound() {
        branch(start_);
        end();
    }

    void recursiveBestFirst() {
        recurse(start_, search_.f(start_), infinity, 1);
        end();
    }

private:
    void visitWithin(const PlainNode& node, double bound) {
        ++out_.counters.steps;
        bool expands = false;
        if (search_.is("idastar") && isBelow(bound, search_.f(node))) {
            cutOff_.push_back(search_.f(node));
        } else if (search_.problem().isGoal(node.state())) {
            search_.succeed(node);
        } else if (!search_.is("idastar") && static_cast<double>(node.path.size()) > bound) {
            cutOff_.push_back(bound + 1);
        } else {
            expands = countExpansion();
        }
        record(node, node.path.size());
        if (expands) {
            forEachChild(node, [&](const PlainNode& child) { visitWithin(child, bound); });
        }
    }

    void branch(const PlainNode& node) {
        ++out_.counters.steps;
        bool expands = false;
        if (!isBelow(search_.f(node), best_ ? best_->g : search_.rules().limit)) {
            cutOff_.push_back(search_.f(node));
        } else if (search_.problem().isGoal(node.state())) {
            best_ = node;
        } else {
            expands = countExpansion();
        }
        record(node, node.path.size());
        if (expands) {
            forEachChild(node, [&](const PlainNode& child) { branch(child); });
        }
    }

    /// Returns the f to back up. `held` nodes are in memory already.
    double recurse(const PlainNode& node, double f, double limit, std::size_t held) {
        ++out_.counters.steps;
        std::vector<PlainNode> children;
        std::vector<double> values;
        if (search_.problem().isGoal(node.state())) {
            search_.succeed(node);
        } else if (countExpansion()) {
            forEachChild(node, [&](const PlainNode& child) {
                children.push_back(child);
                values.push_back(std::max(search_.f(child), f));
                if (values.back() == infinity) {
                    cutOff_.push_back(infinity);
                }
            });
        }
        record(node, held + children.size());
        while (search_.isSearching() && !children.empty()) {
            const auto best = std::ranges::min_element(values, isBelow) - values.begin();
            if (isBelow(limit, values[best]) || values[best] == infinity) {
                return values[best];
            }
            std::vector<double> alternatives = values;
            alternatives[best] = limit;
            values[best] =
                recurse(children[best], values[best], std::ranges::min(alternatives), held + children.size());
        }
        return infinity;
    }

    /// False, and the end of the search, if there have been too many.
    bool countExpansion() {
        if (search_.isAtLimit()) {
            out_.status = Status::ExpansionLimit;
            return false;
        }
        ++out_.counters.expanded;
        return true;
    }

    /// Each is made when its turn comes.
    void forEachChild(const PlainNode& node, const std::function<void(const PlainNode&)>& visit) {
        for (const Transition& move : search_.moves(node)) {
            if (const auto child = search_.isSearching() ? search_.make(node, move) : std::nullopt;
                child && !search_.isDroppedOnPath(*child)) {
                visit(*child);
            }
        }
    }

    void record(const PlainNode& node, std::size_t held) {
        search_.record(node, {node.path.rbegin(), node.path.rend()}, held);
    }

    /// Once the recursion has returned for good.
    void end() {
        if (!search_.isSearching()) {
            return;
        }
        out_.counters.frontier = 0;
        if (best_) {
            search_.succeed(*best_);
        } else {
            out_.status = cutOff_.empty() ? Status::NoSolution : Status::GaveUp;
        }
    }

    PlainSearch& search_;
    ReferenceRun& out_;
    PlainNode start_ = search_.root(search_.problem().start());
    std::vector<double> cutOff_;
    std::optional<PlainNode> best_;
};

} // namespace searchlab::testing
