#include "ui/shell/help/term_tips.hpp"

#include "core/wording/glossary.hpp"
#include "ui/views/zoom_view.hpp"

#include <QApplication>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>
#include <QPlainTextEdit>
#include <QToolTip>

namespace searchlab {
namespace {

/// A canvas that draws nothing, and notes which letter falls on one point. So no view has to tell where
/// its words are.
class LetterFinder : public QPaintEngine, public QPaintDevice {
public:
    LetterFinder(const QWidget& widget, QPointF point)
        : QPaintEngine(AllFeatures), widget_(widget), point_(point) {}

    QPaintEngine* paintEngine() const override { return const_cast<LetterFinder*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    void drawImage(const QRectF& /*target*/, const QImage& /*image*/, const QRectF& /*source*/,
                   Qt::ImageConversionFlags /*flags*/) override {}

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        constexpr double slack = 3; // a single letter is hard to hit
        const QPointF point = state->transform().inverted().map(point_) - origin;
        if (!QRectF(-slack, -item.ascent(), item.width() + 2 * slack, item.ascent() + item.descent())
                 .contains(point)) {
            return;
        }
        const QFontMetricsF metrics(item.font());
        text = item.text();
        letter = 0;
        while (letter + 1 < text.size() && metrics.horizontalAdvance(text.left(letter + 1)) < point.x()) {
            ++letter;
        }
    }

    QString text;
    qsizetype letter = 0;

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth: return widget_.width();
        case PdmHeight: return widget_.height();
        case PdmDpiX:
        case PdmPhysicalDpiX: return widget_.logicalDpiX();
        case PdmDpiY:
        case PdmPhysicalDpiY: return widget_.logicalDpiY();
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 1;
        }
    }

private:
    const QWidget& widget_;
    QPointF point_;
};

/// What is typed there is the user's own.
bool isForTyping(const QWidget& widget) {
    return (qobject_cast<const QLineEdit*>(&widget) != nullptr &&
            !widget.parent()->inherits("QAbstractSpinBox")) ||
           qobject_cast<const QPlainTextEdit*>(widget.parentWidget()) != nullptr;
}

class TermTips : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* widget = event->type() == QEvent::ToolTip ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget == nullptr || isForTyping(*widget)) {
            return false;
        }
        const auto& help = dynamic_cast<QHelpEvent&>(*event);
        const GlossaryEntry* entry = termPaintedAt(*widget, help.pos());
        if (entry == nullptr) {
            return false;
        }
        const QString own = widget->toolTip();
        QToolTip::showText(help.globalPos(),
                           "<p><b>" + entry->term.toHtmlEscaped() + ":</b> " +
                               entry->meaning.toHtmlEscaped() + "</p>" +
                               (own.isEmpty() || Qt::mightBeRichText(own)
                                    ? own
                                    : Qt::convertFromPlainText(own, Qt::WhiteSpaceNormal)),
                           widget, QRect(help.pos(), QSize(1, 1)).adjusted(-12, -8, 12, 8));
        return true;
    }
};

} // namespace

void explainTermsOnPointing(QObject& owner) {
    QCoreApplication::instance()->installEventFilter(new TermTips(&owner));
}

const GlossaryEntry* termPaintedAt(QWidget& widget, QPoint point) {
    LetterFinder finder(widget, point);
    QPainter painter(&finder);
    widget.render(&painter, {}, {}, {});
    painter.end();
    // On a map or in a tree, a lone letter is the name of a node.
    const bool isName = finder.text.size() == 1 && dynamic_cast<const ZoomView*>(&widget) != nullptr;
    return isName ? nullptr : glossaryEntryAt(finder.text, finder.letter);
}

} // namespace searchlab
