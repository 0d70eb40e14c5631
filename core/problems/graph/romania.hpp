#pragma once

#include "core/problems/graph/graph_problem.hpp"

namespace searchlab {

/// The road map of Russell and Norvig's "Artificial Intelligence: A Modern Approach".
class RomaniaProblem final : public GraphProblem {
public:
    RomaniaProblem(int from, std::vector<int> goals);

    /// Throws an InputError that suggests the nearest name.
    static int cityNamed(const QString& name);

    QString kind() const override { return "romania"; }
    ProblemPtr withEnds(int from, std::vector<int> goals) const override;
    std::vector<HeuristicEntry> heuristics() const override;
    Traits traits() const override;
    ProblemDescription description() const override;
    State stateNamed(const QString& name) const override { return {cityNamed(name)}; }
    /// The map is the program's, not the user's.
    SharedData sharedData() const override { return {}; }
};

ProblemPtr makeRomania(const QString& from = R"(Arad)", const QString& to = R"(Bucharest)");

} // namespace searchlab
