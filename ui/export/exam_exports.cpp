#include "ui/export/exam_exports.hpp"

#include "core/engine/solve.hpp"
#include "core/teaching/homework/online_question.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/input_error.hpp"
#include "ui/export/exam_pdf.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/export/tikz.hpp"

namespace searchlab {
namespace {

Export withWarnings(Export made, const QStringList& warnings) {
    made.warnings = [warnings] { return warnings; };
    return made;
}

/// A homework, and its files as far as they have been drawn.
struct HomeworkPress {
    void draw(const Handout& handout) {
        const Figure figure = figureOfProblem(handout.exam.drawn);
        const QString name = fileStemOf(handout.student.id) + ".pdf";
        files["questions/" + name] = paperOf(handout.exam, Copy::Paper, figure, handout.addressee()).toPdf();
        files["keys/" + name] = paperOf(handout.exam, Copy::Key, figure, handout.addressee()).toPdf();
        figures << renderFigure(figure, FileFormat::Png, 1)();
    }

    void write(const QString& folder) {
        files.merge(tablesAndProblemsOf(homework));
        files["moodle.xml"] = moodleXmlOf(homework, figures);
        files["qti.zip"] = qtiPackageOf(homework, figures);
        homework.warnings << writeHomework(folder, std::move(files));
    }

    Homework homework;
    NamedFiles files;
    QByteArrayList figures;
};

} // namespace

ExamQuestion questionOnShow(const Document& document) {
    Scene scene = document.scene();
    scene.page = document.page();
    return ExamQuestion::of(scene);
}

ExportWork exportCleanFigure(const Document& document, FileFormat format) {
    if (format == FileFormat::Csv) {
        throw InputError(tr("The problem is exported as PNG, SVG, PDF or LaTeX."));
    }
    RunSpec run = document.run();
    run.search.reset();
    return [format, run, problem = document.problem()](const Task& task) {
        const auto kit = TeachingKit::of(*problem);
        const ProblemPtr drawn =
            kit->looksUpH() ? kit->withEstimates(prepareRun(*problem, run, task).heuristic.get()) : problem;
        return Export{{[=] {
            return format == FileFormat::Tex ? encoderOf(problemTikz({drawn}, {}))
                                             : renderFigure(figureOfProblem(drawn), format);
        }}};
    };
}

ExportWork exportQuestion(const Document& document, Copy copy, FileFormat format) {
    if (format != FileFormat::Pdf && format != FileFormat::Tex) {
        throw InputError(tr("A question and its key are exported as PDF or LaTeX."));
    }
    return [=, question = questionOnShow(document), maxBytes = document.limits().maxBytes](const Task& task) {
        const Exam exam = makeExam(question, maxBytes, task);
        const auto draw = [=]() -> Encoder {
            const QByteArray bytes = format == FileFormat::Tex
                                         ? examLatex(exam, copy).toUtf8()
                                         : paperOf(exam, copy, figureOfProblem(exam.drawn)).toPdf();
            return [bytes] { return QByteArray(bytes); };
        };
        return withWarnings({{draw}}, exam.warnings);
    };
}

ExportWork exportWorksheet(const Document& document, int variants, std::uint64_t seed) {
    ExamQuestion question = questionOnShow(document);
    if (document.scene().parts.empty()) {
        question.parts = {usualPart(PartKind::Path), usualPart(PartKind::Trace)};
    }
    return [=, maxBytes = document.limits().maxBytes](const Task& task) {
        std::vector<Exam> exams = examsWithVariants(question, variants, seed, maxBytes, task);
        const std::size_t count = exams.size();
        for (std::size_t variant = 0; count > 1 && variant < count; ++variant) {
            exams[variant].question.title =
                tr("%1, variant %2").arg(question.title, QString::number(variant + 1));
        }
        Export made = pdfInParts(Paper::a4, 2 * count, [exams, count](PdfFile& pdf, std::size_t part) {
            const Exam& exam = exams[part % count];
            paperOf(exam, part < count ? Copy::Paper : Copy::Key, figureOfProblem(exam.drawn)).printTo(pdf);
        });
        if (std::ranges::any_of(exams, &Exam::isCutShort)) {
            made.cutAfter = mostWorkedSteps;
            return made;
        }
        return withWarnings(made, exams.front().warnings);
    };
}

QString describeHandedOut(std::size_t students, const QString& folder) {
    return trn("The homework of %n student is in %1. Hand out only what is in “questions”.",
               "The homework of %n students is in %1. Hand out only what is in “questions”.", students)
        .arg(folder);
}

ExportWork exportHomework(const Document& document, const std::vector<Student>& roster, std::uint64_t seed,
                          const QString& folder) {
    return [=, question = questionOnShow(document), limits = document.limits()](const Task& task) {
        const auto press = std::make_shared<HomeworkPress>();
        press->homework = makeHomework(question, roster, seed, limits, task);
        Export made;
        for (const Handout& handout : press->homework.handouts) {
            made.turns.emplace_back([press, &handout] {
                press->draw(handout);
                return Encoder();
            });
        }
        made.turns.emplace_back([press, folder]() -> Encoder {
            return [press, folder] {
                press->write(folder);
                return QByteArray();
            };
        });
        made.warnings = [press] { return press->homework.warnings; };
        return made;
    };
}

} // namespace searchlab
