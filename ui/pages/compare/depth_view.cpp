#include "ui/pages/compare/depth_view.hpp"

#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/text/output.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/work_meter.hpp"
#include "ui/export/captions.hpp"
#include "ui/pages/compare/run_settings.hpp"
#include "ui/views/charts/line_chart.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"
#include "ui/widgets/text_table.hpp"

namespace searchlab {
namespace {

QString titleOfMeans(Quantity quantity) {
    const QStringList means{tr("Mean nodes generated"), tr("Mean nodes expanded"),
                            tr("Effective branching factor"), tr("Mean time"),
                            tr("Mean cost over the optimum")};
    return means[static_cast<int>(quantity)];
}

} // namespace

DepthView::DepthView(Document& document)
    : document_(document), meter_(new WorkMeter(
                               work_, [this] { stop(); }, [this] { start(); })),
      chart_(new LineChart(tr("Chart of nodes by depth"), QT_TR_NOOP("depth of the shortest solution"),
                           QT_TR_NOOP("mean nodes"))),
      chartTitle_(new FittedLabel(14, 30, QFont::DemiBold)),
      quantity_(new Switcher(
          {tr("Generated"), tr("Expanded"), tr("Branching factor"), tr("Time"), tr("Over optimum")},
          Look::Segment)),
      table_(new TextTable(tr("Means by depth"), 14, 21)), note_(new FittedLabel(13, 34)),
      save_(new Button(tr("Save as CSV"))) {
    QLabel* heading = titleLabel();
    QBoxLayout* numbers =
        column({row({quantity_, heading, stretch()}), {table_, 1}, row({{note_, 3}, {meter_, 2}, save_})});
    numbers->setSpacing(4);
    auto* numbersCard = new Card(numbers);
    QWidget* chartCard = makeChartCard(chartTitle_, chart_, document, Choice::Scale, [] { return true; });
    numbersCard->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chartCard->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    halves_ = row({{chartCard, 1}, {numbersCard, 1}});
    fill(this, column({makeRunGrid(document), {halves_, 1}}));
    chart_->setTextSize(14);

    save_->onClick([this] {
        askWhereToSave(*this, {tr("Save the experiment"), {{"CSV", "csv"}}, "experiment.csv"},
                       [this](const FileToSave& file) { file.write(csv().toUtf8()); });
    });
    bindChoice(
        document, Choice::Quantity, *quantity_, [] { return 0; },
        [this, heading](int option) {
            heading->setText(titleOfMeans(static_cast<Quantity>(option)));
            heading->setVisible(document_.isPresenting());
            save_->setVisible(!document_.isPresenting());
            if (experiment_) {
                present(measurements_);
            }
        });
    connect(&work_, &BackgroundWork::progressed, this, [this] {
        if (const std::optional<Measurements> news = news_->take()) {
            present(*news);
        }
    });
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& message) {
        error_ = message;
        present(news_->take().value_or(measurements_));
    });
    document.watch(this, [this] { follow(); });
}

Exportables DepthView::exportables() const {
    return {{chart_}, {table_}};
}

void DepthView::follow() {
    const std::optional<Experiment> wanted = experimentOf(document_.scene(), document_.limits());
    if (!wanted || document_.page() != Page::Compare) {
        if (work_.isBusy()) {
            work_.cancel();
            experiment_.reset();
        }
    } else if (wanted != experiment_) {
        experiment_ = wanted;
        start();
    }
}

void DepthView::start() {
    error_.clear();
    wasStopped_ = false;
    news_ = std::make_shared<Mailbox<Measurements>>();
    work_.start(
        [experiment = *experiment_, news = news_](const Task& task) {
            return runExperiment(experiment, task, [&](const Measurements& soFar) { news->put(soFar); });
        },
        [this](const Measurements& all) { present(all); });
    present({});
}

void DepthView::stop() {
    work_.cancel();
    wasStopped_ = true;
    present(news_->take().value_or(measurements_));
}

void DepthView::present(const Measurements& measurements) {
    measurements_ = measurements;
    const auto quantity = static_cast<Quantity>(quantity_->current());
    QStringList titles = distinguishRuns(experiment_->runs, *experiment_->problem);
    plot(titles, quantity == Quantity::Expanded ? quantity : Quantity::Generated);

    for (qsizetype run = 0; quantity == Quantity::Time && run < titles.size(); ++run) {
        titles[run] = markedIfPython(titles[run], experiment_->runs[run]);
    }
    const DepthTable shown = depthTable(measurements_, titles, experiment_->plan, quantity);
    const auto lookOf = [runs = shown.runs, measured = measurements_, count = titles.size()](int row,
                                                                                             int column) {
        CellLook look{.colour = &Theme::muted, .ground = row % 2 == 0 ? &Theme::well : nullptr};
        if (runs[column]) {
            look.colour = measured[row * count + *runs[column]].limited > 0 ? &Theme::current : &Theme::ink;
        }
        return look;
    };
    table_->setTable(shown.table, lookOf);
    const bool isTableWide = shown.table.columns.size() > 5;
    halves_->setStretch(0, isTableWide ? 7 : 13);
    halves_->setStretch(1, 13);
    chart_->setManner({.hasMargin = !isTableWide});
    table_->setWhatsThis(describeMeans(quantity));
    fitRows();

    const QString warning = error_.isEmpty() ? limitNote(measurements_) : error_;
    note_->setColour(warning.isEmpty() ? &Theme::muted : &Theme::current);
    note_->setSizes(13, error_.isEmpty() ? 34 : 70);
    const QString remark =
        warning.isEmpty() ? tr("Means over %1 at each depth.").arg(describeSample()) : warning;
    note_->setText(
        (remark + ' ' + (quantity == Quantity::Time ? timingNote(experiment_->runs) : "")).trimmed());
    save_->setEnabled(!measurements_.empty());
    meter_->setVisible(work_.isBusy() || wasStopped_);
    meter_->refresh(wasStopped_);
}

void DepthView::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    halves_->setDirection(width() < theme().px(860) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    fitRows();
}

/// The rows fill the card once all have arrived.
void DepthView::fitRows() {
    const double rows = experiment_ ? static_cast<double>(experiment_->plan.depths.size()) : 1;
    const double rowHeight = std::clamp((table_->height() / theme().scale - 24) / rows - 0.5, 19.0, 34.0);
    table_->setSizes(table_->table().columns.size() > 5 || rowHeight < 23 ? 14 : 16, rowHeight);
}

void DepthView::plot(const QStringList& titles, Quantity quantity) {
    const ExperimentPlan& plan = experiment_->plan;
    const std::size_t runCount = titles.size();
    std::vector<Curve> curves;
    for (std::size_t run = 0; run < runCount; ++run) {
        curves.push_back({titles[static_cast<qsizetype>(run)], [run] { return theme().runPen(run); }});
    }
    Measurements rising = measurements_;
    std::ranges::stable_sort(rising, {}, &Measurement::depth);
    bool showsPublished = false;
    for (const Measurement& each : rising) {
        Curve& curve = curves[each.run];
        if (each.solved > 0) {
            curve.points << QPointF(each.depth,
                                    quantity == Quantity::Expanded ? each.meanExpanded : each.meanGenerated);
            if (each.limited > 0) {
                curve.marked << curve.points.last();
            }
        }
        if (const auto published = publishedFor(each, plan); published && quantity == Quantity::Generated) {
            curve.crosses << QPointF(each.depth, *published);
            showsPublished = true;
        }
    }
    chart_->setWhatsThis(describeMeans(quantity) +
                         (showsPublished ? ' ' + tr("Crosses: %1.").arg(plan.published.source) : QString()));
    chart_->setCurves(curves, std::ranges::max(plan.depths));
    QStringList title{quantity == Quantity::Expanded ? tr("Nodes expanded") : tr("Nodes generated")};
    if (showsPublished) {
        title << tr("crosses: %1").arg(plan.published.source);
    }
    if (!limitNote(measurements_).isEmpty()) {
        title << tr("rings: some hit a limit");
    }
    chartTitle_->setText(title.join("; "));
}

QString DepthView::describeSample() const {
    const std::uint64_t count = experiment_->plan.samples;
    return hasBoards() ? trn("%n board", "%n boards", count) : trn("%n start", "%n starts", count);
}

QString DepthView::describeMeans(Quantity quantity) const {
    QStringList sentences{
        tr("%1, over %2 at each depth, from seed %3.")
            .arg(titleOfMeans(quantity), describeSample(), QString::number(experiment_->plan.seed)),
        limitNote(measurements_), quantity == Quantity::Time ? timingNote(experiment_->runs) : QString()};
    if (std::cmp_less(measurements_.size(), experiment_->plan.depths.size() * experiment_->runs.size())) {
        sentences << tr("The experiment has not finished.");
    }
    return sentences.join(' ').simplified();
}

QString DepthView::csv() const {
    QStringList titles;
    for (const RunSpec& run : experiment_->runs) {
        titles << describeRun(run, *experiment_->problem) + " · " +
                      describeRules(resolveRules(run, *experiment_->problem));
    }
    const Table table =
        withCaptionColumn(experimentData(measurements_, titles, experiment_->plan),
                          describeSpace(*experiment_->problem) + ' ' +
                              (hasBoards() ? tr("Boards from seed %1.") : tr("Starts from seed %1."))
                                  .arg(experiment_->plan.seed));
    return spreadsheetMark + table.toCsv();
}

} // namespace searchlab
