#pragma once

#include "core/engine/limits.hpp"
#include "core/engine/run_spec.hpp"
#include "core/search/random.hpp"

namespace searchlab {

/// A problem with the runs that are set on it.
struct Variant {
    ProblemPtr problem;
    std::vector<RunSpec> runs;
};

/// A fresh problem of the same kind, and about as much work for its runs: another pair of cities, a board of
/// the same depth, a graph of the same shape. The same seed always gives the same one.
Variant variantOf(const Variant& model, Random& random, const Task& task = {},
                  std::size_t maxBytes = defaultMaxBytes);

/// The same for one of many who each draw their own. It settles sooner, or all would get the few that fit
/// best.
Variant variantForOneOfMany(const Variant& model, Random& random, const Task& task, std::size_t maxBytes);

/// Variants that differ from each other too, for as long as there are any.
std::vector<Variant> variantsOf(const Variant& model, int count, Random& random, const Task& task = {},
                                std::size_t maxBytes = defaultMaxBytes);

} // namespace searchlab
