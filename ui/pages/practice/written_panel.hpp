#pragma once

#include "core/teaching/practice/marking.hpp"
#include "ui/document/background_work.hpp"

#include <QWidget>

class QPlainTextEdit;

namespace searchlab {

class Document;
class TextTable;

/// Takes a whole order of expansion, and marks it against the document's search.
class WrittenPanel : public QWidget {
    Q_OBJECT

public:
    WrittenPanel(const Document& document, const QString& text);

    QString text() const;
    void append(const State& state);
    const TextTable* markedSteps() const { return steps_; }
    bool isBusy() const { return marking_.isBusy(); }

signals:
    void marked(const searchlab::Marking& marking);
    void refused(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void mark();
    void tabulate(const Problem& problem, const std::vector<State>& answer, const Marking& marking);

    const Document& document_;
    QPlainTextEdit* field_;
    TextTable* steps_;
    BackgroundWork marking_;
};

} // namespace searchlab
