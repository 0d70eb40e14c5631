#include "tests/ui/ink.hpp"

#include "ui/widgets/theme/theme.hpp"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainterPathStroker>

namespace searchlab::testing {
namespace {

class InkEngine : public QPaintEngine {
public:
    explicit InkEngine(Ink& ink) : QPaintEngine(AllFeatures), ink_(ink) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override {
        if (state->brush().style() != Qt::NoBrush) {
            add(path, state->brush().color());
        }
        stroke(path);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        if (mode == PolylineMode) {
            stroke(path);
        } else {
            path.closeSubpath();
            drawPath(path);
        }
    }

    void drawTextItem(const QPointF& base, const QTextItem& item) override {
        const QRectF box = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(base);
        ink_.texts.push_back({item.text().trimmed(), state->transform().mapRect(box),
                              item.font().pixelSize() * state->transform().m22()});
    }

private:
    void stroke(const QPainterPath& path) {
        if (QPen pen = state->pen(); pen.style() != Qt::NoPen) {
            pen.setStyle(Qt::SolidLine);
            add(QPainterPathStroker(pen).createStroke(path), pen.color());
        }
    }

    void add(const QPainterPath& path, const QColor& colour) {
        if (colour.rgb() != theme().card.rgb()) {
            const QPainterPath area = state->transform().map(path);
            ink_.shapes.push_back({area, area.controlPointRect(), colour});
        }
    }

    Ink& ink_;
};

class InkDevice : public QPaintDevice {
public:
    InkDevice(Ink& ink, const QWidget& like) : engine_(ink), like_(like) {}

    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return like_.width();
        case PdmHeight: return like_.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return like_.logicalDpiX();
        }
    }

private:
    mutable InkEngine engine_;
    const QWidget& like_;
};

} // namespace

Ink::Ink(QWidget& widget) {
    InkDevice device(*this, widget);
    widget.render(&device, {}, {}, {});
}

QStringList Ink::words() const {
    QStringList all;
    std::ranges::transform(texts, std::back_inserter(all), &Text::text);
    return all;
}

} // namespace searchlab::testing
