#include "ui/pages/compare/state_race.hpp"

#include "core/wording/race_narration.hpp"
#include "ui/pages/compare/chart_card.hpp"
#include "ui/pages/compare/run_actions.hpp"
#include "ui/pages/compare/run_rows.hpp"
#include "ui/pages/compare/state_gallery.hpp"
#include "ui/pages/compare/textbook_card.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/views/charts/bar_chart.hpp"
#include "ui/views/charts/line_chart.hpp"

namespace searchlab {
namespace {

constexpr double endsWidth = 308;
constexpr double leastEndsHeight = 228;
constexpr double leastChartHeight = 225;

/// For a kind that is edited in its controls alone.
QWidget* makeEndsPicture(Document& document, const ProblemKit& kit) {
    StateWidget* start = kit.makeStateWidget(tr("Start state"));
    QLabel* goal = plainLabel();
    goal->setWordWrap(true);
    document.watch(start, [&document, start, goal] {
        start->setState(document.problem(), document.problem()->start(), false);
        goal->setText(tr("Goal: %1").arg(document.problem()->description().goal));
    });
    return group(column({titleLabel(tr("Start")), {start, 1}, goal}));
}

QWidget* makeEndsCard(Document& document) {
    return new Card(row({new KitSlot(document, [&document](const ProblemKit& kit) {
        return kit.makeEndsEditor != nullptr ? kit.makeEndsEditor(document) : makeEndsPicture(document, kit);
    })}));
}

QWidget* makeControlsUnlessEdited(Document& document) {
    return group(row({new KitSlot(document,
                                  [&document](const ProblemKit& kit) {
                                      return kit.makeEndsEditor == nullptr ? kit.makeControls(document)
                                                                           : nullptr;
                                  }),
                      stretch()}));
}

} // namespace

StateRace::StateRace(Document& document, Player& player)
    : RaceView(document, player), controls_(own(makeControlsUnlessEdited(document))),
      ends_(own(makeEndsCard(document))), gallery_(own(new StateGallery(document, player))),
      rows_(new RunRows(document, player)), actions_(makeRunActions(document)),
      rowsCard_(own(new Card(column({{rows_, 1}, actions_})))),
      workChart_(new LineChart(tr("Chart of nodes at each depth"), QT_TR_NOOP("depth"),
                               QT_TR_NOOP("nodes expanded"))),
      workCard_(own(new ChartCard(tr("Where the work goes"), workChart_, document, Choice::WorkScale,
                                  [this] { return isUsuallyLogarithmic(); }))),
      barsToExport_(own(new BarChart(tr("Chart of nodes expanded")))) {
    barsToExport_->hide();
    frontierChart().setManner({.hasMargin = false, .isLogLog = true, .isShaded = true});
    workChart_->setWhatsThis(tr("Nodes expanded at each depth, which is counted in moves from the start or, "
                                "backward, from a goal."));
}

Exportables StateRace::exportables() const {
    return {{&frontierChart(), workChart_}, tables(), {barsToExport_}};
}

void StateRace::arrange() {
    const bool isPresenting = document().isPresenting();
    const ProblemKit& kit = kitOf(*document().problem());
    QRect room = rect();
    put(controls_,
        takeFrom(room, Qt::TopEdge,
                 isPresenting || kit.makeEndsEditor != nullptr ? 0 : controls_->sizeHint().height()));
    actions_->setVisible(!isPresenting);

    // A row shows its state if it can be as high as that takes, and still leave the charts theirs.
    const auto count = static_cast<int>(document().runs().size());
    const int frame = RunRows::headingHeight() + theme().px(isPresenting ? 12 : 48);
    const int highestRow = (room.height() - theme().px(leastChartHeight + 7) - frame) / count;
    const int stateRow =
        theme().px(std::max(36.0, 1.1 * kit.statePicture(document().problem()).size.height() - 9));
    const bool rowsShowStates = stateRow <= std::max(highestRow, theme().px(36));
    const int rowHeight = rowsShowStates ? stateRow : std::clamp(highestRow, theme().px(32), theme().px(39));
    rows_->setShowsStates(rowsShowStates);

    QRect ends;
    if (width() >= theme().px(isPresenting ? 860 : 960)) {
        QRect top = takeFrom(
            room, Qt::TopEdge,
            std::max(frame + count * rowHeight, std::min(theme().px(leastEndsHeight), room.height() / 2)));
        ends = takeFrom(top, Qt::LeftEdge, theme().px(endsWidth));
        put(rowsCard_, top);
    } else {
        put(rowsCard_, takeFrom(room, Qt::TopEdge, frame + count * rowHeight));
        ends = takeFrom(room, Qt::LeftEdge, showsTextbook(document()) ? 0 : theme().px(endsWidth));
    }
    const bool showsGallery = isUnderWay_ && !rowsShowStates;
    if (showsGallery && ends_->isAncestorOf(window()->focusWidget())) {
        setFocus(); // or it would pass to the next control, which may take the arrows
    }
    put(ends_, showsGallery ? QRect() : ends);
    put(gallery_, showsGallery ? ends : QRect());
    arrangeCharts(room);
}

void StateRace::arrangeCharts(QRect room) {
    if (showsTextbook(document())) {
        put(frontierCard(), {});
        put(workCard_,
            takeFrom(room, Qt::RightEdge, room.width() < theme().px(1030) ? 0 : room.width() * 3 / 10));
        put(textbookCard(), room);
        return;
    }
    put(textbookCard(), {});
    put(frontierCard(), room.width() < 2 * room.height()
                            ? takeFrom(room, Qt::TopEdge, room.height() / 2 - 3)
                            : takeFrom(room, Qt::LeftEdge, room.width() * 47 / 100));
    put(workCard_, room);
}

void StateRace::presentRuns(const std::vector<RunReport>& reports) {
    if (player().frame().snapshots) {
        isUnderWay_ = player().frame().step > 0 && !std::ranges::all_of(reports, &RunReport::hasEnded);
    }
    arrange();
    rows_->present(reports);
    if (!gallery_->isHidden()) {
        gallery_->present(reports);
    }
    presentWork(reports);
}

void StateRace::presentWork(const std::vector<RunReport>& reports) {
    const auto& snapshots = player().frame().snapshots;
    std::vector<Curve> curves;
    std::vector<BarChart::Bar> bars;
    QStringList titles;
    for (std::size_t run = 0; snapshots && run < reports.size(); ++run) {
        const Snapshot& snapshot = (*snapshots)[run];
        titles << reports[run].title;
        curves.push_back(
            {.name = titles.last(), .pen = [run] { return theme().runPen(run); }, .pastEnd = "0"});
        for (const DepthPoint& point : snapshot.depths) {
            curves.back().points << QPointF(static_cast<double>(point.depth),
                                            static_cast<double>(point.expanded));
        }
        bars.push_back(
            {titles.last(), static_cast<double>(snapshot.counters.expanded), !reports[run].hasEnded});
    }
    // A depth-first search may go a thousand times as deep as the others.
    const auto isDeep = [](const Curve& curve) {
        return !curve.points.isEmpty() && curve.points.last().x() > 300;
    };
    workChart_->setManner({.hasMargin = false, .isLogLog = std::ranges::any_of(curves, isDeep)});
    workChart_->setCurves(std::move(curves), 5);
    workCard_->setRemarks(
        {snapshots ? narrateWork(*snapshots, titles) : QString(), tr("Nodes expanded at each depth")});
    barsToExport_->setBars(std::move(bars));
}

} // namespace searchlab
