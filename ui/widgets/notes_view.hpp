#pragma once

#include <QTextBrowser>

namespace searchlab {

/// Notes in Markdown, to be read. They scroll if they are too long.
class NotesView : public QTextBrowser {
public:
    /// The size is that of a 1280x720 window.
    NotesView(const QString& name, double textSize);

    void setNotes(const QString& markdown);
    void setTextSize(double textSize);
    /// The height at which nothing would need scrolling to.
    int wholeHeight(int width) const;

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString markdown_;
    double textSize_;
};

} // namespace searchlab
