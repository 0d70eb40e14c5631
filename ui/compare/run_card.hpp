#pragma once

#include "ui/compare/run_facts.hpp"
#include "ui/document/document.hpp"

namespace searchlab {

/// One run of a comparison: its settings, its map or board, and its counters.
class RunCard : public SearchView {
public:
    RunCard(Document& document, std::size_t index);

    RunFacts& facts() const { return *facts_; }

private:
    RunFacts* facts_;
};

} // namespace searchlab
