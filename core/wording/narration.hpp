#pragma once

#include "core/text/cost_format.hpp"
#include "core/wording/node_names.hpp"

// Sentences about a step, with its numbers. Those of the first three functions, like those of fine steps,
// have mentions in them: show them in a SentenceView, or `withoutMentions`.
namespace searchlab {

/// Why this node was taken and what became of each successor; at the last step, how the search ended.
QString narrateStep(const Snapshot& snapshot, const Problem& problem);
/// Only why it was taken from a frontier: "Took Sibiu: its f = 140 + 253 = 393 was lowest."
QString narrateTaking(const Snapshot& snapshot, const Problem& problem);
/// Only what became of these successors. Those with the same fate share a sentence.
QString narrateSuccessors(std::span<const Successor> successors, const Rules& rules, const Problem& problem);

/// A warning if the path has come round to a state that it has been at; else empty.
QString narrateRepeat(const Snapshot& snapshot, const Problem& problem);

/// "Solved at cost 418", "No solution", "Stopped at the memory limit"
QString headlineOf(const Result& result, const Problem& problem, const CostFormat& format = {});
/// The end in full: cost, counters, time, and the guarantee or what to try next.
QString narrateOutcome(const Outcome& outcome, const Rules& rules, const Problem& problem);
/// "Guaranteed shortest: h never overestimates."
QString describeGuarantee(const Guarantee& guarantee);
/// What to try after a search has stopped at a limit.
QString adviceAtLimit(const Rules& rules, const Problem& problem);

/// "greedy search", "A*"
QString nameInSentence(Algorithm algorithm);

/// For the values of f that the search compares at this step, with each other or with its bound.
CostFormat costFormatOf(const Snapshot& snapshot);

/// "220 + 193 = 413", or just the value where f has one term.
QString writeF(double g, double h, const Rules& rules, const CostFormat& format = {});
/// "220 + 193"
QString writeTerms(double g, double h, const Rules& rules, const CostFormat& format = {});

} // namespace searchlab
