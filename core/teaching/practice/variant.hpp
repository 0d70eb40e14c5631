#pragma once

#include "core/engine/limits.hpp"
#include "core/engine/run_spec.hpp"
#include "core/search/random.hpp"

namespace searchlab {

/// A fresh problem of the same kind, and about as much work for `run`: another pair of cities, a board of the
/// same depth, a new graph. The same seed always gives the same one.
ProblemPtr variantOf(const Problem& problem, const RunSpec& run, Random& random, const Task& task = {},
                     std::size_t maxBytes = defaultMaxBytes);

/// Variants that differ from each other too, for as long as there are any.
std::vector<ProblemPtr> variantsOf(const Problem& problem, const RunSpec& run, int count, Random& random,
                                   const Task& task = {}, std::size_t maxBytes = defaultMaxBytes);

} // namespace searchlab
