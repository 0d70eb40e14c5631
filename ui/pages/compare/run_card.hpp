#pragma once

#include "ui/document/document.hpp"
#include "ui/pages/compare/run_facts.hpp"

class QGridLayout;

namespace searchlab {

inline constexpr std::size_t mostCardsInARow = 4;

/// In one row, or in two if they are too many for that.
void layOutCards(QGridLayout& grid, const QList<QWidget*>& cards);

/// A card for each of the document's runs, with only its settings.
QWidget* makeRunRow(Document& document);

/// One run of a comparison: its settings, its map or board, and its counters.
class RunCard : public SearchView {
public:
    RunCard(Document& document, std::size_t index);

    RunFacts& facts() const { return *facts_; }

private:
    RunFacts* facts_;
};

} // namespace searchlab
