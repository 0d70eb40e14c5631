#pragma once

#include "core/analysis/audit/audit.hpp"
#include "ui/problems/problem_kit.hpp"

#include <QImage>
#include <QWidget>

namespace searchlab {

class Grid;

/// A grid with its overestimated cells in vermilion, and its inconsistent moves as strokes.
class AuditGrid : public QWidget {
public:
    /// `pick` gets the census's number for a cell that is clicked.
    explicit AuditGrid(std::function<void(const State&)> pick);

    /// Shows nothing unless it is the audit of a grid.
    void setAudit(std::shared_ptr<const Audit> audit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Grid* grid() const;
    QRectF frame() const;
    QImage drawCells() const;

    std::function<void(const State&)> pick_;
    std::shared_ptr<const Audit> audit_;
    QImage cells_; ///< a pixel for each, as an index of colour
};

AuditView makeGridAudit(const std::function<void(const State&)>& pick);

} // namespace searchlab
