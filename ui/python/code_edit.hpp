#pragma once

#include <QPlainTextEdit>

namespace searchlab {

class PythonHighlighter;

/// Python text with colours, line numbers and indentation. Tab indents, and Escape leaves the editor.
class CodeEdit : public QPlainTextEdit {
public:
    /// Output is read-only, and has neither colours nor numbers.
    enum class Kind { Code, Output };

    explicit CodeEdit(const QString& name, Kind kind = Kind::Code);

    /// While it has the focus, Ctrl with this key does that instead of what the window would.
    void onControlKey(Qt::Key key, std::function<void()> action) { controlKeys_[key] = std::move(action); }
    /// As one edit that can be undone, with the cursor and the view left where they were.
    void replaceText(const QString& text);
    /// Tints a line, counted from 1, until the next edit. 0 for none.
    void markFault(int line);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Gutter;

    void restyle();
    void placeGutter();
    void paintGutter(QPainter& painter, int width) const;
    void breakLine();
    void shiftLines(bool isOutward);

    QWidget* gutter_ = nullptr;
    PythonHighlighter* highlighter_ = nullptr;
    std::map<int, std::function<void()>> controlKeys_;
    int faultLine_ = 0;
};

/// The font for code and what it prints.
QFont codeFont(double size);

} // namespace searchlab
