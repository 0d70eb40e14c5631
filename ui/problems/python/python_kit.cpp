#include "core/io/problem_reader.hpp"
#include "core/python/script_problem.hpp"
#include "core/text/text_file.hpp"
#include "ui/problems/own_kits.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

/// The document loads it.
Scene unloadedExample(const QString& kind) {
    const QString path = problemKindNamed(kind).example;
    const Script example{.name = path.section('/', -1), .source = readTextFile(path), .isAllowed = true};
    return {.problem = std::make_shared<ScriptProblem>(example), .runs = {RunSpec{}}};
}

QWidget* makeCodeLink(Document& document) {
    auto* edit = new Button({});
    edit->allowSqueezing();
    edit->onClick([&document] { showCode(document, ScriptRole::Problem); });
    document.watch(edit, [&document, edit] {
        edit->setLabel(tr("Edit %1").arg(asScripted(document.problem())->script().name));
    });
    return group(row({edit}));
}

} // namespace

ProblemKit pythonKit() {
    return {.kind = "python", .firstScene = unloadedExample, .makeControls = makeCodeLink};
}

} // namespace searchlab
