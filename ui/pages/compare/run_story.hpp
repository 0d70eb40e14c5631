#pragma once

#include "ui/pages/compare/run_report.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// A run in a few lines of names: the order of its expansions, the nodes that wait, and its path.
class RunStory : public SearchView {
public:
    RunStory();

    /// Before the moment that it goes with.
    void setReport(const RunReport& report) { report_ = report; }
    void setLineCount(int lines);
    /// The path, or before there is a solution the order of expansion, as one line of text.
    static QString lineOf(const Moment& moment);

    QSize sizeHint() const override;

protected:
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString lead; ///< its step, or an arrow
        QString name;
        QString tail = {}; ///< its f

        double width() const;
    };

    struct Passage {
        QString heading;
        QColor Theme::* colour;
        bool keepsEnd; ///< what does not fit is cut from its beginning
        std::vector<Entry> entries = {};
        bool isCut = false;
        bool hasArrows = false;  ///< which then part its entries
        double closingWidth = 0; ///< kept free on its last line

        QString text() const;
        /// Where each entry begins: across in pixels, and down in lines. The closing comes last.
        QList<QPointF> flow(double width) const;
        int lineCount(double width) const { return qRound(flow(width).last().y()) + 1; }
        Passage shortened(int lines, double width) const;
    };

    static Passage orderOf(const Moment& moment);
    static Passage waitingOf(const Moment& moment);
    static Passage pathOf(const Moment& moment);
    static void paintPassage(QPainter& painter, const Passage& passage, QPointF origin, double width);

    RunReport report_;
    std::vector<Passage> passages_;
    int lines_ = 3;
};

} // namespace searchlab
