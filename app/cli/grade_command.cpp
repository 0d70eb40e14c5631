#include "app/cli/audit_report.hpp"
#include "app/cli/command.hpp"
#include "app/cli/report.hpp"
#include "core/analysis/audit/findings.hpp"
#include "core/python/python_process.hpp"
#include "core/python/sandbox.hpp"
#include "core/python/script_file.hpp"
#include "core/teaching/grading/grading.hpp"
#include "core/teaching/homework/homework.hpp"
#include "core/text/format.hpp"
#include "core/text/text_file.hpp"

#include <QJsonArray>

namespace searchlab {
namespace {

/// By student, the fields that JSON has beside those of their row.
using Details = std::map<QString, QJsonObject>;

/// Each way of grading is chosen by an option, which the others need.
void checkGradeOptions(const Arguments& arguments) {
    const Options& options = arguments.options();
    if (std::ranges::count_if(QStringList{"homework", "heuristics", "searches"},
                              [&](const QString& name) { return options.has(name); }) != 1) {
        throw InputError(
            tr("grade needs one of --homework FOLDER, --heuristics FOLDER and --searches FOLDER."));
    }
    for (const auto& [option, needed] : {std::pair("homework", "answers"),
                                         {"answers", "homework"},
                                         {"searches", "algorithm"},
                                         {"algorithm", "searches"},
                                         {"same-as", "heuristics"}}) {
        if (options.has(option) && !options.has(needed)) {
            throw InputError(tr("--%1 goes with --%2.").arg(option, needed));
        }
    }
    if (options.has("heuristics") && !arguments.hasProblem()) {
        throw InputError(
            tr("Heuristics are for a problem, as in: searchlab-cli grade tiles 3x3 --heuristics FOLDER"));
    }
    if (options.has("homework") && arguments.hasProblem()) {
        throw InputError(tr("A homework has its own problems, so name none."));
    }
}

Gradebook gradeHomework(const Invocation& invocation, Details& details) {
    const Options& options = invocation.arguments.options();
    const std::map<QString, Scene> stored = readHomework(options.value("homework"));
    if (const std::vector<Script> scripts = codeInHomework(stored);
        !scripts.empty() && !options.has("allow-code")) {
        throw InputError(consentWarning() + ' ' + tr("Read it, and add --allow-code if you agree.") + "\n\n" +
                         listingOf(scripts));
    }
    const std::map<QString, Scene> problems = withCodeAllowed(stored, invocation.task);
    const QByteArray table = readFile(options.value("answers"));
    const Gradebook book = readingAt(options.value("answers"), [&] {
        return gradeAnswers(problems, table, invocation.arguments.limits(), invocation.task);
    });
    for (const GradeRow& row : book.rows) {
        for (const char* key : {"score", "points", "out_of"}) {
            const QString cell = book.cell(row, key);
            details[row.student][key] = cell.isEmpty() ? QJsonValue() : cell.toDouble();
        }
    }
    return book;
}

CodeGrading codeGradingOf(const Arguments& arguments, const QString& folderOption) {
    const Options& options = arguments.options();
    CodeGrading grading{options.value(folderOption), options.value("function")};
    grading.secondsEach = options.number("max-seconds", grading.secondsEach);
    grading.threads = arguments.limits().threads;
    setStateForm(options, grading.calledAs);
    PythonProcess::program();
    try {
        grading.sandbox = Sandbox::find();
    } catch (const InputError& error) {
        if (!options.has("allow-code")) {
            throw InputError(warningWithoutSandbox(error.message()) + ' ' +
                             tr("Add --allow-code if you agree."));
        }
    }
    return grading;
}

Gradebook gradeFolder(const Invocation& invocation, Details& details) {
    const Arguments& arguments = invocation.arguments;
    const Options& options = arguments.options();
    const Scene scene = arguments.scene();
    const CodeGrading grading = codeGradingOf(arguments, options.has("searches") ? "searches" : "heuristics");
    const bool isJson = invocation.format == Format::Json;
    Gradebook book;
    if (options.has("searches")) {
        book = gradeSearches(
            scene.runs.front(), arguments.hasProblem() ? scene.problem : nullptr, grading, invocation.task,
            [&](const QString& student, const SearchCheck& check) { details[student] = jsonOfCheck(check); });
    } else {
        std::optional<HeuristicEntry> model;
        if (options.has("same-as")) {
            model = heuristicOf(withScriptFile({.heuristic = options.value("same-as")}), *scene.problem);
        }
        const std::function report = [&](const QString& student, const AuditedCode& code) {
            const AuditReport full{.entry = {code.name},
                                   .audit = code.audit,
                                   .detour = code.detour,
                                   .model = model ? std::optional(Rival{*model, *code.model}) : std::nullopt};
            details[student] = withCalling(jsonOfReport(full), code.calling);
        };
        book = gradeHeuristics(scene.problem, model, grading, invocation.task, isJson ? report : nullptr);
    }
    for (const GradeRow& row : book.rows) {
        QJsonObject& fields = details[row.student];
        const bool isOk = book.cell(row, "status") == "ok";
        if (book.cell(row, "correct") == shortVerdict(false)) {
            fields["correct"] = false; // also where only a small graph shows it
        }
        fields["status"] = book.cell(row, "status");
        fields["error"] = isOk ? QJsonValue() : row.feedback;
        fields["file"] = book.cell(row, "file");
    }
    if (!grading.sandbox) {
        book.notes << tr("The code ran in no sandbox.");
    }
    return book;
}

QString describeClass(const Gradebook& book) {
    constexpr std::size_t mostMistakes = 10;
    Table common{{{tr("students"), true}, {tr("commonest mistakes")}}};
    for (const Gradebook::Tally& tally : book.mistakes()) {
        common.rows << QStringList{formatCount(tally.students), tally.mistake};
    }
    common.rows = common.rows.mid(0, mostMistakes);
    Table table = book.table();
    for (QStringList& row : table.rows) {
        // What students wrote must not steer the terminal.
        row.replaceInStrings(QRegularExpression(R"([\x00-\x1f\x7f-\x9f]+)"), " ");
    }
    return table.toText() + '\n' + book.summary() + '\n' +
           (common.rows.isEmpty() ? "" : '\n' + common.toText());
}

Answer runGrade(const Invocation& invocation) {
    checkGradeOptions(invocation.arguments);
    Details details;
    const Gradebook book =
        (invocation.arguments.options().has("homework") ? gradeHomework : gradeFolder)(invocation, details);
    QStringList remarks = book.notes;
    if (invocation.format == Format::Text) {
        return {describeClass(book), Done, remarks.join('\n')};
    }
    if (std::ranges::any_of(book.rows, &GradeRow::needsPerson)) {
        remarks << book.summary();
    }
    if (invocation.format == Format::Csv) {
        return {book.table().toCsv(), Done, remarks.join('\n')};
    }
    QJsonArray records;
    for (const GradeRow& row : book.rows) {
        QJsonObject record = details[row.student];
        record["student"] = row.student;
        record["feedback"] = row.feedback;
        record["flagged"] = row.needsPerson();
        records << record;
    }
    return {writeData(records, {}, Format::Json), Done, remarks.join('\n')};
}

} // namespace

Command gradeCommand() {
    return {"grade",
            tr("Mark a class: a table of answers to a homework, or a folder of heuristics or searches."),
            R"(grade --homework week3 --answers week3/answers.csv --format csv)",
            {{"homework", "FOLDER", tr("as searchlab --homework wrote it; needs no PROBLEM")},
             {"answers", "FILE", tr("its answers.csv, filled in")},
             {"heuristics", "FOLDER", tr("a file or a folder for each student, to be audited on PROBLEM")},
             {"same-as", "H", tr("the heuristic that they should equal")},
             {"searches", "FOLDER",
              tr("the same, to be checked on small graphs, and on PROBLEM if one is named")},
             {"algorithm", "A", tr("what they should be: bfs, dfs, ucs, greedy or astar")},
             {"function", "NAME", tr("the one to call in each file; the likeliest by default")},
             {"max-seconds", "S", tr("for each student's code; 120 by default")},
             {"threads", "N", tr("all cores by default; never changes a result")}},
            runGrade,
            false};
}

} // namespace searchlab
