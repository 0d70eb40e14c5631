#pragma once

#include "core/analysis/audit/audit.hpp"
#include "core/analysis/audit/ranges.hpp"
#include "ui/problems/map/map_view.hpp"
#include "ui/problems/problem_kit.hpp"

namespace searchlab {

/// A graph with h and the true distance at each place, and the offending places and edges in vermilion.
class AuditMap : public MapView {
public:
    /// `pick` gets the census's number for a place that is clicked.
    explicit AuditMap(std::function<void(const State&)> pick);

    /// The audit may be null.
    void setAudit(const ProblemPtr& problem, std::shared_ptr<const Audit> audit);
    void mark(const Ranges* ranges);

protected:
    MapStyle styleOfNumbers() const override;
    NumbersSource numbers() const override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintMarked(QPainter& painter) const;
    void paintBrokenRoads(QPainter& painter) const;
    void paintOverestimates(QPainter& painter) const;
    std::vector<PlaceNumbers> numbersAt(int place) const;

    std::function<void(const State&)> pick_;
    std::optional<Ranges> marked_;
    std::shared_ptr<const Audit> audit_;
};

AuditView makeMapAudit(const std::function<void(const State&)>& pick);

} // namespace searchlab
