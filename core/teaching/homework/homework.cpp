#include "core/teaching/homework/homework.hpp"

#include "core/engine/share_out.hpp"
#include "core/python/script_problem.hpp"
#include "core/teaching/kinds/story.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/variant.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/output.hpp"

#include <QCryptographicHash>
#include <QtEndian>

#include <set>

namespace searchlab {
namespace {

std::uint64_t seedOfStudent(std::uint64_t seed, const QString& id) {
    const QByteArray hash = QCryptographicHash::hash(QByteArray::number(qulonglong{seed}) + ' ' + id.toUtf8(),
                                                     QCryptographicHash::Sha256);
    return qFromBigEndian<quint64>(hash.data());
}

QStringList warningsOn(const Homework& homework, const ExamQuestion& model, const Task& task) {
    const Story story = storyOf(*model.problem, model.runs, task);
    const auto hasSameOutcomes = [&](const ExamQuestion& own) {
        return std::ranges::equal(story.searches, storyOf(*own.problem, own.runs, task).searches,
                                  [](const Story::Search& a, const Story::Search& b) {
                                      return a.status == b.status && a.goesWrong == b.goesWrong;
                                  });
    };
    std::size_t unlike = 0;
    std::map<QString, std::size_t> sharers;
    QStringList warnings;
    for (const Handout& handout : homework.handouts) {
        const ExamQuestion& own = handout.exam.question;
        unlike += hasSameOutcomes(own) ? 0 : 1;
        ++sharers[writeLesson({{}, {{.problem = own.problem, .runs = own.runs}}})];
        warnings << handout.exam.warnings;
    }
    if (sharers.size() < homework.handouts.size()) {
        warnings << tr("There are only %1 different problems for the %2 students. A graph of your own, of up "
                       "to 40 "
                       "nodes, has enough for all.")
                        .arg(formatCount(sharers.size()), formatCount(homework.handouts.size()));
    }
    if (unlike > 0) {
        warnings << trn("In %n variant, other searches go wrong than in your own problem.",
                        "In %n variants, other searches go wrong than in your own problem.", unlike);
    }
    return warnings;
}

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

QString Handout::addressee() const {
    return student.name.isEmpty() ? student.id : isolated(student.name) + " (" + isolated(student.id) + ')';
}

Homework makeHomework(const ExamQuestion& question, const std::vector<Student>& roster, std::uint64_t seed,
                      const Limits& limits, const Task& task) {
    Homework homework{std::vector<Handout>(roster.size()),
                      makeExam(question, limits.maxBytes, task).warnings};
    const auto [standIn, runs] = TeachingKit::of(*question.problem)->standInForClass(question.runs, task);
    const Variant model = standIn ? Variant{standIn, runs} : Variant{question.problem, question.runs};
    // A problem in Python numbers its states as it meets them, which threads would leave to chance.
    shareOut(roster.size(), asScripted(question.problem) ? 1 : limits.threads, tr("Making variants"), task,
             [&](std::size_t index, const Task& quietly) {
                 Random random(seedOfStudent(seed, roster[index].id));
                 const Variant own = variantOf(model, random, quietly, limits.maxBytes);
                 homework.handouts[index] = {
                     roster[index],
                     makeExam(variedQuestion(question, own.problem, own.runs), limits.maxBytes, quietly)};
             });
    (homework.warnings << warningsOn(homework, question, task)).removeDuplicates();
    return homework;
}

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

NamedFiles tablesAndProblemsOf(const Homework& homework) {
    NamedFiles files{{"key.csv", answerTable(homework, true).toCsv().toUtf8()},
                     {"answers.csv", answerTable(homework, false).toCsv().toUtf8()}};
    for (const auto& [student, exam] : homework.handouts) {
        const ExamQuestion& own = exam.question;
        const Scene scene{.title = own.title, .problem = own.problem, .runs = own.runs, .parts = own.parts};
        const QString path = "problems/" + fileStemOf(student.id) + ".searchlab";
        files[path] = bytesOfTextFile(writeLesson({student.id, {scene}}), path);
    }
    return files;
}

} // namespace searchlab
