#pragma once

#include "core/engine/heuristic.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {

/// "h = 1 + 1 + 2 = 4", with fewer terms where they do not fit. A pattern's term has its colour.
class WorkingLabel : public FittedLabel {
public:
    WorkingLabel(double textSize, double boxHeight);

    /// Null for none.
    void setWorking(const Working* working);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void chooseWording();

    QStringList wordings_; ///< the fullest first
    double termSize_;
    int groups_ = 0;
};

} // namespace searchlab
