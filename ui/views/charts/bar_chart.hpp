#pragma once

#include "ui/views/charts/chart_base.hpp"
#include "ui/widgets/theme/theme.hpp"

class QAbstractBarSeries;

namespace searchlab {

/// One horizontal bar for each run, in the run's colour, with its number at the end.
class BarChart : public ChartBase {
public:
    struct Bar {
        QString name;
        double value = 0;
        bool isGrowing = false;
        QString verdict = {}; ///< in a column at the right
        QColor Theme::* verdictColour = &Theme::muted;
        QString detail = {}; ///< after that, if there is room
        bool isChosen = false;
    };

    explicit BarChart(const QString& name);

    void setBars(std::vector<Bar> bars);
    /// Lets the user choose a bar, by a click or with Up and Down. Null to stop that.
    void onChoice(std::function<void(std::size_t bar)> action);
    /// The length that the bars fill. It stays ahead of those that grow, so that they are seen to.
    static double reachOf(double longest, bool isGrowing);

    Table numbers() const override;

protected:
    void rebuild() override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double lengthOfBar(const Bar& bar) const;
    QRectF rowOfBar(std::size_t bar) const;

    std::vector<Bar> bars_;
    QAbstractBarSeries* series_;
    std::function<void(std::size_t)> choose_;
    std::size_t cursor_ = 0;
    double verdictWidth_ = 0;
    double detailWidth_ = 0;
};

} // namespace searchlab
