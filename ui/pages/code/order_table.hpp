#pragma once

#include "ui/document/moment.hpp"
#include "ui/widgets/text_table.hpp"

namespace searchlab {

/// The latest nodes that each of some runs has taken, a column for each step.
class OrderTable : public TextTable {
public:
    OrderTable();

    /// `wrongStep` is the first at which the first run is wrong; 0 for none.
    void present(const QStringList& titles, const std::vector<Moment>& moments, std::uint64_t wrongStep);
    QSize sizeHint() const override { return {TextTable::sizeHint().width(), wholeHeight()}; }
};

} // namespace searchlab
