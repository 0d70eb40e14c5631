#include "ui/pages/compare/picture_race.hpp"

#include "core/text/tr.hpp"
#include "ui/pages/compare/chart_card.hpp"
#include "ui/pages/compare/run_actions.hpp"
#include "ui/pages/compare/run_card.hpp"
#include "ui/pages/compare/run_settings.hpp"
#include "ui/pages/compare/run_story.hpp"
#include "ui/pages/compare/textbook_card.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/views/charts/bar_chart.hpp"
#include "ui/views/charts/line_chart.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

// Pictures may be this narrow if every run then has one. If some must do without, the others get more.
constexpr double narrowestPicture = 325;
constexpr double comfortablePicture = 480;

int widthOfLegend(const std::vector<LegendEntry>& entries) {
    double wide = 2;
    for (const LegendEntry& entry : entries) {
        wide += textWidth(entry.name, fontOfSize(13)) + 33;
    }
    return theme().px(wide);
}

/// Without the marks that explain themselves, if that is what it takes to fit.
std::vector<LegendEntry> legendWithin(int width, std::vector<LegendEntry> entries) {
    for (const QString& name : {tr("not reached"), tr("start")}) {
        if (widthOfLegend(entries) > width) {
            std::erase_if(entries, [&name](const LegendEntry& entry) { return entry.name == name; });
        }
    }
    return entries;
}

} // namespace

PictureRace::PictureRace(Document& document, Player& player)
    : RaceView(document, player),
      controls_(own(new ControlBar(makeProblemControls(document), makeRunActions(document)))),
      legend_(own(new Legend)), bars_(new BarChart(tr("Chart of nodes expanded"))),
      barsCard_(own(
          new ChartCard(tr("Nodes expanded"), bars_, document, Choice::WorkScale, [] { return false; }))) {
    connect(&document, &Document::sceneOpened, this, [this] {
        recallWanted();
        present();
    });
    recallWanted();
    storeTimer_.setSingleShot(true);
    connect(&storeTimer_, &QTimer::timeout, this, &PictureRace::storeWanted);
}

void PictureRace::recallWanted() {
    storeTimer_.stop(); // another scene's runs were not added
    wanted_.clear();
    for (const Choice choice : {Choice::Picture, Choice::OtherPicture}) {
        if (const std::optional<int> run = document().scene().view.at(choice)) {
            wanted_.push_back(*run);
        }
    }
}

void PictureRace::storeWanted() {
    const std::vector<std::size_t> shown = pictured();
    if (shown.size() < document().runs().size() && !document().isPresenting()) {
        document().setView(Choice::Picture, static_cast<int>(shown.front()));
        document().setView(Choice::OtherPicture, static_cast<int>(shown.back()));
    }
}

Exportables PictureRace::exportables() const {
    return {{&frontierChart(), bars_}, tables()};
}

std::size_t PictureRace::pictureCount() const {
    const std::size_t runs = document().runs().size();
    const auto fitting = [this](double wide) { return static_cast<std::size_t>(width() / theme().px(wide)); };
    return runs <= fitting(narrowestPicture)
               ? runs
               : std::clamp<std::size_t>(fitting(comfortablePicture), fitting(narrowestPicture) < 2 ? 1 : 2,
                                         runs);
}

/// Until others are asked for, the scene's chosen run and the first ones.
std::vector<std::size_t> PictureRace::pictured() const {
    std::vector<std::size_t> runs;
    const auto add = [&](std::size_t run) {
        if (runs.size() < pictureCount() && run < document().runs().size() &&
            std::ranges::count(runs, run) == 0) {
            runs.push_back(run);
        }
    };
    std::ranges::for_each(wanted_, add);
    add(document().chosenRun());
    for (std::size_t run = 0; run < document().runs().size(); ++run) {
        add(run);
    }
    std::ranges::sort(runs);
    return runs;
}

void PictureRace::bringForward(std::span<const std::size_t> runs) {
    for (const std::size_t run : runs) {
        std::erase(wanted_, run);
        wanted_.insert(wanted_.begin(), run);
    }
    storeWanted();
    present();
}

void PictureRace::arrangeTop(QRect& room) {
    const int legendHeight = legend_->sizeHint().height();
    if (document().isPresenting()) {
        put(controls_, {});
    } else {
        QRect line = takeFrom(room, Qt::TopEdge, controls_->sizeHint().height());
        const bool isOneLine = line.height() < 2 * legendHeight;
        const int spare = isOneLine ? line.width() - controls_->sizeHint().width() - theme().px(7) : 0;
        if (const auto brief = legendWithin(spare, legendEntries_); widthOfLegend(brief) <= spare) {
            legend_->setEntries(brief);
            put(legend_, takeFrom(line, Qt::RightEdge, widthOfLegend(brief)));
            put(controls_, line);
            return;
        }
        put(controls_, line);
        room.setTop(room.top() - theme().px(4));
    }
    legend_->setEntries(legendEntries_);
    put(legend_, takeFrom(room, Qt::TopEdge, legend_->heightForWidth(room.width())));
    room.setTop(room.top() - theme().px(4));
}

void PictureRace::arrangeStrip(QRect& room) {
    const std::size_t runs = document().runs().size();
    const int barsHeight = theme().px(std::max(72.0, 18.0 * static_cast<double>(runs)));
    const bool listsRuns = pictureCount() < runs;
    const bool hasTextbook = showsTextbook(document());
    if (hasTextbook && width() >= theme().px(1000)) {
        const int barsWidth = width() * 27 / 100;
        const int high =
            std::min(textbookCard()->wantedHeight(width() - barsWidth - theme().px(7)), height() * 2 / 5);
        QRect strip = takeFrom(
            room, Qt::BottomEdge,
            std::max({high, textbookCard()->leastHeight(), ChartCard::heightFor(barsHeight, barsWidth)}));
        put(frontierCard(), {});
        put(barsCard_, takeFrom(strip, Qt::LeftEdge, barsWidth));
        put(textbookCard(), strip);
        return;
    }
    put(textbookCard(), takeFrom(room, Qt::BottomEdge, hasTextbook ? textbookCard()->leastHeight() : 0));
    const int frontierWidth =
        listsRuns ? std::max(width() * 26 / 100, theme().px(236)) : (width() - theme().px(7)) / 2;
    const int high = std::max(ChartCard::heightFor(barsHeight, width() - frontierWidth - theme().px(7)),
                              ChartCard::heightFor(theme().px(72), frontierWidth));
    QRect strip = takeFrom(room, Qt::BottomEdge, high);
    put(frontierCard(), takeFrom(strip, Qt::LeftEdge, frontierWidth));
    put(barsCard_, strip);
    // The bars beside it are its key.
    frontierChart().setManner({.hasMargin = !listsRuns && frontierWidth > theme().px(460), .hasKey = false});
}

void PictureRace::arrange() {
    const std::size_t before = cards_.size();
    matchRuns(cards_, document(), [this](std::size_t index) {
        RunCard* card = own(new RunCard(document(), index));
        connect(card, &SearchView::pointed, &player(), &Player::pointAt);
        return card;
    });
    if (before > 0 && cards_.size() == before + 1) {
        wanted_.insert(wanted_.begin(), before); // one that has just been added is about to be edited
        storeTimer_.start(0);
    }
    QRect room = rect();
    arrangeTop(room);
    arrangeStrip(room);
    const std::vector<std::size_t> shown = pictured();
    auto left = static_cast<int>(shown.size());
    for (std::size_t run = 0; run < cards_.size(); ++run) {
        int wide = 0;
        if (std::ranges::binary_search(shown, run)) {
            wide = (room.width() - (left - 1) * theme().px(7)) / left;
            --left;
        }
        put(cards_[run], takeFrom(room, Qt::LeftEdge, wide));
    }
}

void PictureRace::presentRuns(const std::vector<RunReport>& reports) {
    arrange();
    std::vector<LegendEntry> entries;
    for (const std::size_t run : pictured()) {
        cards_[run]->presentRun(player().moment(run), reports[run]);
        for (const LegendEntry& entry : cards_[run]->legend()) {
            if (std::ranges::count(entries, entry.name, &LegendEntry::name) == 0) {
                entries.push_back(entry);
            }
        }
    }
    if (player().frame().snapshots) { // which tell what marks a run makes
        legendEntries_ = std::move(entries);
        arrange();
    }
    presentBars(reports);
}

void PictureRace::presentBars(const std::vector<RunReport>& reports) {
    const std::vector<std::size_t> shown = pictured();
    const bool listsRuns = shown.size() < reports.size();
    std::vector<BarChart::Bar> bars;
    for (std::size_t run = 0; run < reports.size(); ++run) {
        const Moment moment = player().moment(run);
        BarChart::Bar& bar = bars.emplace_back(BarChart::Bar{reports[run].title});
        bar.isChosen = listsRuns && std::ranges::binary_search(shown, run);
        if (moment.snapshot) {
            bar.value = static_cast<double>(moment.snapshot->counters.expanded);
            bar.isGrowing = !reports[run].hasEnded && moment.hasBegun();
        }
        if (moment.snapshot && listsRuns) {
            bar.verdict = reports[run].briefer;
            bar.verdictColour = reports[run].colour;
            bar.detail = RunStory::lineOf(moment);
        }
    }
    bars_->setBars(std::move(bars));
    if (listsRuns) {
        bars_->onChoice([this](std::size_t run) { bringForward({&run, 1}); });
    } else {
        bars_->onChoice(nullptr);
    }
    barsCard_->setRemarks(
        {listsRuns && !document().isPresenting() ? tr("Click a run to see its picture") : QString()});
}

} // namespace searchlab
