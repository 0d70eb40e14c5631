#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace searchlab {

/// A priority queue that is quicksort, carried only as far as it takes to know the first key (Navarro and
/// Paredes's quickheap). Keys that are never taken are hardly sorted at all, and the rest are moved in long
/// runs, where a binary heap would miss the cache at every level. No two keys may be equal.
template <class Key, class Before>
class QuickHeap {
public:
    explicit QuickHeap(Before isBefore) : isBefore_(isBefore) {}

    bool isEmpty() const { return pivots_.empty() && front_.empty(); }

    void push(const Key& key) {
        if (pivots_.empty() || isBefore_(key, pivots_.back())) {
            pushInFront(key);
            return;
        }
        // Halving without a branch, since nothing could guess the way.
        std::size_t layer = 0;
        for (std::size_t count = pivots_.size(); count > 1; count -= count / 2) {
            layer += isBefore_(key, pivots_[layer + count / 2 - 1]) ? count / 2 : 0;
        }
        layers_[layer].push_back(key);
    }

    const Key& first() {
        if (front_.empty()) {
            refill();
        }
        return front_.back();
    }

    /// After `first`.
    void pop() { front_.pop_back(); }

    /// The few keys that are in order, the first last.
    std::span<const Key> front() const { return front_; }

    /// Goes through runs of keys, each before the next but in no order itself, while `visit` returns true.
    void visitRuns(const auto& visit) const {
        bool goesOn = visit(front());
        for (std::size_t layer = pivots_.size(); goesOn && layer-- > 0;) {
            goesOn = visit(std::span<const Key>(layers_[layer]));
        }
    }

    std::size_t bytes() const {
        std::size_t keys = front_.capacity() + pivots_.capacity();
        std::size_t largest = 0; // it is held twice in a split
        for (const std::vector<Key>& layer : layers_) {
            keys += layer.capacity();
            largest = std::max(largest, layer.size());
        }
        return (keys + largest) * sizeof(Key) + layers_.capacity() * sizeof(std::vector<Key>);
    }

private:
    static constexpr std::size_t fewKeys = 12;
    static constexpr std::size_t manyKeys = 4096;

    void pushInFront(const Key& key) {
        front_.push_back(key);
        std::size_t place = front_.size() - 1;
        for (; place > 0 && isBefore_(front_[place - 1], key); --place) {
            front_[place] = front_[place - 1];
        }
        front_[place] = key;
        if (front_.size() == 4 * fewKeys) [[unlikely]] {
            const auto kept = front_.end() - fewKeys;
            freeLayer().assign(front_.begin(), kept);
            pivots_.push_back(*(kept - 1));
            front_.erase(front_.begin(), kept);
        }
    }

    /// The one after the last in use. Layers keep their room.
    std::vector<Key>& freeLayer() {
        if (layers_.size() == pivots_.size()) {
            layers_.emplace_back();
        }
        return layers_[pivots_.size()];
    }

    [[gnu::noinline]] void refill() {
        while (layers_[pivots_.size() - 1].size() > fewKeys) {
            splitLast();
        }
        pivots_.pop_back();
        std::vector<Key>& last = layers_[pivots_.size()];
        for (const Key& key : last) {
            pushInFront(key);
        }
        last.clear();
    }

    /// Moves the keys before a pivot into a layer of their own.
    void splitLast() {
        std::vector<Key>& lower = freeLayer();
        std::vector<Key>& upper = layers_[pivots_.size() - 1];
        std::array sample{upper[upper.size() / 6], upper[upper.size() / 2], upper[upper.size() * 5 / 6]};
        std::ranges::sort(sample, isBefore_);
        const Key pivot = sample[1];
        Key* const keys = upper.data();
        std::size_t kept = 0;
        for (std::size_t index = 0; index < upper.size(); ++index) {
            const Key key = keys[index];
            keys[index] = keys[kept];
            keys[kept] = key;
            kept += isBefore_(key, pivot) ? 0 : 1;
        }
        lower.assign(keys + kept, keys + upper.size());
        pivots_.insert(pivots_.end() - 1, pivot);
        upper.resize(kept);
        if (upper.capacity() > manyKeys) {
            upper.shrink_to_fit();
        }
    }

    Before isBefore_;
    std::vector<Key> front_; ///< sorted, the first last; all before the last pivot
    /// No key of a layer is before its pivot, and all are before the pivot of the layer before.
    std::vector<std::vector<Key>> layers_;
    std::vector<Key> pivots_;
};

} // namespace searchlab
