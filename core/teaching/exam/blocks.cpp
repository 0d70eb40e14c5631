#include "core/teaching/exam/blocks.hpp"

#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narrator.hpp"

namespace searchlab {
namespace {

using Kind = Block::Kind;

QString pointsInWords(double points) {
    return points == 1 ? tr("1 point") : tr("%1 points").arg(formatCost(points));
}

/// What holds for all searches stands once.
std::vector<Block> ruleBlocks(const Exam& exam) {
    std::vector<Block> blocks;
    if (const ProblemDescription description = exam.question.problem->description();
        !description.rules.isEmpty()) {
        blocks.push_back({Kind::Rule, description.title + ". " + description.rules});
    }
    const auto isCommon = [&](const QString& rule) {
        return std::ranges::all_of(exam.searches,
                                   [&](const WorkedSearch& search) { return search.rules.contains(rule); });
    };
    for (const QString& rule : exam.searches.front().rules) {
        if (isCommon(rule)) {
            blocks.push_back({Kind::Rule, rule});
        }
    }
    for (qsizetype run = 0; run < exam.runTitles.size(); ++run) {
        const WorkedSearch& search = exam.searches[run];
        QStringList own = search.rules;
        own.removeIf(isCommon);
        own << search.backwardH;
        if (isLimit(search.result.status)) {
            own << tr("Stop after %1 expansions.").arg(mostWorkedSteps);
        }
        if (const QString rules = joinSentences(own); !rules.isEmpty()) {
            blocks.push_back({Kind::Rule, exam.runTitles[run] + " – " + rules});
        }
    }
    return blocks;
}

QString printedAnswer(const Item& item, const Exam& exam) {
    const Problem& problem = *exam.question.problem;
    const WorkedSearch& search = exam.searches[item.run];
    if (item.asked == Asked::Order) {
        const QStringList names = isolated(labelsOf(search.order, problem));
        return names.join(names.filter(",").isEmpty() ? ", " : "; ");
    }
    const bool isPath = item.asked == Asked::Path && !search.result.path.empty();
    return isPath ? isolated(stepsOfPath(search.result, problem)).join(" → ") : item.answer;
}

Table answersTo(const Section& section, const Exam& exam) {
    const bool hasCost = section.kind == PartKind::Path;
    Table table{{{isAboutH(section.kind) ? "h" : tr("search")}}};
    if (hasCost) {
        table.columns.push_back({tr("cost"), true});
    }
    table.columns.push_back({hasCost ? tr("path") : tr("answer")});
    for (const Item& item : section.items) {
        const Result& result = exam.searches[item.run].result;
        QStringList& row = table.rows.emplace_back(QStringList{item.name});
        if (hasCost) {
            row << (result.path.empty() ? "" : formatCost(result.cost));
        }
        const QString answer = printedAnswer(item, exam);
        row << (item.working.isEmpty() ? answer : answer + ". " + item.working);
    }
    return table;
}

Block formFor(const Table& filled, const QStringList& firstCells) {
    Block form{.kind = Kind::Form, .table = {filled.columns}, .filled = filled};
    for (const QString& cell : firstCells) {
        form.table.rows.emplace_back(QStringList{cell}).resize(std::ssize(filled.columns));
    }
    return form;
}

/// All rows get the room of the longest answer, so that none gives its own length away.
Block withRoomFor(const Section& section, Block form) {
    constexpr int lettersInLine = 60;
    for (const Item& item : section.items) {
        form.lines =
            std::max(form.lines, std::min(12, 1 + static_cast<int>(item.answer.size()) / lettersInLine));
    }
    return form;
}

void addTrace(const Item& item, const Exam& exam, Copy copy, std::vector<Block>& blocks) {
    const WorkedSearch& search = exam.searches[item.run];
    const Trace& trace = search.trace;
    if (copy == Copy::Key) {
        blocks.push_back({Kind::Text, trace.heading});
        blocks.push_back({.kind = Kind::Table, .table = trace.table});
        blocks.push_back({Kind::Text, trace.ending});
        if (!search.lastStep->tree.empty()) {
            blocks.push_back(
                {.kind = Kind::Tree, .text = tr("Search tree of %1").arg(item.name), .run = item.run});
        }
        return;
    }
    blocks.push_back({Kind::Text, trace.isCutShort
                                      ? tr("%1: stop after step %2.").arg(item.name).arg(mostWorkedSteps)
                                      : item.name});
    // There are rows to spare, so that their number does not give the answer away.
    const qsizetype needed = trace.table.rows.size();
    QStringList steps;
    while (steps.size() < (trace.isCutShort ? needed : (needed + 1) / 5 * 5 + 5)) {
        steps << QString::number(steps.size());
    }
    blocks.push_back(formFor(trace.table, steps));
}

} // namespace

std::vector<Block> settingOf(const Exam& exam) {
    std::vector<Block> blocks{{Kind::Lead, exam.task}, {Kind::Figure}};
    for (const QString& estimates : exam.estimates) {
        blocks.push_back({Kind::Text, estimates});
    }
    std::ranges::move(ruleBlocks(exam), std::back_inserter(blocks));
    return blocks;
}

QString leadOf(const Exam& exam, std::size_t section) {
    const std::vector<Item>& items = exam.sections[section].items;
    const QString points = pointsInWords(items.front().points);
    return QString("(%1) %2 [%3]")
        .arg(QChar('a' + static_cast<int>(section)), exam.sections[section].prompt,
             items.size() > 1 ? tr("%1 each").arg(points).replace(' ', QChar::Nbsp)
                              : QString(points).replace(' ', QChar::Nbsp));
}

std::vector<Block> blocksOf(const Exam& exam, Copy copy, const QString& student) {
    const QString& title = exam.question.title;
    const QString total = pointsInWords(exam.points());
    std::vector<Block> blocks{
        {Kind::Title, copy == Copy::Key ? tr("Key: %1").arg(title) : title},
        {Kind::Text, !student.isEmpty()  ? tr("For %1. %2 in all.").arg(isolated(student), total)
                     : copy == Copy::Key ? tr("%1 in all.").arg(total)
                                         : tr("Name:  %1    %2 in all.").arg(QString(40, '_'), total)}};
    // A key needs no rules, and with a trace and its tree no figure.
    const bool hasTrace = std::ranges::count(exam.sections, PartKind::Trace, &Section::kind) > 0;
    std::ranges::copy_if(settingOf(exam), std::back_inserter(blocks), [&](const Block& block) {
        return copy == Copy::Paper || (hasTrace ? block.kind == Kind::Lead : block.kind != Kind::Rule);
    });
    for (std::size_t index = 0; index < exam.sections.size(); ++index) {
        const Section& section = exam.sections[index];
        blocks.push_back({Kind::Lead, leadOf(exam, index)});
        if (section.kind == PartKind::Trace) {
            for (const Item& item : section.items) {
                addTrace(item, exam, copy, blocks);
            }
            continue;
        }
        const Table answers = answersTo(section, exam);
        QStringList names;
        std::ranges::transform(section.items, std::back_inserter(names), &Item::name);
        blocks.push_back(copy == Copy::Key ? Block{.kind = Kind::Table, .table = answers}
                                           : withRoomFor(section, formFor(answers, names)));
    }
    return blocks;
}

} // namespace searchlab
