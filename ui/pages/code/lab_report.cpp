#include "ui/pages/code/lab_report.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/playback/timeline.hpp"
#include "core/python/script_problem.hpp"
#include "core/teaching/check/search_check.hpp"
#include "core/text/format.hpp"
#include "ui/export/captions.hpp"
#include "ui/export/paper.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/pages/heuristics/density_plot.hpp"
#include "ui/pages/heuristics/verdict_card.hpp"
#include "ui/views/charts/bar_chart.hpp"
#include "ui/views/charts/line_chart.hpp"

namespace searchlab {
namespace {

constexpr double mostSecondsOfRun = 20;

/// One script, and what was found of it.
struct Chapter {
    QString title;
    Script script;
    QString verdict;
    QStringList paragraphs;
    std::function<Figure()> figure; ///< made on the GUI thread
};

struct Race {
    QStringList titles;
    QStringList numbers;
    QStringList settings;
    std::vector<RunSpec> runs;
    std::vector<Outcome> outcomes;
    std::vector<QList<QPointF>> frontiers;
    std::optional<double> shortest;
};

Chapter chapterOfProblem(const ScriptProblem& problem) {
    const bool runs = problem.space() != nullptr && !problem.fault();
    return {tr("Problem: %1").arg(problem.script().title()),
            problem.script(),
            runs ? tr("It runs") : tr("It does not run"),
            {runs              ? describeLoaded(problem)
             : problem.fault() ? problem.fault()->message()
                               : *problem.whyUnsolvable()}};
}

Chapter chapterOfHeuristic(const ProblemPtr& problem, const RunSpec& run, const Limits& limits,
                           const Task& task) {
    const Survey survey = surveyHeuristic(problem, run, {}, task, {}, limits.maxBytes);
    Chapter chapter{
        tr("Heuristic: %1").arg(run.script->title()), *run.script, tr("No verdict"), {survey.error}};
    if (survey.audit) {
        const Verdict admissible = admissibilityOf(*survey.audit);
        const Verdict consistent = consistencyOf(*survey.audit);
        chapter.verdict = admissible.headline + ". " + consistent.headline + '.';
        chapter.paragraphs
            << admissible.reason + ' ' + consistent.reason << notesOnScript(survey)
            << tr("Estimate against true distance, on %1").arg(describeCensus(*survey.census)) + '.';
        chapter.figure = [density = survey.density, problem] {
            const auto plot = std::make_shared<DensityPlot>();
            plot->setDensity(density, problem);
            return figureOfWidget(plot, {560, 340});
        };
    }
    return chapter;
}

Chapter chapterOfSearch(const ProblemPtr& problem, const RunSpec& run, const Limits& limits,
                        const Task& task) {
    Chapter chapter{tr("Search: %1").arg(run.search->title()), *run.search, tr("No verdict")};
    try {
        const SearchCheck check =
            checkSearch(run, problem->whyUnsolvable() ? nullptr : problem, true, limits, task);
        chapter.verdict = headlineOfHunt(check);
        chapter.paragraphs
            << (check.hunt->counterexample ? sentencesOfHunt(check) : check.hunt->notes).join(' ');
        if (const auto& found = check.hunt->counterexample) {
            chapter.paragraphs << explainRuling(found->ruling, found->trial, run.algorithm);
            const auto timeline =
                Timeline::open(found->trial.problem, {.algorithm = run.algorithm, .search = run.search},
                               {.maxExpanded = found->ruling.step, .maxSeconds = 1}, task);
            chapter.figure =
                [moment = Moment{found->trial.problem,
                                 std::make_shared<Snapshot>(timeline->snapshot(found->ruling.step))}] {
                    return problemFigure(moment);
                };
        } else if (check.onProblem) {
            chapter.paragraphs << describeOnProblem(check, run);
        }
    } catch (const InputError& error) {
        chapter.paragraphs << error.message();
    }
    return chapter;
}

Race raceOf(const Scene& scene, const Limits& limits, const Task& task) {
    Race race;
    const QStringList titles = distinguishRuns(scene.runs, *scene.problem);
    for (const RunSpec& run : scene.runs) {
        const QString& title = titles[race.settings.size()];
        const QString number = QString::number(race.settings.size() + 1);
        race.settings << atPlace(tr("Run %1").arg(number),
                                 describeRun(run, *scene.problem) + ". " +
                                     describeRules(resolveRules(run, *scene.problem)) + '.');
        try {
            const auto timeline = Timeline::open(scene.problem, run, limits, task);
            while (!timeline->canShow(unlimited)) {
                task.report(tr("Running %1").arg(title));
                timeline->approach(unlimited);
            }
            const Snapshot last = timeline->snapshot(unlimited, {.listRows = 0, .treeNodes = 0});
            QList<QPointF>& frontier = race.frontiers.emplace_back();
            for (const SeriesPoint& point : last.series) {
                frontier << QPointF(static_cast<double>(point.step), static_cast<double>(point.frontier));
            }
            race.titles << title;
            race.numbers << number;
            race.runs.push_back(run);
            race.outcomes.push_back(*last.outcome);
        } catch (const InputError& error) {
            race.settings.last() += ' ' + tr("It did not run.") + ' ' + error.message().section('\n', 0, 0);
        }
    }
    race.shortest = shortestCostAmong(race.outcomes, *scene.problem, task, limits.maxBytes);
    return race;
}

void addRace(Paper& paper, const Race& race) {
    paper.addText(tr("The runs side by side"), 17, QFont::DemiBold);
    for (const QString& setting : race.settings) {
        paper.addText(setting, 12);
    }
    if (race.runs.empty()) {
        return;
    }
    paper.addGap(4);
    paper.addTable(comparisonTable(race.numbers, race.runs, race.outcomes, race.shortest));
    paper.addText(timingNote(race.runs), 12);
    std::vector<BarChart::Bar> bars;
    std::vector<Curve> curves;
    for (std::size_t run = 0; run < race.runs.size(); ++run) {
        const QString& title = race.titles[static_cast<qsizetype>(run)];
        bars.push_back({title, static_cast<double>(race.outcomes[run].result.counters.expanded)});
        curves.push_back({title, [run] { return theme().runPen(run); }, race.frontiers[run]});
    }
    const auto expanded = std::make_shared<BarChart>(tr("Nodes expanded"));
    const auto frontier = std::make_shared<LineChart>(tr("Chart of frontier size"), QT_TR_NOOP("step"),
                                                      QT_TR_NOOP("nodes waiting"));
    expanded->setBars(bars);
    frontier->setCurves(curves);
    paper.addFigure(captioned(figureOfWidget(expanded, {660, 20 + 34 * static_cast<int>(bars.size())}),
                              tr("Nodes expanded")),
                    300);
    paper.addFigure(captioned(figureOfWidget(frontier, {660, 240}), tr("Frontier size")), 320);
}

void printReport(PdfFile& pdf, const QString& subject, const std::vector<Chapter>& chapters,
                 const Race& race) {
    Paper paper;
    paper.addText(tr("Lab report"), 24, QFont::DemiBold);
    paper.addText(tr("Name:  %1").arg(QString(48, '_')));
    paper.addText(subject);
    for (const Chapter& chapter : chapters) {
        paper.addGap(10);
        paper.addText(chapter.title, 17, QFont::DemiBold);
        paper.addText(chapter.verdict, 14, QFont::DemiBold);
        for (const QString& line : chapter.paragraphs.join('\n').split('\n')) {
            paper.addText(line, 12);
        }
        if (chapter.figure) {
            paper.addFigure(chapter.figure(), 280);
        }
    }
    paper.addGap(10);
    addRace(paper, race);
    QStringList printed;
    for (const Chapter& chapter : chapters) {
        if (!printed.contains(chapter.script.source)) {
            printed << chapter.script.source;
            paper.heightLeft() < 200 ? paper.startPage() : paper.addGap(10);
            paper.addText(chapter.script.name, 17, QFont::DemiBold);
            paper.addCode(listingOf({chapter.script}).section('\n', 1));
        }
    }
    paper.printTo(pdf);
}

} // namespace

ExportWork exportLabReport(const Document& document) {
    const Scene& scene = document.scene();
    if (!asScripted(scene.problem) &&
        std::ranges::none_of(scene.runs, [](const RunSpec& run) { return run.script || run.search; })) {
        throw InputError(tr("A lab report is on your own code. First run some on the page “Your code”."));
    }
    Limits limits = document.limits();
    limits.maxSeconds = std::min(limits.maxSeconds, mostSecondsOfRun);
    return [scene, limits](const Task& task) {
        std::vector<Chapter> chapters;
        const auto isNew = [&](const std::optional<Script>& script) {
            return script && std::ranges::count(chapters, *script, &Chapter::script) == 0;
        };
        if (const auto scripted = asScripted(scene.problem)) {
            chapters.push_back(chapterOfProblem(*scripted));
        }
        for (const RunSpec& run : scene.runs) {
            if (isNew(run.script)) {
                chapters.push_back(chapterOfHeuristic(scene.problem, run, limits, task));
            }
            if (isNew(run.search)) {
                chapters.push_back(chapterOfSearch(scene.problem, run, limits, task));
            }
        }
        return pdfInParts(Paper::a4, 1,
                          [subject = describeProblem(*scene.problem), chapters,
                           race = raceOf(scene, limits, task)](PdfFile& pdf, std::size_t /*part*/) {
                              printReport(pdf, subject, chapters, race);
                          });
    };
}

} // namespace searchlab
