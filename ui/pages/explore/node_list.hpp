#pragma once

#include "core/text/cost_format.hpp"
#include "ui/views/search_view.hpp"
#include "ui/widgets/text_table.hpp"

namespace searchlab {

/// The frontier in the order it will be taken and then what this step cut from it, or the expanded nodes with
/// the latest first.
class NodeList : public SearchView {
public:
    enum class Kind { Frontier, Expanded };

    explicit NodeList(Kind kind);

    TextTable& table() const { return *table_; }

    /// Lists the first few by name, so as not to tell which is next.
    void setHidesOrder(bool hides);

protected:
    void follow(const Moment& before) override;

private:
    void chooseNodes(const Snapshot& snapshot);
    QString headingOf(const Rules& rules) const;
    QString remarkOn(const NodeView& node) const;
    QStringList rowOf(const NodeView& node, const CostFormat& format) const;
    CellLook lookOf(int row, int column) const;

    Kind kind_;
    bool hidesOrder_ = false;
    TextTable* table_;
    std::vector<NodeView> nodes_;
    int keyColumn_ = 0; ///< the number that decides the order, if one does
};

} // namespace searchlab
