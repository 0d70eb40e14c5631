#include "ui/pages/compare/run_rows.hpp"

#include "ui/pages/compare/run_settings.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/views/charts/key.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

constexpr double columnGap = 13;
constexpr double shortestBar = 56;

QFont columnHeadingFont() {
    return theme().font(13, QFont::Medium);
}

} // namespace

/// Holds the widgets of one run. Its numbers are painted behind it, and it only speaks them.
class RunRows::Row : public QWidget {
public:
    Row(Document& document, std::size_t index, QWidget* parent)
        : QWidget(parent), settings(new RunSettings(document, index)),
          state(new KitSlot(document, [](const ProblemKit& kit) { return kit.makePicture(true); })),
          links(makeRunLinks(document, index)) {
        setAccessibleName(tr("Counters"));
        for (QWidget* part : QWidgetList{settings, state, links}) {
            part->setParent(this);
        }
        show();
    }

    RunSettings* settings;
    KitSlot* state;
    QWidget* links;
};

RunRows::RunRows(Document& document, Player& player) : document_(document), player_(player) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

int RunRows::headingHeight() {
    return theme().px(22);
}

QFont RunRows::cellFont(QFont::Weight weight) const {
    return theme().font(document_.isPresenting() ? 16 : 14, weight);
}

void RunRows::present(const std::vector<RunReport>& reports) {
    matchRuns(rows_, document_, [this](std::size_t index) { return new Row(document_, index, this); });
    reports_ = reports;
    for (std::size_t run = 0; run < rows_.size(); ++run) {
        rows_[run]->state->present(player_.moment(run));
        rows_[run]->setAccessibleDescription(reports[run].spoken);
    }
    arrange();
}

void RunRows::setShowsStates(bool shows) {
    if (std::exchange(showsStates_, shows) != shows) {
        arrange();
    }
}

/// Columns start out wide enough for the usual results, so that they keep still while the runs play.
void RunRows::measureColumns() {
    const bool anyEnded = std::ranges::any_of(reports_, &RunReport::hasEnded);
    const bool showsAny = showsStates_ && !std::ranges::all_of(reports_, &RunReport::hasEnded);
    columns_ = {{tr("h at start"), &RunReport::startH},
                {tr("cost"), &RunReport::cost},
                {tr("nodes expanded"), &RunReport::expanded, Qt::AlignLeft},
                {tr("max frontier"), &RunReport::maxFrontier},
                {.heading = tr("time"), .text = &RunReport::time, .width = 56 * theme().scale},
                {.heading = !showsAny  ? tr("answer")
                            : anyEnded ? tr("status")
                                       : tr("now at"),
                 .text = &RunReport::verdict,
                 .alignment = Qt::AlignLeft,
                 .width = 64 * theme().scale}};
    if (showsAny && !rows_.empty()) {
        const QSizeF picture = statePictureOf(document_.problem()).size;
        const double high =
            static_cast<double>(height() - headingHeight()) / static_cast<double>(rows_.size());
        columns_.back().width =
            std::clamp(picture.isEmpty() ? 120 * theme().scale : high * picture.width() / picture.height(),
                       columns_.back().width, 190 * theme().scale);
    }
    for (Column& column : columns_) {
        for (const RunReport& report : reports_) {
            // A time's passing mark reaches into the gap, lest it push the column out.
            const QString text =
                column.text == &RunReport::time ? QString(report.time).remove('~') : report.*column.text;
            column.width = std::max(column.width, textWidth(text, cellFont(QFont::DemiBold)));
        }
        if (column.text == &RunReport::expanded) {
            countWidth_ = std::max(column.width, 46 * theme().scale);
            column.width = countWidth_ + theme().px(shortestBar);
        }
        column.width = std::max(column.width, textWidth(column.heading, columnHeadingFont()));
    }
}

void RunRows::fitColumns(double left, double right) {
    const double gap = theme().px(columnGap);
    const auto spare = [&] {
        double rest = right - left;
        for (const Column& column : columns_) {
            rest -= column.width + gap;
        }
        return rest;
    };
    for (const auto text : {&RunReport::time, &RunReport::maxFrontier, &RunReport::startH}) {
        if (spare() < 0) {
            std::erase_if(columns_, [text](const Column& column) { return column.text == text; });
        }
    }
    std::ranges::find(columns_, &RunReport::expanded, &Column::text)->width += std::max(0.0, spare());
    columns_.back().width += std::min(0.0, spare());
    for (Column& column : columns_) {
        column.left = left + gap;
        left += gap + column.width;
    }
}

void RunRows::arrange() {
    if (rows_.empty()) {
        return;
    }
    RunSettings::Widths widths;
    for (const Row* each : rows_) {
        widths = widths.unitedWith(each->settings->wantedWidths());
    }
    const int linksWidth = std::max(0, rows_.front()->links->sizeHint().width());
    const int settingsWidth = std::min(widths.total(), qRound(0.47 * width()));
    measureColumns();
    fitColumns(settingsWidth, width() - linksWidth - theme().px(6));

    const int high = (height() - headingHeight()) / static_cast<int>(rows_.size());
    const Column& answer = columns_.back();
    for (int run = 0; run < std::ssize(rows_); ++run) {
        Row& line = *rows_[run];
        line.setGeometry(0, headingHeight() + run * high, width(), high);
        line.settings->setGeometry(0, 0, settingsWidth, high);
        line.settings->setWidths(widths);
        line.state->setGeometry(qRound(answer.left), 2, qRound(answer.width), high - 3);
        line.state->setVisible(showsStates_ && !reports_[run].hasEnded);
        line.links->setGeometry(width() - linksWidth, 0, linksWidth, high);
    }
    update();
}

void RunRows::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void RunRows::paintBar(QPainter& painter, const QRectF& cell, std::size_t run) const {
    const double gap = theme().px(7);
    const double share = reports_[run].share;
    const double length = share > 0 ? std::max(2.0, share * (cell.width() - countWidth_ - gap)) : 0;
    const double thickness = std::min<double>(0.5 * cell.height(), theme().px(24));
    drawBox(painter, {cell.left(), cell.center().y() - thickness / 2, length, thickness}, 2,
            theme().runPen(run).color());
    drawElided(painter, cell.adjusted(length > 0 ? length + gap : 0, 0, 0, 0), reports_[run].expanded,
               cellFont(QFont::DemiBold), theme().ink);
}

void RunRows::paintEvent(QPaintEvent* /*event*/) {
    if (rows_.empty()) {
        return;
    }
    SmoothPainter painter(this);
    const auto drawHeading = [&](const Column& column) {
        drawElided(painter, QRectF(column.left, 0, column.width, headingHeight()), column.heading,
                   columnHeadingFont(), theme().muted, column.alignment);
    };
    std::ranges::for_each(columns_, drawHeading);
    if (!document_.isPresenting()) {
        const auto [algorithm, heuristic] = rows_.front()->settings->fieldLefts();
        drawHeading({tr("algorithm"), nullptr, Qt::AlignLeft, algorithm + 3.0, heuristic - algorithm - 6.0});
        drawHeading({tr("heuristic"), nullptr, Qt::AlignLeft, heuristic + 3.0, 90 * theme().scale});
    }
    for (std::size_t run = 0; run < rows_.size(); ++run) {
        const QRect line = rows_[run]->geometry();
        const RunReport& report = reports_[run];
        painter.fillRect(0, line.top(), width(), 1, blend(theme().border, theme().card, 0.35));
        for (const Column& column : columns_) {
            const QRectF cell(column.left, line.top(), column.width, line.height());
            if (column.text == &RunReport::expanded) {
                paintBar(painter, cell, run);
            } else if (column.text != &RunReport::verdict) {
                const double overhang = column.text == &RunReport::time ? theme().px(columnGap) : 0;
                drawElided(painter, cell.adjusted(-overhang, 0, 0, 0), report.*column.text,
                           cellFont(QFont::Normal), theme().ink, column.alignment);
            } else if (report.hasEnded) {
                drawElided(painter, cell, report.verdict, cellFont(QFont::DemiBold), theme().*report.colour);
            }
        }
    }
}

} // namespace searchlab
