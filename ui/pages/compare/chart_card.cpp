#include "ui/pages/compare/chart_card.hpp"

#include "ui/document/document.hpp"
#include "ui/views/charts/chart_base.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/switcher.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QEvent>

namespace searchlab {
namespace {

constexpr double leastStripWidth = 460;
constexpr double highestStrip = 150;
constexpr double chartHeading = 26;

} // namespace

ChartCard::ChartCard(const QString& title, ChartBase* chart, Document& document, Choice scale,
                     const std::function<bool()>& isUsuallyLogarithmic)
    : title_(titleLabel(title)), scale_(makeScaleSwitch()), chart_(chart) {
    for (QWidget* part : QWidgetList{title_, scale_, chart_}) {
        part->setParent(this);
    }
    bindChoice(
        document, scale, *scale_, [isUsuallyLogarithmic] { return isUsuallyLogarithmic() ? 1 : 0; },
        [this](int option) {
            chart_->setLogarithmic(option == 1);
            arrange();
        });
}

void ChartCard::setRemarks(const QStringList& remarks) {
    if (std::exchange(remarks_, remarks) != remarks) {
        update(remarkBox_);
    }
}

int ChartCard::heightFor(int chartHeight, int width) {
    return chartHeight + theme().px(12 + (width < theme().px(leastStripWidth) ? chartHeading : 0));
}

bool ChartCard::isStrip() const {
    return width() >= theme().px(leastStripWidth) && height() < theme().px(highestStrip);
}

void ChartCard::arrange() {
    const QRect inside = rect() - QMargins(11, 6, 8, 6) * theme().scale;
    const int line = theme().px(chartHeading);
    const int titleWidth = qCeil(textWidth(title_->text(), theme().font(14, QFont::DemiBold))) + 2;
    const QSize scale = scale_->isHidden() ? QSize(0, 0) : scale_->sizeHint();
    title_->setGeometry(inside.left(), inside.top(), titleWidth, line);
    if (isStrip()) {
        const int wide = std::max(titleWidth, scale.width());
        scale_->setGeometry({QPoint(inside.left(), inside.bottom() - scale.height()), scale});
        remarkBox_ = {inside.left(), inside.top() + line, wide, inside.height() - line - scale.height()};
        chart_->setGeometry(inside.adjusted(wide + theme().px(8), 0, 0, 0));
    } else {
        scale_->setGeometry({QPoint(inside.right() - scale.width(), inside.top()), scale});
        remarkBox_ = {QPoint(title_->geometry().right() + theme().px(12), inside.top()),
                      QPoint(scale_->x() - theme().px(6), inside.top() + line - 1)};
        chart_->setGeometry(inside.adjusted(0, line, 0, 0));
    }
    update();
}

bool ChartCard::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
        arrange();
    }
    return Card::event(event);
}

void ChartCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    const int flags = Qt::TextWordWrap | (isStrip() ? Qt::AlignTop : Qt::AlignVCenter);
    SmoothPainter painter(this);
    painter.setFont(theme().font(13));
    painter.setPen(theme().muted);
    for (const QString& remark : remarks_) {
        if (!remark.isEmpty() && remarkBox_.isValid() &&
            remarkBox_.contains(painter.boundingRect(remarkBox_, flags, remark))) {
            painter.drawText(remarkBox_, flags, remark);
            return;
        }
    }
}

} // namespace searchlab
