#pragma once

#include "core/io/lesson/lesson.hpp"

// The steps of a scene at which a clicker halts.
namespace searchlab {

/// Rising, with `unlimited` for the end.
using Stops = std::vector<std::uint64_t>;

inline constexpr std::size_t mostStops = 200;
/// How many single steps a scene without stops takes before it plays to the end.
inline constexpr std::uint64_t usualOpeningSteps = 5;

/// From text such as "0-5, 12, end". Throws an InputError.
Stops parseStops(const QString& text);
/// Text that parses back.
QString writeStops(const Stops& stops);

/// The scene's own stops, or else the usual ones from its step on. `lastStep` is that of its search; without
/// one the search counts as endless, and the usual stops leave out the end.
Stops stopsOf(const Scene& scene, std::optional<std::uint64_t> lastStep);

} // namespace searchlab
