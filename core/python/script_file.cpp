#include "core/python/script_file.hpp"

#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"
#include "core/text/web_page.hpp"

#include <QDir>
#include <QRegularExpression>

namespace searchlab {
namespace {

QString exampleFolder(const Problem& problem, ScriptRole role) {
    return role == ScriptRole::Search    ? ":/searches"
           : role == ScriptRole::Problem ? ":/problems"
                                         : QString(":/heuristics/") + problem.traits().pythonExamples;
}

Script builtInScript(const QString& path, const QString& name) {
    return {.name = name, .source = readTextFile(path), .isAllowed = true};
}

} // namespace

Script readScript(const QString& path, const QString& function) {
    const QFileInfo file(path);
    return {file.fileName(), readTextFile(path), function, file.absoluteFilePath(), true};
}

std::optional<Script> scriptNamed(const QString& name) {
    static const QRegularExpression form(R"(^(.*\.py)(?::([^:/\\]*))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(name.trimmed());
    return match.hasMatch() ? std::optional(readScript(match.captured(1), match.captured(2).trimmed()))
                            : std::nullopt;
}

RunSpec withScriptFile(RunSpec run) {
    if (const std::optional<Script> script = scriptNamed(run.heuristic)) {
        run.script = script;
        run.heuristic.clear();
    }
    return run;
}

QStringList functionsIn(const QString& source) {
    static const QRegularExpression definition(R"(^def\s+([^\W_]\w*)\s*\(\s*[^\s)])",
                                               QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : definition.globalMatch(source)) {
        names << match.captured(1);
    }
    return names;
}

QString likeliestFunction(const QStringList& functions, ScriptRole role) {
    const QStringList named = functions.filter(
        QRegularExpression(role == ScriptRole::Search ? "(?i)search|star|bfs|dfs|ucs|dijkstra|greedy"
                                                      : R"((?i)^h\d?$|heur|manhattan|misplaced|hamming)"));
    return (named.isEmpty() ? functions : named).last();
}

QStringList likelyFunctions(const QString& source) {
    const QStringList names = functionsIn(source);
    const bool needsNoChoice =
        names.size() < 2 || names.contains("heuristic") || names.contains("getHeuristic");
    return needsNoChoice ? QStringList{QString()} : names;
}

bool defines(const QString& source, const QString& name) {
    const QString word = QRegularExpression::escape(name.section('#', 0, 0).section('.', -1));
    return name.isEmpty() ||
           source.contains(QRegularExpression(
               QString(R"(\b(def|class|import|as)\s+%1\b|\b%1\s*(=[^=]|:)|import\b.*(\b%1\b|\*))").arg(word),
               QRegularExpression::UseUnicodePropertiesOption));
}

ScriptRole likelyRole(const QString& source) {
    static const QRegularExpression problem(
        R"(def\s+(getSuccessors|succAndCost|result|start_node)\s*\((?!.*\n\s+("""[^"]*"""\s+)?(util\.)?raise))");
    static const QRegularExpression search(
        R"((?i)def\s+\w*(search|a_?star|bfs|dfs|ucs|dijkstra|greedy)\w*\s*\(.*(graph|problem|adj))");
    static const QRegularExpression heuristic(
        R"((?i)def\s+(h\d?\b|\w*(heuristic|manhattan|misplaced|hamming)))");
    static const QRegularExpression moves(R"((?i)def\s+\w*(successors|neighbou?rs))");
    return source.contains(problem)                                ? ScriptRole::Problem
           : source.contains(search)                               ? ScriptRole::Search
           : source.contains(moves) && !source.contains(heuristic) ? ScriptRole::Problem
                                                                   : ScriptRole::Heuristic;
}

std::optional<Algorithm> likelyAlgorithm(const Script& search) {
    const std::vector<std::pair<Algorithm, QString>> names{{Algorithm::AStar, "a_?star"},
                                                           {Algorithm::Ucs, "ucs|uniform|dijkstra"},
                                                           {Algorithm::Greedy, "greedy|gbfs"},
                                                           {Algorithm::Bfs, "(?<!g)bfs|breadth"},
                                                           {Algorithm::Dfs, "dfs|depth_?first"}};
    std::vector<Algorithm> found;
    for (const auto& [algorithm, name] : names) {
        const QString text =
            search.function.isEmpty() ? search.source : "def " + search.function; // not translated
        if (text.contains(QRegularExpression(R"((?i)\bdef\s+[\w.]*()" + name + ')'))) {
            found.push_back(algorithm);
        }
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

Script starterScript(const Problem& problem, ScriptRole role) {
    const QString subject = role == ScriptRole::Search    ? "search"
                            : role == ScriptRole::Problem ? "problem"
                                                          : problem.kind();
    return builtInScript(exampleFolder(problem, role) + "/starter.py", "my_" + subject + ".py");
}

std::vector<Script> exampleScripts(const Problem& problem, ScriptRole role) {
    std::vector<Script> examples;
    // Those in a folder named after a kind suit only that kind.
    for (const QString& folder :
         {exampleFolder(problem, role), exampleFolder(problem, role) + '/' + problem.kind()}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (file.fileName() != "starter.py") {
                examples.push_back(builtInScript(file.filePath(), file.fileName()));
            }
        }
    }
    return examples;
}

QString consentWarning() {
    if (isInBrowser) {
        return tr("This lesson contains Python code. It cannot reach your computer’s files, but it could "
                  "read or change all that this site holds in your browser.");
    }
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
