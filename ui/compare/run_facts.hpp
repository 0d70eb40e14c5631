#pragma once

#include "ui/views/search_view.hpp"

namespace searchlab {

/// How a run stands: a headline and its counters, in one column or two as room allows.
class RunFacts : public SearchView {
public:
    RunFacts();

    /// By how much its solution is known to be too long.
    void setExcess(double excess) { excess_ = excess; }
    QSize minimumSizeHint() const override;

protected:
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double excess_ = 0;
    QString headline_;
    std::vector<std::pair<QString, QString>> facts_;
};

} // namespace searchlab
