#include "app/common/arguments.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/io/lesson/consent.hpp"
#include "core/io/lesson/link.hpp"
#include "core/io/problem_reader.hpp"
#include "core/io/python_kind.hpp"
#include "core/io/table.hpp"
#include "core/python/calling.hpp"
#include "core/python/script_file.hpp"
#include "core/python/script_problem.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace searchlab {
namespace {

template <class Value>
QString choices() {
    return namesOf<Value>().join(", ");
}

QStringList problemOptionNames() {
    QStringList names;
    for (const ProblemKind& kind : problemKinds()) {
        names << kind.options;
    }
    names.removeDuplicates();
    return names;
}

void refuseProblemOptions(const Options& options) {
    for (const QString& name : problemOptionNames()) {
        if (options.has(name)) {
            throw InputError(tr("A lesson brings its own problem, so --%1 does not apply.").arg(name));
        }
    }
}

/// A flag is for every run, so one that does not take it ignores it. If all do, that is a slip.
QStringList idleOptionWarnings(const Options& options, const std::vector<RunSpec>& runs) {
    QStringList warnings;
    const auto check = [&](const QString& name, auto setting, auto parameter) {
        const bool isGiven =
            (options.has(name) || options.has("run")) &&
            std::ranges::any_of(runs, [&](const RunSpec& run) { return (run.*setting).has_value(); });
        const auto takes = [&](const RunSpec& run) {
            return (rowOf(run.algorithm).takes.*parameter).has_value();
        };
        if (isGiven && std::ranges::none_of(runs, takes)) {
            warnings << tr("No algorithm here takes the option %1, so it changes nothing.").arg(name);
        }
    };
    check("limit", &RunSpec::limit, &Parameters::limit);
    check("width", &RunSpec::width, &Parameters::width);
    for (const char* name : {"weight", "ties", "goal-test", "duplicates"}) {
        if (options.has(name) &&
            std::ranges::all_of(runs, [](const RunSpec& run) { return run.search.has_value(); })) {
            warnings
                << tr("A search in Python has its own rules, so the option %1 changes nothing.").arg(name);
        }
    }
    return warnings;
}

/// Its algorithm is the one that its name suggests, unless one was named.
RunSpec withSearchFile(RunSpec run, const QString& file, bool namesAlgorithm) {
    const std::optional<Script> search = scriptNamed(file);
    if (!search) {
        throw InputError(tr("A search is FILE.py or FILE.py:FUNCTION, not “%1”.").arg(file));
    }
    run =
        withAlgorithm(run, namesAlgorithm ? run.algorithm : likelyAlgorithm(*search).value_or(run.algorithm));
    run.search = search;
    return run;
}

/// A lesson may name no file, so the option `search` is not among those that it shares with a run.
RunSpec runWithFiles(QString text, const RunSpec& defaults, QString search) {
    static const QRegularExpression option(R"(,\s*search\s*=([^,]*))");
    if (const auto match = option.match(text); match.hasMatch()) {
        search = match.captured(1);
    }
    const RunSpec run = withScriptFile(parseRun(text.remove(option), defaults));
    return search.isEmpty() ? run : withSearchFile(run, search, true);
}

QString indentedTable(const QList<QStringList>& rows) {
    QStringList lines = Table{{{""}, {""}}, rows}.toText().split('\n', Qt::SkipEmptyParts);
    return "  " + lines.join("\n  ") + '\n';
}

} // namespace

OptionHelp heuristicOption() {
    return {"heuristic", "H", tr("a name, or FILE.py[:FUNCTION]; the problem's usual one by default")};
}

OptionList stateFormOptions() {
    return {{"state-form", "F",
             tr("how a heuristic in Python gets a board: %1; found by trying by default")
                 .arg(stateFormNames().join(", "))},
            {"blank", "TEXT", tr("what stands for the blank there, such as _ or None")}};
}

void setStateForm(const Options& options, Script& script) {
    script.form = options.has("state-form") ? stateFormNamed(options.value("state-form")) : script.form;
    script.blank = options.value("blank", script.blank);
}

OptionHelp memoryOption() {
    return {"max-memory", "MB", tr("2048 by default")};
}

OptionHelp allowCodeOption() {
    return {"allow-code", "",
            tr("run the Python inside a lesson file with your rights, and submissions too if there is no "
               "sandbox")};
}

OptionHelp runOption() {
    return {"run", "R", tr("ALGORITHM[:HEURISTIC][,OPTION=VALUE]..., once for each run")};
}

OptionList searchOptions() {
    QStringList weighted;
    QStringList limits;
    QStringList widths;
    for (const AlgorithmRow& row : algorithms()) {
        const auto usually = [&](double value) {
            return tr("%1 in %2", "a default, in an algorithm").arg(formatCost(value), row.name);
        };
        if (row.takes.weight) {
            weighted << row.name;
        }
        if (row.takes.limit) {
            limits << usually(*row.takes.limit);
        }
        if (row.takes.width) {
            widths << usually(*row.takes.width);
        }
    }
    return {{"algorithm", "A", tr("%1; astar by default").arg(choices<Algorithm>())},
            heuristicOption(),
            {"search", "FILE",
             tr("FILE.py[:FUNCTION]: your own bfs, dfs, ucs, greedy or astar, in place of ours")},
            {"weight", "W", tr("f = g + W·h in %1; 1 by default").arg(joinWords(weighted))},
            {"limit", "L", tr("the bound on depth or on cost; by default %1").arg(joinWords(limits))},
            {"width", "K", tr("how many nodes stay on the frontier; by default %1").arg(joinWords(widths))},
            {"rules", "PRESET", tr("%1; the four settings below win over it").arg(choices<Preset>())},
            {"goal-test", "G", choices<GoalTest>()},
            {"ties", "T", choices<Ties>()},
            {"order", "O", choices<Order>()},
            {"duplicates", "D", choices<Duplicates>()},
            {"max-expanded", "N", tr("stop rather than expand more nodes")},
            {"max-seconds", "S", tr("stop after this much searching")},
            memoryOption(),
            {"threads", "N", tr("all cores by default; never changes a result")}};
}

QString describeOptions(const OptionList& options) {
    constexpr qsizetype descriptionWidth = 76;
    QList<QStringList> rows;
    for (const OptionHelp& option : options) {
        QString head = "--" + option.name + ' ' + option.valueName;
        for (const QString& line : wrapped(option.description, descriptionWidth)) {
            rows << QStringList{std::exchange(head, {}), line};
        }
    }
    return indentedTable(rows);
}

QString describeProblems() {
    QList<QStringList> rows;
    for (const ProblemKind& kind : problemKinds()) {
        rows << QStringList{kind.name, kind.usage};
    }
    rows << QStringList{"lesson", "FILE"};
    const QStringList notes{
        tr("A BOARD is typed (724506831, \"7 2 4 / 5 _ 6 / 8 3 1\"), a file, or a size such as 3x3."),
        tr("In place of a grid's FILE, maze, city or open [WIDTHxHEIGHT] [SEED] makes one."),
        tr("A FILE alone is told by its content. A link to a lesson, in quotes, opens too.")};
    return indentedTable(rows) + "  " + notes.join("\n  ") + '\n';
}

Arguments::Arguments(const QStringList& words, const OptionList& known) {
    OptionList all = known;
    for (const QString& name : problemOptionNames()) {
        all.push_back({name, name == "directed" ? "" : "VALUE"});
    }
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QStringList names;
    for (const OptionHelp& option : all) {
        parser.addOption({option.name, option.description, option.valueName});
        names << "--" + option.name;
    }
    if (!parser.parse(QStringList{"searchlab"} + words)) {
        if (const QStringList unknown = parser.unknownOptionNames(); !unknown.isEmpty()) {
            throw InputError(tr("There is no option --%1 here. Did you mean %2? --help lists them.")
                                 .arg(unknown[0], nearestName("--" + unknown[0], names)));
        }
        throw InputError(parser.errorText());
    }
    for (const OptionHelp& option : all) {
        if (parser.isSet(option.name)) {
            for (const QString& value :
                 option.valueName.isEmpty() ? QStringList{""} : parser.values(option.name)) {
                options_.add(option.name, value);
            }
        }
    }
    positionals_ = parser.positionalArguments();
}

Opened Arguments::openNamed() const {
    QStringList kinds{"lesson"};
    for (const ProblemKind& kind : problemKinds()) {
        kinds << kind.name;
    }
    if (positionals_.size() == 1 && !kinds.contains(positionals_[0]) &&
        (isLink(positionals_[0]) || positionals_[0].contains('.') || QFileInfo(positionals_[0]).isFile())) {
        Opened opened =
            isLink(positionals_[0]) ? openLink(positionals_[0]) : openFile(positionals_[0], {}, options_);
        if (opened.isLesson) {
            refuseProblemOptions(options_);
        }
        return opened;
    }
    const QString kind =
        kinds[indexOfName(positionals_.value(0, "romania"), kinds, tr("There is no problem “%1”."))];
    // A board typed without quotes arrives as many words.
    const QString subject = positionals_.mid(1).join(' ');
    if (kind != "lesson") {
        Warnings warnings;
        const ProblemPtr problem = readProblem(kind, subject, options_, warnings);
        return {{{}, {{.problem = problem, .runs = {RunSpec{}}}}, warnings.all()}};
    }
    refuseProblemOptions(options_);
    if (subject.isEmpty()) {
        throw InputError(tr("lesson needs a FILE."));
    }
    Lesson lesson = readLessonFile(subject);
    lesson.path = subject;
    return {lesson, true};
}

const Opened& Arguments::named() const {
    if (!named_) {
        named_ = openNamed();
    }
    return *named_;
}

Lesson Arguments::lesson() const {
    Lesson read = named().lesson;
    if (options_.has("allow-code")) {
        for (Scene& each : read.scenes) {
            allowScripts(each);
            loadProblem(each);
        }
    }
    Scene& scene = read.scenes[sceneIndex()];
    if (options_.has("run")) {
        const RunSpec defaults = readRun(options_);
        scene.runs.clear();
        for (const QString& text : options_.values("run")) {
            scene.runs.push_back(runWithFiles(text, defaults, options_.value("search")));
            readingAt(tr("Run “%1”").arg(text), [&] { checkRun(scene.runs.back(), *scene.problem); });
        }
    } else {
        for (RunSpec& run : scene.runs) {
            run = options_.has("heuristic") ? withScriptFile(readRun(options_, run)) : readRun(options_, run);
            if (options_.has("search")) {
                run = withSearchFile(run, options_.value("search"), options_.has("algorithm"));
            }
            checkRun(run, *scene.problem);
        }
    }
    for (RunSpec& run : scene.runs) {
        if (run.script) {
            setStateForm(options_, *run.script);
        }
    }
    if (options_.has("part")) {
        scene.parts = parseParts(options_.values("part"));
    }
    idleOptions_ = idleOptionWarnings(options_, scene.runs);
    return read;
}

Scene Arguments::scene() const {
    Scene shown = lesson().scenes[sceneIndex()];
    if (const std::vector<Script> scripts = scriptsAwaitingConsent({&shown, 1}); !scripts.empty()) {
        throw InputError(consentWarning() + ' ' + tr("Read it, and add --allow-code if you agree.") + "\n\n" +
                         listingOf(scripts));
    }
    if (const auto scripted = asScripted(shown.problem); scripted && scripted->space() == nullptr) {
        throw InputError(*scripted->whyUnsolvable());
    }
    return shown;
}

} // namespace searchlab
