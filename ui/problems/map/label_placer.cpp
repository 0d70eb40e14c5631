#include "ui/problems/map/label_placer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace searchlab {
namespace {

/// QRectF::intersects is several times slower, and this is where the time goes.
inline bool overlap(const QRectF& a, const QRectF& b) {
    return a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom() &&
           a.width() > 0 && b.width() > 0;
}

bool overlap(const LabelSpot& a, const LabelSpot& b) {
    return overlap(a.box, b.box) || (b.secondBox.width() > 0 && overlap(a.box, b.secondBox)) ||
           (a.secondBox.width() > 0 && (overlap(a.secondBox, b.box) || overlap(a.secondBox, b.secondBox)));
}

/// A greedy start, improved by ejection chains: a label takes a better spot and pushes aside those that were
/// there, which may push others in turn. A chain is kept only if it lowers the sum of the penalties.
class LabelPlacer {
public:
    explicit LabelPlacer(const std::vector<std::vector<LabelSpot>>& labels) : labels_(labels.size()) {
        for (std::size_t index = 0; index < labels.size(); ++index) {
            Label& label = labels_[index];
            for (const LabelSpot& spot : labels[index]) {
                label.spots.push_back(&spot);
                label.reach |= spot.box | spot.secondBox;
            }
            // Rounding noise must not decide a tie, or labels would flicker as the map is dragged.
            std::ranges::stable_sort(label.spots, {},
                                     [](const LabelSpot* spot) { return std::lround(64 * spot->penalty); });
            for (std::size_t other = 0; other < index; ++other) {
                if (label.reach.intersects(labels_[other].reach)) {
                    label.neighbours.push_back(&labels_[other]);
                    labels_[other].neighbours.push_back(&label);
                }
            }
        }
    }

    void place() {
        std::vector<Label*> order;
        for (Label& label : labels_) {
            order.push_back(&label);
        }
        // Those with the fewest choices go first.
        std::ranges::stable_sort(order, {}, [](const Label* label) { return label->spots.size(); });
        for (Label* label : order) {
            label->chosen = *std::ranges::find_if(label->spots, [&](const LabelSpot* spot) {
                return blockersOf(*label, *spot, 0).has_value();
            });
        }
        for (const int depth : {1, 1, 2, 2, 3, 1}) {
            std::ranges::stable_sort(order, std::greater(), &Label::regret);
            for (Label* label : order) {
                // Long chains are slow, so they are kept for what has been shortened or left out.
                if (label->regret() > (depth == 1 ? 0 : 10) && work_ < mostWork) {
                    improve(*label, depth);
                }
            }
        }
    }

    const LabelSpot* chosenFor(std::size_t label) const { return labels_[label].chosen; }

private:
    static constexpr int mostWork = 60'000; // in spots tried
    static constexpr int mostWorkForOne = 1500;

    struct Label {
        double least() const { return spots.front()->penalty; }
        double regret() const { return chosen->penalty - least(); }

        std::vector<const LabelSpot*> spots; ///< the best first
        std::vector<Label*> neighbours;
        QRectF reach;
        const LabelSpot* chosen = nullptr;
        bool isInChain = false;
    };

    /// Nothing if more than `most` are in the way, or one that the chain has just set.
    static std::optional<std::vector<Label*>> blockersOf(const Label& label, const LabelSpot& spot,
                                                         std::size_t most) {
        std::vector<Label*> blockers;
        for (Label* other : label.neighbours) {
            if (other->chosen != nullptr && overlap(spot, *other->chosen)) {
                if (other->isInChain || blockers.size() == most) {
                    return std::nullopt;
                }
                blockers.push_back(other);
            }
        }
        return blockers;
    }

    void improve(Label& label, int depth) {
        workLimit_ = work_ + mostWorkForOne;
        moves_.clear();
        const double allowance = label.chosen->penalty - 0.01;
        move(label, nullptr);
        if (!settle(label, allowance, depth)) {
            undoTo(0);
        }
    }

    /// Finds a spot for a label that has none, adding less than `allowance` to the sum. Returns what is left
    /// of that.
    std::optional<double> settle(Label& label, double allowance, int depth) {
        for (const LabelSpot* spot : label.spots) {
            if (spot->penalty >= allowance || ++work_ > workLimit_) {
                break;
            }
            if (const auto blockers = blockersOf(label, *spot, depth == 0 ? 0 : 2)) {
                if (const auto left = push(label, *spot, *blockers, allowance - spot->penalty, depth)) {
                    return left;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<double> push(Label& label, const LabelSpot& spot, const std::vector<Label*>& blockers,
                               double allowance, int depth) {
        const std::size_t before = moves_.size();
        std::optional<double> left = allowance;
        for (Label* blocker : blockers) {
            *left += blocker->regret();
            move(*blocker, nullptr);
        }
        move(label, &spot);
        label.isInChain = true;
        for (Label* blocker : blockers) {
            left = left ? settle(*blocker, *left + blocker->least(), depth - 1) : left;
        }
        label.isInChain = false;
        if (!left) {
            undoTo(before);
        }
        return left;
    }

    void move(Label& label, const LabelSpot* spot) {
        moves_.emplace_back(&label, std::exchange(label.chosen, spot));
    }

    void undoTo(std::size_t count) {
        for (; moves_.size() > count; moves_.pop_back()) {
            moves_.back().first->chosen = moves_.back().second;
        }
    }

    std::vector<Label> labels_;
    std::vector<std::pair<Label*, const LabelSpot*>> moves_; ///< of this chain, each with the spot it left
    int work_ = 0;
    int workLimit_ = 0;
};

} // namespace

std::vector<std::size_t> chooseSpots(const std::vector<std::vector<LabelSpot>>& labels) {
    LabelPlacer placer(labels);
    placer.place();
    std::vector<std::size_t> chosen;
    for (std::size_t label = 0; label < labels.size(); ++label) {
        chosen.push_back(placer.chosenFor(label) - labels[label].data());
    }
    return chosen;
}

} // namespace searchlab
