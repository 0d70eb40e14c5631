#include "core/python/script_file.hpp"

#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"

#include <QDir>
#include <QRegularExpression>

namespace searchlab {
namespace {

QString exampleFolder(const Problem& problem) {
    return QString(":/heuristics/") + problem.traits().pythonExamples;
}

Script builtInScript(const QString& path, const QString& name) {
    return {.name = name, .source = readTextFile(path), .isAllowed = true};
}

} // namespace

Script readScript(const QString& path, const QString& function) {
    const QFileInfo file(path);
    return {file.fileName(), readTextFile(path), function, file.absoluteFilePath(), true};
}

RunSpec withScriptFile(RunSpec run) {
    static const QRegularExpression form(R"(^(.*\.py)(?::([^:/\\]*))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (const auto match = form.match(run.heuristic.trimmed()); match.hasMatch()) {
        run.script = readScript(match.captured(1), match.captured(2).trimmed());
        run.heuristic.clear();
    }
    return run;
}

QStringList likelyFunctions(const QString& source) {
    static const QRegularExpression definition(R"(^def\s+([^\W_]\w*)\s*\(\s*[^\s)])",
                                               QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : definition.globalMatch(source)) {
        names << match.captured(1);
    }
    const bool needsNoChoice =
        names.size() < 2 || names.contains("heuristic") || names.contains("getHeuristic");
    return needsNoChoice ? QStringList{QString()} : names;
}

Script starterScript(const Problem& problem) {
    return builtInScript(exampleFolder(problem) + "/starter.py", "my_" + problem.kind() + ".py");
}

std::vector<Script> exampleScripts(const Problem& problem) {
    std::vector<Script> examples;
    // Those in a folder named after a kind suit only that kind.
    for (const QString& folder : {exampleFolder(problem), exampleFolder(problem) + '/' + problem.kind()}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (file.fileName() != "starter.py") {
                examples.push_back(builtInScript(file.filePath(), file.fileName()));
            }
        }
    }
    return examples;
}

std::vector<Script> scriptsAwaitingConsent(const std::vector<RunSpec>& runs) {
    std::vector<Script> scripts;
    for (const RunSpec& run : runs) {
        if (run.script && !run.script->isAllowed &&
            std::ranges::find(scripts, run.script->source, &Script::source) == scripts.end()) {
            scripts.push_back(*run.script);
        }
    }
    return scripts;
}

void allowScripts(std::vector<RunSpec>& runs) {
    for (RunSpec& run : runs) {
        if (run.script) {
            run.script->isAllowed = true;
        }
    }
}

QString consentWarning() {
    return tr(
        "This lesson contains Python code. It would run with your rights: it could read, change or delete "
        "your files and use the network, like any program that you start.");
}

QString listingOf(const std::vector<Script>& scripts) {
    static const QRegularExpression hidden(R"((?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}])");
    QStringList parts;
    for (const Script& script : scripts) {
        parts << "# " + script.name.simplified() + '\n' + script.source;
    }
    // Python takes a carriage return for the end of a line, and so of a comment.
    return parts.join("\n\n").replace("\r\n", "\n").replace('\r', '\n').replace(hidden, "\uFFFD");
}

} // namespace searchlab
