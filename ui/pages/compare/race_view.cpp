#include "ui/pages/compare/race_view.hpp"

#include "core/analysis/comparison.hpp"
#include "core/wording/race_narration.hpp"
#include "ui/pages/compare/chart_card.hpp"
#include "ui/pages/compare/run_actions.hpp"
#include "ui/pages/compare/textbook_card.hpp"
#include "ui/pages/explore/search_chart.hpp"
#include "ui/views/charts/line_chart.hpp"

#include <QEvent>

namespace searchlab {

RaceView::RaceView(Document& document, Player& player)
    : document_(document), player_(player),
      frontierChart_(
          new LineChart(tr("Chart of frontier size"), QT_TR_NOOP("step"), QT_TR_NOOP("nodes waiting"))),
      frontierCard_(own(new ChartCard(tr("Frontier size"), frontierChart_, document, Choice::Scale,
                                      [this] { return isUsuallyLogarithmic(); }))),
      textbookCard_(own(new TextbookCard)) {
    setAccessibleName(tr("Results"));
}

void RaceView::present() {
    const std::optional<Job>& job = player_.job();
    if (!job || job->problem != document_.problem() || job->runs != document_.runs()) {
        return;
    }
    const Frame& frame = player_.frame();
    const std::vector<RunReport> reports = reportsOf(*job, frame);
    std::vector<Curve> curves;
    results_ = {};
    if (frame.snapshots) {
        QStringList titles;
        for (std::size_t run = 0; run < reports.size(); ++run) {
            titles << reports[run].title;
            curves.push_back({.name = reports[run].title,
                              .pen = [run] { return theme().runPen(run); },
                              .points = pointsOf((*frame.snapshots)[run], &SeriesPoint::frontier),
                              .pastEnd = tr("ended")});
        }
        if (std::ranges::all_of(reports, &RunReport::hasEnded)) {
            results_ = comparisonTable(titles, job->runs, outcomesOf(frame), frame.shortestCost);
        }
        if (showsTextbook(document_)) {
            textbookCard_->present(reports, *frame.snapshots);
        }
    }
    const bool anyKeepsPath = std::ranges::any_of(job->runs, keepsOnlyPath, &RunSpec::algorithm);
    frontierCard_->setRemarks({anyKeepsPath ? tr("Nodes waiting after each step, or held on the path")
                                            : tr("Nodes waiting after each step")});
    frontierChart_->setCurves(std::move(curves), 5);
    presentRuns(reports);
}

const Table& RaceView::table() const {
    return showsTextbook(document_) ? textbookCard_->table() : results_;
}

QList<const QWidget*> RaceView::tables() const {
    return table().rows.isEmpty() ? QList<const QWidget*>() : QList<const QWidget*>{this};
}

void RaceView::put(QWidget* part, const QRect& box) {
    if (!box.isEmpty()) {
        part->setGeometry(box);
    }
    part->setVisible(!box.isEmpty());
}

QRect RaceView::takeFrom(QRect& room, Qt::Edge edge, int length) {
    if (length <= 0) {
        return {};
    }
    const int gap = theme().px(7);
    QRect part = room;
    switch (edge) {
    case Qt::TopEdge:
        part.setHeight(length);
        room.setTop(room.top() + length + gap);
        break;
    case Qt::BottomEdge:
        part.setTop(room.bottom() + 1 - length);
        room.setHeight(room.height() - length - gap);
        break;
    case Qt::LeftEdge:
        part.setWidth(length);
        room.setLeft(room.left() + length + gap);
        break;
    case Qt::RightEdge:
        part.setLeft(room.right() + 1 - length);
        room.setWidth(room.width() - length - gap);
        break;
    }
    return part;
}

bool RaceView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
        present();
    }
    return QWidget::event(event);
}

} // namespace searchlab
