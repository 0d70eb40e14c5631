#include "core/io/any_file.hpp"
#include "core/io/problem_reader.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/default_kit.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/problems/typed_field.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

Scene exampleScene(const QString& kind) {
    return {.problem = readProblem(kind, problemKindNamed(kind).example), .runs = {RunSpec{}}};
}

QWidget* makeSubjectFields(Document& document) {
    auto* field = new TypedField(tr("Problem"), {120, 175}, [&document](const QString& text) {
        document.setProblem(readProblem(document.problem()->kind(), text), tr("typing"));
    });
    document.watch(field, [&document, field] {
        field->setValue(document.problem()->text(document.problem()->start()));
    });
    return group(row({captionLabel(tr("Problem")), field}));
}

QString copyWhole(const Problem& problem, const State& /*shown*/, const QWidget* /*focus*/) {
    return problemAsText(problem);
}

ProblemPtr pasteSubject(const Problem& problem, const QString& text, const QWidget* /*focus*/) {
    const bool isFile = text.trimmed().contains('\n') || text.contains('{');
    return isFile || !problemKindNamed(problem.kind()).isPlain() ? nullptr
                                                                 : readProblem(problem.kind(), text);
}

} // namespace searchlab
