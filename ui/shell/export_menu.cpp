#include "ui/shell/export_menu.hpp"

#include "core/teaching/exam/exam.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/output.hpp"
#include "ui/controls/number_fields.hpp"
#include "ui/export/exam_exports.hpp"
#include "ui/export/exports.hpp"
#include "ui/pages/code/lab_report.hpp"
#include "ui/pages/present/page_host.hpp"
#include "ui/pages/present/slides_pdf.hpp"
#include "ui/shell/main_window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenu>
#include <QPointer>

namespace searchlab {
namespace {

/// One thing that the menu offers.
struct Exportable {
    QString title;
    QString fileStem;
    std::function<ExportWork(FileFormat)> make;
};

QString titleOfFormat(FileFormat format) {
    const QStringList titles{tr("PNG picture"), tr("SVG drawing"), "PDF", "LaTeX", "CSV"};
    return titles[static_cast<int>(format)];
}

class Exporter : public QObject {
public:
    Exporter(QMenu& menu, MainWindow& window) : QObject(&menu), menu_(menu), window_(window) {
        connect(&menu, &QMenu::aboutToShow, this, [this] { refill(); });
        connect(&window.host(), &PageHost::reportWanted, this, [this] { saveReport(); });
        connect(&window.exports(), &ExportQueue::cutShort, this,
                [this](std::uint64_t steps) { offerFirstSteps(steps); });
        connect(&window.exports(), &ExportQueue::succeeded, this,
                [this](const QString& name, const QStringList& warnings) {
                    if (!warnings.isEmpty()) {
                        window_.inform(tr("%1 was written, but: %2").arg(name, warnings.join('\n')));
                    }
                });
        connect(&window.exports(), &ExportQueue::failed, this,
                [this](const QString& name, const QString& message) {
                    window_.complain(tr("Not exported: %1. %2").arg(name, message));
                });
    }

private:
    OnScreen shown() const { return window_.onScreen(); }

    void refill() {
        using enum FileFormat;
        menu_.clear();
        qDeleteAll(menu_.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        const QList pictures{Png, Svg, Pdf};
        const QList drawings{Png, Svg, Pdf, Tex};
        const QList all{Png, Svg, Pdf, Tex, Csv};
        const auto wholeTable = [this](FileFormat format) { return exportTable(shown(), format, unlimited); };
        offer(drawings, {tr("Problem"), "problem",
                         [this](FileFormat format) { return exportProblem(shown(), format); }});
        offer(drawings, {tr("Problem before the search"), "figure", [this](FileFormat format) {
                             return exportCleanFigure(window_.document(), format);
                         }});
        if (window_.document().page() == Page::Explore) {
            offer(drawings, {tr("Search tree"), "search-tree",
                             [this](FileFormat format) { return exportTree(shown(), format); }});
            offer(all, {tr("Trace to this step"), "trace-to-this-step", [this](FileFormat format) {
                            return exportTable(shown(), format, window_.player().frame().step);
                        }});
            offer(all, {tr("Whole trace"), "whole-trace", wholeTable});
        } else {
            offer(all, {tr("Table"), "table", wholeTable});
        }
        for (const QPointer<QWidget> chart : shown().charts()) {
            const QString name = chart->accessibleName();
            offer(all, {name, foldedName(name).replace(' ', '-'), [this, chart](FileFormat format) {
                            if (!chart) {
                                throw InputError(tr("That chart is no longer shown."));
                            }
                            return exportChart(shown(), *chart, format);
                        }});
        }
        offer(pictures, {tr("Window"), "window", [this](FileFormat format) {
                             Theme light = Theme::light();
                             light.scale = theme().scale;
                             const ThemeOverride inLight(light, ThemeOverride::Reach::OpenWindows);
                             return exportWindow(window_, format);
                         }});
        menu_.addSeparator();
        menu_.addAction(
            window_.document().lesson().isBareProblem() ? tr("Slides, a page for each step…")
                                                        : tr("Slides of the whole lesson…"),
            this, [this] {
                save({{}, "slides", [this](FileFormat format) { return exportSlides(shown(), format); }},
                     Pdf);
            });
        menu_.addAction(tr("Worksheet with key…"), this, [this] { askForWorksheet(); });
        menu_.addAction(tr("Lab report on your code…"), this, [this] { saveReport(); });
    }

    void saveReport() {
        window_.attempt([this] {
            const ExportWork report = exportLabReport(window_.document());
            save({{}, "lab-report", [report](FileFormat) { return ExportWork(report); }}, FileFormat::Pdf);
        });
    }

    void offer(const QList<FileFormat>& formats, const Exportable& item) {
        QMenu* choices = menu_.addMenu(item.title);
        for (const FileFormat format : formats) {
            choices->addAction(tr("Save as %1…").arg(titleOfFormat(format)), this,
                               [=, this] { save(item, format); });
        }
        choices->addSeparator();
        for (const FileFormat format : formats) {
            if (format != FileFormat::Pdf) {
                choices->addAction(tr("Copy as %1").arg(titleOfFormat(format)), this,
                                   [=, this] { copy(item, format); });
            }
        }
    }

    void copy(const Exportable& item, FileFormat format) {
        const auto deliver = [format](const QByteArray& bytes) {
            if (format == FileFormat::Png) {
                QApplication::clipboard()->setImage(QImage::fromData(bytes));
            } else {
                QApplication::clipboard()->setText(QString::fromUtf8(bytes));
            }
        };
        enqueue({.name = tr("%1 to the clipboard").arg(item.title), .deliver = deliver}, item, format);
    }

    void save(const Exportable& item, FileFormat format) {
        const QString suffix = formatSuffixes()[static_cast<int>(format)];
        const QByteArray mark = format == FileFormat::Csv ? QString(spreadsheetMark).toUtf8() : QByteArray();
        askWhereToSave(
            window_, {tr("Export"), {{titleOfFormat(format), suffix}}, item.fileStem + '.' + suffix},
            [=, this](const FileToSave& file) {
                const auto write = [file, mark](const QByteArray& bytes) { file.write(mark + bytes); };
                enqueue({.name = file.name, .write = write}, item, format);
            });
    }

    void askForWorksheet() {
        auto* dialog = new QDialog(&window_);

        dialog->setWindowTitle(tr("Worksheet"));
        auto* form = new QFormLayout(dialog);
        const auto addNumber = [form](const QString& name, int most) {
            auto* field = new WholeNumberField;
            field->setAccessibleName(name);
            field->setRange(1, most);
            form->addRow(name, field);
            return field;
        };
        const QSpinBox* variants = addNumber(tr("Variants (the first is this problem)"), mostVariants);
        const QSpinBox* seed = addNumber(tr("Seed (the same one gives the same variants)"), 999'999);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            const auto make = [this, count = variants->value(), from = seed->value()](FileFormat) {
                return exportWorksheet(window_.document(), count, from);
            };
            save({{}, "worksheet", make}, FileFormat::Pdf);
        });
        openDialog(dialog);
    }

    void enqueue(ExportQueue::Request request, const Exportable& item, FileFormat format) {
        window_.attempt([&] {
            request.work = item.make(format);
            window_.exports().add(std::move(request));
        });
    }

    void offerFirstSteps(std::uint64_t steps) {
        ExportQueue& queue = window_.exports();
        const QString question =
            trn("The search for “%1” is too long to print. You can have its first %n step.",
                "The search for “%1” is too long to print. You can have its first %n steps.", steps)
                .arg(queue.requests().front().name);
        afterDialogs(window_, [this, question, &queue] {
            ask(window_, question,
                {{tr("Export the first steps"), [&queue] { queue.proceed(); }},
                 {tr("Cancel"), [&queue] { queue.cancel(); }}});
        });
    }

    QMenu& menu_;
    MainWindow& window_;
};

} // namespace

void fillExportMenu(QMenu& menu, MainWindow& window) {
    menu.setObjectName("Export"); // not translated
    new Exporter(menu, window);
}

} // namespace searchlab
