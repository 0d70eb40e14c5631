#pragma once

#include <QWidget>

namespace searchlab {

/// A claim and the bound that it should keep to, as two bars. Any excess is vermilion.
class BarPair : public QWidget {
public:
    struct Bars {
        QString claimName;
        double claim = 0;
        QString boundName;
        double bound = 0;
    };

    void setBars(const Bars& bars);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Bars bars_;
};

} // namespace searchlab
