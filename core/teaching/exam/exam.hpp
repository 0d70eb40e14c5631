#pragma once

#include "core/analysis/audit/ranges.hpp"
#include "core/teaching/exam/exam_question.hpp"
#include "core/teaching/print/worked_search.hpp"

// From a scene to marks:
//
//   ExamQuestion   a problem, its runs, and the parts that are asked
//   Exam           the same worked out: a Section for each part, with an Item for each answer
//   Block          its paper or its key, line by line, for PDF, LaTeX and learning systems alike
//   ItemMark       the credit and the feedback for what a student wrote
namespace searchlab {

/// What one answer is about. Each is a column in a table of answers.
enum class Asked {
    Order,
    Path,
    Trace,
    Frontier,
    Bounds,
    Admissible,
    Consistent,
    AdmissibleRange,
    ConsistentRange
};
inline constexpr int askedCount = static_cast<int>(Asked::ConsistentRange) + 1;

/// It is about the heuristic, and about no one run.
constexpr bool isAboutH(Asked asked) {
    return asked >= Asked::Admissible;
}

/// "order", "admissible_range"
QString columnOf(Asked asked);

/// One answer that is asked for.
struct Item {
    Asked asked = Asked::Order;
    std::size_t run = 0;
    double points = 0;
    QString name;    ///< what tells it from the others of its part: "A*", "admissible"
    QString answer;  ///< as it could be typed
    QString working; ///< why, where the answer does not tell

    std::vector<NodeView> frontier;
    std::uint64_t step = 0; ///< of that frontier
};

struct Section {
    PartKind kind = PartKind::Order;
    QString prompt;
    std::vector<Item> items;
};

/// A question with its answers worked out.
struct Exam {
    double points() const;
    /// Whether some search is too long to be done to its end.
    bool isCutShort() const;

    ExamQuestion question;
    QString task; ///< "Trace A* from Arad to Bucharest."
    QStringList runTitles;
    std::vector<WorkedSearch> searches; ///< by run

    ProblemPtr drawn;      ///< with the h that is in use, if there is one and the figure has room
    QStringList estimates; ///< the h that are not drawn
    EstimateFaults faults; ///< if a part asks for them
    Ranges ranges;         ///< likewise

    std::vector<Section> sections;
    QStringList warnings; ///< on what could not be asked
};

/// Throws an InputError if no part can be asked.
Exam makeExam(ExamQuestion question, std::size_t maxBytes = defaultMaxBytes, const Task& task = {});

/// The question itself, then seeded variants of it, all different as far as there are enough of them.
std::vector<Exam> examsWithVariants(const ExamQuestion& question, int count, std::uint64_t seed,
                                    std::size_t maxBytes = defaultMaxBytes, const Task& task = {});
inline constexpr int mostVariants = 200;

/// "S A G", or "Arad; Rimnicu Vilcea" where a name is more than a word.
QString typedList(const QStringList& names);
QStringList labelsOf(std::span<const State> states, const Problem& problem);
/// Its moves where they have names, and else its states.
QStringList stepsOfPath(const Result& result, const Problem& problem);

} // namespace searchlab
