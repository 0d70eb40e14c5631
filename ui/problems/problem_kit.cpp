#include "ui/problems/problem_kit.hpp"

#include "core/io/problem_reader.hpp"
#include "ui/problems/own_kits.hpp"

namespace searchlab {

const std::vector<ProblemKit>& problemKits() {
    static const std::vector<ProblemKit> kits = [] {
        std::vector all{romaniaKit(), tilesKit(), twiddleKit(),  gridKit(),        graphKit(),
                        jugsKit(),    riverKit(), pancakesKit(), uniformTreeKit(), pythonKit()};
        for (const ProblemKind& kind : problemKinds()) {
            const auto own = std::ranges::find(all, kind.name, &ProblemKit::kind);
            (own != all.end() ? *own : all.emplace_back(ProblemKit{.kind = kind.name})).title = kind.title;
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
