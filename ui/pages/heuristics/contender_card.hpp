#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

class TextTable;

/// The heuristics side by side, weakest first.
class ContenderCard : public Card {
public:
    /// `choose` is called for the row that the user clicks.
    explicit ContenderCard(const std::function<void(const RunSpec&)>& choose);

    void present(const Survey& survey, const RunSpec& chosen, const Problem& problem);
    const TextTable* table() const { return table_; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitHeight();

    TextTable* table_;
    std::vector<Contender> contenders_;
    std::size_t rowsExpected_ = 0;
};

} // namespace searchlab
