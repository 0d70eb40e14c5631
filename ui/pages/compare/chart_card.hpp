#pragma once

#include "core/io/lesson/view_choices.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

class ChartBase;
class Document;
class Switcher;

/// A chart under its title, a remark and the switch for its scale. In a low strip they stand at its left.
class ChartCard : public Card {
public:
    ChartCard(const QString& title, ChartBase* chart, Document& document, Choice scale,
              const std::function<bool()>& isUsuallyLogarithmic);

    /// The first that fits is shown.
    void setRemarks(const QStringList& remarks);
    /// For a chart of that height, with the title wherever a card of that width would put it.
    static int heightFor(int chartHeight, int width);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    bool isStrip() const;
    void arrange();

    QLabel* title_;
    Switcher* scale_;
    ChartBase* chart_;
    QStringList remarks_;
    QRect remarkBox_;
};

} // namespace searchlab
