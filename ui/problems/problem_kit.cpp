#include "ui/problems/problem_kit.hpp"

#include "core/io/problem_reader.hpp"
#include "ui/problems/own_kits.hpp"

namespace searchlab {

const std::vector<ProblemKit>& problemKits() {
    static const std::vector<ProblemKit> kits = [] {
        std::vector all{romaniaKit(), tilesKit(), twiddleKit(), gridKit(), graphKit()};
        for (const ProblemKind& kind : problemKinds()) {
            if (std::ranges::count(all, kind.name, &ProblemKit::kind) == 0) {
                all.push_back({.kind = kind.name, .title = kind.name});
            }
        }
        return all;
    }();
    return kits;
}

const ProblemKit& kitOf(const Problem& problem) {
    static const ProblemKit plain;
    const auto kit = std::ranges::find(problemKits(), problem.kind(), &ProblemKit::kind);
    return kit == problemKits().end() ? plain : *kit;
}

} // namespace searchlab
