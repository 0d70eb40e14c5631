#include "core/io/lesson/markdown.hpp"
#include "core/teaching/homework/homework.hpp"
#include "core/text/output.hpp"

#include <set>

namespace searchlab {
namespace {

QString optionsOfRun(const RunSpec& run) {
    QString text;
    const auto add = [&](const char* name, const auto& setting) {
        text += setting ? QString(",%1=%2").arg(name, nameOf(*setting)) : "";
    };
    text += run.weight != 1 ? ",weight=" + exactNumber(run.weight) : "";
    text += run.limit ? ",limit=" + exactNumber(*run.limit) : "";
    text += run.width ? ",width=" + QString::number(*run.width) : "";
    add("rules", run.preset != Preset::Aima ? std::optional(run.preset) : std::nullopt);
    add("goal-test", run.goalTest);
    add("ties", run.ties);
    add("order", run.order);
    add("duplicates", run.duplicates);
    return text;
}

Table answerTable(const Homework& homework, bool isKey) {
    std::set<Asked> asked{Asked::Order, Asked::Path};
    for (const Handout& handout : homework.handouts) {
        for (const Section& section : handout.exam.sections) {
            std::ranges::transform(section.items, std::inserter(asked, asked.end()), &Item::asked);
        }
    }
    Table table{{{"student"}, {"run"}}};
    for (const Asked each : asked) {
        table.columns.push_back({columnOf(each)});
    }
    for (const auto& [student, exam] : homework.handouts) {
        const qsizetype first = table.rows.size();
        for (const QString& label : runLabelsOf(exam.question)) {
            table.rows.emplace_back(QStringList{student.id, label}).resize(std::ssize(table.columns));
        }
        for (const Section& section : isKey ? exam.sections : std::vector<Section>()) {
            for (const Item& item : section.items) {
                table.rows[first + static_cast<qsizetype>(item.run)]
                          [2 + std::distance(asked.begin(), asked.find(item.asked))] =
                    item.asked == Asked::Trace ? exactNumber(item.points) : item.answer;
            }
        }
    }
    return table;
}

} // namespace

QStringList runLabelsOf(const ExamQuestion& question) {
    QStringList labels;
    for (const RunSpec& run : question.runs) {
        const bool namesHeuristic = usesHeuristic(run.algorithm) &&
                                    std::ranges::count(question.runs, run.algorithm, &RunSpec::algorithm) > 1;
        const QString label = nameOf(run.algorithm) +
                              (namesHeuristic ? ':' + heuristicOf(run, *question.problem).name : QString()) +
                              optionsOfRun(run);
        labels << (labels.contains(label) ? QString::number(labels.size() + 1) : label);
    }
    return labels;
}

QString nameInProblem(const Scene& scene) {
    return plainTextOfMarkdown(scene.speakerNotes).value_or(scene.speakerNotes);
}

NamedFiles tablesAndProblemsOf(const Homework& homework) {
    NamedFiles files{{"key.csv", answerTable(homework, true).toCsv().toUtf8()},
                     {"answers.csv", answerTable(homework, false).toCsv().toUtf8()}};
    for (const auto& [student, exam] : homework.handouts) {
        const ExamQuestion& own = exam.question;
        const Scene scene{.title = own.title,
                          .problem = own.problem,
                          .runs = own.runs,
                          .speakerNotes = markdownOfPlainText(student.name),
                          .parts = own.parts};
        const QString path = "problems/" + fileStemOf(student.id) + ".searchlab";
        files[path] = bytesOfTextFile(writeLesson({student.id, {scene}}), path);
    }
    return files;
}

} // namespace searchlab
