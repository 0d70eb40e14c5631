#pragma once

#include "core/text/cost_format.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// How a run stands: a headline and its counters, in one column or two as room allows.
class RunFacts : public SearchView {
public:
    RunFacts();

    /// What only the other runs can tell.
    struct Standing {
        double excess = 0; ///< by how much its solution is known to be too long
        CostFormat costFormat;
        CostFormat estimateFormat;
    };

    void setStanding(const Standing& standing) { standing_ = standing; }
    QSize minimumSizeHint() const override;

protected:
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Standing standing_;
    QString headline_;
    std::vector<std::pair<QString, QString>> facts_;
};

} // namespace searchlab
