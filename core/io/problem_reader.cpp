#include "core/io/problem_reader.hpp"

#include "core/io/json.hpp"
#include "core/io/problem_kinds.hpp"
#include "core/problems/classic/jugs.hpp"
#include "core/problems/classic/pancakes.hpp"
#include "core/problems/classic/river.hpp"
#include "core/problems/classic/uniform_tree.hpp"
#include "core/text/names.hpp"
#include "core/text/text_file.hpp"

namespace searchlab {
namespace {

/// `Plain::read` takes the subject and the goal.
template <class Plain>
ProblemPtr readPlain(const QString& subject, const Options& options, Warnings& /*warnings*/) {
    ProblemPtr problem = Plain::read({subject, options.value("goal")});
    if (!options.has("from")) {
        return problem;
    }
    return problem->withStart(
        readingAt(tr("The start"), [&] { return problem->stateNamed(options.value("from")); }));
}

} // namespace

const std::vector<ProblemKind>& problemKinds() {
    static const std::vector<ProblemKind> kinds{
        romaniaKind(),
        tilesKind(),
        twiddleKind(),
        graphKind(),
        gridKind(),
        {"jugs",
         tr("Water jugs"),
         R"(SIZES [--goal LITRES] [--from STATE])",
         "5,3",
         {"goal", "from"},
         readPlain<Jugs>},
        {"river",
         tr("River crossing"),
         R"(MISSIONARIES,CANNIBALS,SEATS [--from STATE])",
         "3,3,2",
         {"from"},
         readPlain<River>},
        {"pancakes", tr("Pancakes"), "STACK", "3,1,4,2", {}, readPlain<Pancakes>},
        {"tree",
         tr("Uniform tree"),
         R"(BRANCHING,DEPTH [--goal NODE] [--from NODE])",
         "3,3",
         {"goal", "from"},
         readPlain<UniformTree>},
        pythonKind(),
    };
    return kinds;
}

const ProblemKind& problemKindNamed(const QString& name) {
    QStringList names;
    for (const ProblemKind& kind : problemKinds()) {
        names << kind.name;
    }
    return problemKinds()[indexOfName(name, names, tr("There is no problem “%1”."))];
}

void refuseForeignOptions(const ProblemKind& kind, const Options& options) {
    for (const ProblemKind& other : problemKinds()) {
        for (const QString& option : other.options) {
            if (options.has(option) && !kind.options.contains(option)) {
                throw InputError(tr("The option %1 is for %2, not %3.").arg(option, other.name, kind.name));
            }
        }
    }
}

ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options,
                       Warnings& warnings) {
    const ProblemKind& chosen = problemKindNamed(kind);
    refuseForeignOptions(chosen, options);
    return chosen.read(subject, options, warnings);
}

ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options) {
    Warnings unheard;
    return readProblem(kind, subject, options, unheard);
}

ProblemText textOf(const Problem& problem) {
    const Instance instance = problem.instance();
    ProblemText text{instance.subject};
    if (!instance.goal.isEmpty()) {
        text.options.add("goal", instance.goal);
    }
    const auto kind = std::ranges::find(problemKinds(), problem.kind(), &ProblemKind::name);
    if (kind != problemKinds().end() && kind->isPlain() &&
        readProblem(kind->name, text.subject, text.options)->start() != problem.start()) {
        text.options.add("from", problem.text(problem.start()));
    }
    return text;
}

QString plainAsJson(const Problem& problem) {
    const auto [subject, options] = textOf(problem);
    JsonFields fields{{"kind", jsonString(problem.kind())}, {"subject", jsonString(subject)}};
    for (const QString& name : options.names()) {
        fields.emplace_back(name, jsonString(options.value(name)));
    }
    return jsonLine(fields);
}

ProblemPtr plainFromJson(const QJsonValue& value, const ProblemKind& kind) {
    const Options options = optionsOf(value, QStringList{"kind", "subject"} + kind.options);
    return readProblem(kind.name, options.values("subject").join(','), options);
}

QString problemAsJson(const Problem& problem) {
    return problemKindNamed(problem.kind()).formats.asJson(problem);
}

ProblemPtr problemFromJson(const QJsonValue& value) {
    const ProblemKind& kind = problemKindNamed(value["kind"].toString());
    return kind.formats.fromJson(value, kind);
}

std::vector<ProblemPtr> parsePlainStarts(const QString& text, const Problem& problem) {
    std::vector<ProblemPtr> starts;
    const QStringList lines = text.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const QString line = lines[index].section('#', 0, 0).trimmed(); !line.isEmpty()) {
            starts.push_back(problem.withStart(
                readingAt(lineNumbered(index + 1), [&] { return problem.stateNamed(line); })));
        }
    }
    if (starts.empty()) {
        throw InputError(tr("There is no state in it. Put one on each line."));
    }
    return starts;
}

std::vector<ProblemPtr> parseStarts(const QString& text, const Problem& problem) {
    const auto parse = problemKindNamed(problem.kind()).formats.parseStarts;
    if (parse == nullptr) {
        throw InputError(tr("A list of starts is for puzzles and grids, not %1.").arg(problem.kind()));
    }
    return parse(text, problem);
}

std::vector<ProblemPtr> readStarts(const QString& path, const Problem& problem) {
    const QString text = readTextFile(path);
    return readingAt(path, [&] { return parseStarts(text, problem); });
}

} // namespace searchlab
