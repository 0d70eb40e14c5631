#include "ui/export/captions.hpp"

#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/teaching/print/trace.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/export/on_screen.hpp"
#include "ui/views/chart_data.hpp"

namespace searchlab {
namespace {

/// Each in full, with their rules once if they share them.
QString describeRuns(const std::vector<RunSpec>& runs, const Problem& problem) {
    QStringList names;
    QStringList headings;
    QStringList rules;
    for (const RunSpec& run : runs) {
        names << describeRun(run, problem);
        headings << headingOf(run, problem);
        rules << describeRules(resolveRules(run, problem));
    }
    return rules.count(rules.first()) == rules.size()
               ? tr("%1. %2.", "runs, and their rules").arg(names.join("; "), rules.first())
               : headings.join(' ');
}

} // namespace

QString describeProblem(const Problem& problem) {
    const ProblemDescription about = problem.description();
    return tr("%1, from %2 to %3.").arg(about.title, isolated(problem.label(problem.start())), about.goal);
}

QString describeSpace(const Problem& problem) {
    const ProblemDescription about = problem.description();
    return tr("%1, to the goal %2.").arg(about.title, about.goal);
}

QString captionOf(const Moment& moment, const Document& document) {
    if (!moment.snapshot) {
        return {};
    }
    return headingOf(document.run(), *moment.problem) + ' ' +
           tr("Step %1.").arg(formatCount(moment.snapshot->counters.steps));
}

QString captionOf(const QWidget& numbers, const OnScreen& shown) {
    const Document& document = shown.document;
    const std::optional<Job>& job = shown.player.job();
    const Problem& problem = job ? *job->problem : *document.problem();
    const bool isOfOneSearch = job.has_value();
    const bool isAudit = document.page() == Page::Heuristics || (document.page() == Page::Code && !job);
    QStringList sentences{numbers.whatsThis().isEmpty() ? numbers.accessibleName() + '.'
                                                        : numbers.whatsThis()};
    if (!isAudit) { // which is of heuristics, whatever the algorithm
        sentences << describeRuns(job                                ? job->runs
                                  : document.page() == Page::Compare ? document.runs()
                                                                     : std::vector{document.run()},
                                  problem);
    }
    sentences << (isOfOneSearch || document.page() == Page::Practice ? describeProblem(problem)
                                                                     : describeSpace(problem));
    if (isOfOneSearch && document.page() == Page::Compare &&
        dynamic_cast<const ChartData*>(&numbers) == nullptr) {
        sentences << timingNote(document.runs());
    }
    if (isOfOneSearch && !shown.player.isAtEnd()) {
        sentences << tr("Up to step %1, before the end.").arg(formatCount(shown.player.frame().step));
    }
    return sentences.join(' ').simplified();
}

Table withCaptionColumn(Table table, const QString& caption) {
    table.columns.push_back({"about"}); // not translated
    for (QStringList& row : table.rows) {
        row.resize(std::ssize(table.columns));
    }
    if (!table.rows.isEmpty()) {
        table.rows.first().last() = caption;
    }
    return table;
}

} // namespace searchlab
