#pragma once

#include "core/search/flat_array.hpp"

#include <cstdint>
#include <vector>

namespace searchlab {

/// A long list of costs. While few of them differ, as on a grid, each takes one byte in place of eight.
class CostList {
public:
    void append(double cost);

    double operator[](std::size_t index) const {
        return index < codes_.size() ? distinct_[codes_[index]] : later_[index - codes_.size()];
    }
    bool empty() const { return codes_.size() == 0; }
    std::size_t bytes() const { return codes_.bytes() + later_.bytes(); }

private:
    std::vector<double> distinct_;
    FlatArray<std::uint8_t> codes_; ///< the first costs, as places in distinct_
    FlatArray<double> later_;       ///< the rest, from the first that found no place
};

} // namespace searchlab
