#pragma once

#include "ui/pages/compare/run_report.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

class TextTable;

/// Each run's line of the textbook's table beside its counts, and if there is room what the letters mean.
class TextbookCard : public Card {
public:
    TextbookCard();

    void present(const std::vector<RunReport>& reports, const std::vector<Snapshot>& snapshots);
    const Table& table() const;
    int leastHeight() const;
    int wantedHeight(int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitFootnote();

    TextTable* table_;
    QLabel* footnote_;
};

} // namespace searchlab
