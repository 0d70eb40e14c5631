#pragma once

#include <QLabel>
#include <QPointer>

namespace searchlab {

/// A message that floats beside the widget it is about, as near as it can without covering a control. Unlike
/// a dialog, it is never in the way of a key.
class Callout : public QLabel {
public:
    enum class Tone { Note, Warning, Fault };

    /// Replaces whatever was said at that widget. A warning or a fault stays until it is dismissed or
    /// clicked.
    static void say(QWidget* anchor, const QString& text, Tone tone = Tone::Fault,
                    Qt::Edge side = Qt::BottomEdge);
    static void dismiss(const QWidget* anchor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Callout(QWidget* anchor);
    static Callout* at(const QWidget* anchor);

    void place();

    QPointer<QWidget> anchor_;
    Qt::Edge side_ = Qt::BottomEdge;
    Tone tone_ = Tone::Fault;
};

} // namespace searchlab
