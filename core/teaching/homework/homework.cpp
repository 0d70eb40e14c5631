#include "core/teaching/homework/homework.hpp"

#include "core/engine/share_out.hpp"
#include "core/python/script_problem.hpp"
#include "core/teaching/kinds/story.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/variant.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"

#include <QCryptographicHash>
#include <QtEndian>

namespace searchlab {
namespace {

std::uint64_t seedOfStudent(std::uint64_t seed, const QString& id) {
    const QByteArray hash = QCryptographicHash::hash(QByteArray::number(qulonglong{seed}) + ' ' + id.toUtf8(),
                                                     QCryptographicHash::Sha256);
    return qFromBigEndian<quint64>(hash.data());
}

constexpr int mostTries = 10;

/// "None" is an easier answer than a range.
bool asksAlike(const Exam& variant, const Exam& model) {
    return variant.ranges.consistent.isEmpty() == model.ranges.consistent.isEmpty();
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
        warnings << trn("Some students share a problem, since there is only %n like yours.",
                        "Some students share a problem, since only %n like yours came up.", sharers.size());
    }
    const auto hasTwins = [](const std::vector<RunSpec>& runs) {
        return std::ranges::any_of(runs,
                                   [&](const RunSpec& run) { return std::ranges::count(runs, run) > 1; });
    };
    if (hasTwins(homework.handouts.front().exam.question.runs)) {
        warnings << tr("Two runs are the same in the variants, which have only one table of estimates.");
    }
    if (unlike > 0) {
        warnings << trn("In %n variant, other searches go wrong than in your own problem.",
                        "In %n variants, other searches go wrong than in your own problem.", unlike);
    }
    return warnings;
}

} // namespace

QString Handout::addressee() const {
    return student.name.isEmpty() ? student.id : isolated(student.name) + " (" + isolated(student.id) + ')';
}

Homework makeHomework(const ExamQuestion& question, const std::vector<Student>& roster, std::uint64_t seed,
                      const Limits& limits, const Task& task) {
    const Exam lecturers = makeExam(question, limits.maxBytes, task);
    Homework homework{std::vector<Handout>(roster.size()), lecturers.warnings};
    const auto [standIn, runs] = TeachingKit::of(*question.problem)->standInForClass(question.runs, task);
    const Variant model = standIn ? Variant{standIn, runs} : Variant{question.problem, question.runs};
    // A problem in Python numbers its states as it meets them, which threads would leave to chance.
    shareOut(
        roster.size(), asScripted(question.problem) ? 1 : limits.threads, tr("Making variants"), task,
        [&](std::size_t index, const Task& quietly) {
            Random random(seedOfStudent(seed, roster[index].id));
            Exam& exam = (homework.handouts[index] = {roster[index]}).exam;
            for (int tried = 0; tried == 0 || (tried < mostTries && !asksAlike(exam, lecturers)); ++tried) {
                const Variant own = variantForOneOfMany(model, random, quietly, limits.maxBytes);
                exam = makeExam(variedQuestion(question, own.problem, own.runs), limits.maxBytes, quietly);
            }
        });
    (homework.warnings << warningsOn(homework, question, task)).removeDuplicates();
    return homework;
}

} // namespace searchlab
