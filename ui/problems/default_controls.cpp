#include "core/io/any_file.hpp"
#include "core/io/problem_reader.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/default_kit.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/problems/typed_field.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

constexpr TypedField::Width numberWidth{44, 44};

/// From its usual start. The goal stays if the new subject allows it.
ProblemPtr withSubject(const Problem& problem, const QString& subject) {
    if (const QString goal = problem.instance().goal; !goal.isEmpty()) {
        try {
            Options options;
            options.add("goal", goal);
            return readProblem(problem.kind(), subject, options);
        } catch (const InputError&) {
            return readProblem(problem.kind(), subject); // if the subject is at fault, this throws again
        }
    }
    return readProblem(problem.kind(), subject);
}

ProblemPtr withGoal(const Problem& problem, const QString& goal) {
    Options options;
    options.add("goal", goal.trimmed());
    return readProblem(problem.kind(), problem.instance().subject, options)->withStart(problem.start());
}

QString goalAsText(const Problem& problem) {
    const QString goal = problem.instance().goal;
    return goal.isEmpty() ? problem.text(problem.goalStates().at(0)) : goal;
}

/// One thing about a problem that can be typed.
struct Setting {
    QString caption;
    QString editName;
    TypedField::Width width;
    std::function<QString(const Problem&)> read;
    std::function<ProblemPtr(const Problem&, const QString&)> change;
};

Setting subjectSetting(const QString& caption) {
    return {caption,
            tr("typing"),
            {72, 130},
            [](const Problem& problem) { return problem.instance().subject; },
            withSubject};
}

Setting numberSetting(const QString& caption, qsizetype index) {
    const auto numbersOf = [](const Problem& problem) { return problem.instance().subject.split(','); };
    return {caption, tr("change of size"), numberWidth,
            [=](const Problem& problem) { return numbersOf(problem).at(index); },
            [=](const Problem& problem, const QString& text) {
                QStringList numbers = numbersOf(problem);
                numbers[index] = QString::number(parseNumber(text, numbers[index].toInt()));
                return withSubject(problem, numbers.join(','));
            }};
}

void addField(QBoxLayout& fields, Document& document, const Setting& setting) {
    auto* field = new TypedField(setting.caption, setting.width, [&document, setting](const QString& text) {
        if (const ProblemPtr problem = document.problem(); text != setting.read(*problem)) {
            document.setProblem(setting.change(*problem, text), setting.editName);
        }
    });
    document.watch(field,
                   [&document, setting, field] { field->setValue(setting.read(*document.problem())); });
    fields.addWidget(captionLabel(setting.caption));
    fields.addWidget(field);
}

} // namespace

Scene exampleScene(const QString& kind) {
    return {.problem = readProblem(kind, problemKindNamed(kind).example), .runs = {RunSpec{}}};
}

QWidget* makeFields(Document& document, const QStringList& captions) {
    const auto kind = std::ranges::find(problemKinds(), document.problem()->kind(), &ProblemKind::name);
    const bool hasRow = kind != problemKinds().end(); // without one, only the start can be changed
    QBoxLayout* fields = row({});
    for (qsizetype index = 0; hasRow && index < captions.size(); ++index) {
        addField(*fields, document,
                 captions.size() == 1 ? subjectSetting(captions[0]) : numberSetting(captions[index], index));
    }
    if (hasRow && kind->options.contains("goal")) {
        addField(*fields, document, {tr("Goal"), tr("change of goal"), numberWidth, goalAsText, withGoal});
    }
    if (!hasRow || kind->options.contains("from")) {
        addField(*fields, document,
                 {tr("From"), tr("change of start"), numberWidth,
                  [](const Problem& problem) { return problem.text(problem.start()); },
                  [](const Problem& problem, const QString& text) {
                      return problem.withStart(problem.stateNamed(text));
                  }});
    }
    return group(fields);
}

QWidget* makeSubjectFields(Document& document) {
    return makeFields(document, {tr("Problem")});
}

QString copyWhole(const Problem& problem, const State& /*shown*/, const QWidget* /*focus*/) {
    return problemAsText(problem);
}

ProblemPtr pasteSubject(const Problem& problem, const QString& text, const QWidget* /*focus*/) {
    const bool isFile = text.trimmed().contains('\n') || text.contains('{');
    return isFile || !problemKindNamed(problem.kind()).isPlain() ? nullptr : withSubject(problem, text);
}

} // namespace searchlab
