#pragma once

#include "ui/document/document.hpp"
#include "ui/pages/compare/run_facts.hpp"

namespace searchlab {

/// A card whose left edge has the run's colour and dash pattern.
QWidget* makeEdgedCard(QLayout* content, std::size_t run);
/// Hidden while there are only two runs.
QWidget* makeRemoveButton(Document& document, std::size_t index);

/// One run of a comparison: its settings, its map or board, and its counters.
class RunCard : public SearchView {
public:
    RunCard(Document& document, std::size_t index);

    RunFacts& facts() const { return *facts_; }

private:
    RunFacts* facts_;
};

} // namespace searchlab
