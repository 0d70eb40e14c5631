#include "core/io/python_kind.hpp"

#include "core/io/json.hpp"
#include "core/io/problem_kinds.hpp"
#include "core/python/calling.hpp"
#include "core/python/script_file.hpp"
#include "core/python/script_problem.hpp"
#include "core/text/names.hpp"
#include "core/text/numbers.hpp"

#include <QFileInfo>

namespace searchlab {
namespace {

/// The subject is a file that the user named.
ProblemPtr readPython(const QString& subject, const Options& options, Warnings& warnings) {
    std::optional<Script> script = scriptNamed(subject);
    if (!script) {
        throw InputError(tr("python needs a FILE.py, as in: python vacuum.py"));
    }
    if (script->path.startsWith(':')) {
        script->path.clear(); // one of the examples
    }
    const auto problem = ScriptProblem(*script).loaded();
    if (problem->space() == nullptr) {
        throw ScriptError(*problem->fault());
    }
    if (const QStringList names = problem->space()->names(); names.size() > 1 && script->function.isEmpty()) {
        warnings.add(tr("%1 makes several problems, and the first is used: %2. For another, write %1:%3.")
                         .arg(script->name, names[0], names[1]));
    }
    for (const QString& doubt : doubtsOn(*problem)) {
        warnings.add(doubt);
    }
    return !options.has("from") ? problem : problem->withStart(readingAt(tr("The start"), [&] {
        return problem->stateNamed(options.value("from"));
    }));
}

ProblemPtr pythonFromJson(const QJsonValue& value, const ProblemKind& /*kind*/) {
    const QJsonObject object = checkedObject(value, {"kind", "script", "route"});
    std::vector<int> route;
    for (const QString& choice : object["route"].toString().split(' ', Qt::SkipEmptyParts)) {
        route.push_back(choice.toInt());
    }
    return std::make_shared<ScriptProblem>(
        readingAt("script", [&] { return scriptFromJson(object["script"]); }), route);
}

QString pythonAsJson(const Problem& problem) {
    const auto& scripted = dynamic_cast<const ScriptProblem&>(problem);
    const std::vector<int> route = scripted.route();
    return jsonObject({{"kind", jsonString(problem.kind())},
                       {"route", route.empty() ? QString() : jsonString(joinNumbers(route, " "))},
                       {"script", scriptAsJson(scripted.script())}});
}

QString pythonAsText(const Problem& problem, GraphFormat /*format*/) {
    return dynamic_cast<const ScriptProblem&>(problem).script().source;
}

} // namespace

ProblemKind pythonKind() {
    return {"python",
            tr("Python"),
            R"(FILE.py[:NAME] [--from STATE])",
            ":/problems/vacuum_world.py",
            {"from"},
            readPython,
            {.fromJson = pythonFromJson, .asJson = pythonAsJson, .asText = pythonAsText},
            {"py"}};
}

QString stateFormNamed(const QString& name) {
    return stateFormNames()[indexOfName(name, stateFormNames(), tr("There is no form of state “%1”."))];
}

Script scriptFromJson(const QJsonValue& value) {
    const Options options = optionsOf(value, {"name", "function", "source", "state-form", "blank"});
    if (!options.has("source")) {
        throw InputError(tr("“source” is missing."));
    }
    return {.name = QFileInfo(options.value("name", "heuristic.py")).fileName(),
            .source = options.values("source").join('\n'),
            .function = options.value("function"),
            .form = options.has("state-form") ? stateFormNamed(options.value("state-form")) : QString(),
            .blank = options.value("blank")};
}

QString scriptAsJson(const Script& script) {
    const auto ifAny = [](const QString& text) { return text.isEmpty() ? QString() : jsonString(text); };
    return jsonObject({{"name", jsonString(script.name)},
                       {"function", ifAny(script.function)},
                       {"state-form", ifAny(script.form)},
                       {"blank", ifAny(script.blank)},
                       {"source", jsonList(jsonStrings(script.source.split('\n')))}});
}

} // namespace searchlab
