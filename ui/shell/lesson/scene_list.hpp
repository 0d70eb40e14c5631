#pragma once

#include "ui/document/document.hpp"

#include <QListWidget>

namespace searchlab {

/// The lesson's scenes. A click shows one, a double click renames it, and a drag moves it.
class SceneList : public QListWidget {
public:
    explicit SceneList(Document& document);

    /// Leaves only the numbers.
    void setNarrow(bool isNarrow);
    void renameCurrent();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    void followDocument();
    void turnTo(int row);

    Document& document_;
    bool isNarrow_ = false;
    // The drag is followed here, since Qt's own waits in a loop that a browser cannot run.
    int pressedRow_ = -1;
    int pressedY_ = 0;
    std::optional<int> gap_; ///< the row before which the dragged scene would go
};

} // namespace searchlab
