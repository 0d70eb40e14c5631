#include "ui/export/export_menu.hpp"

#include "core/teaching/print/worksheet.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/output.hpp"
#include "ui/controls/number_fields.hpp"
#include "ui/export/exports.hpp"
#include "ui/shell/main_window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace searchlab {
namespace {

using MakeWork = std::function<ExportWork(FileFormat)>;

QString titleOfFormat(FileFormat format) {
    static const QStringList titles{"PNG picture", "SVG drawing", "PDF", "LaTeX", "CSV"};
    return titles[static_cast<int>(format)];
}

class Exporter : public QObject {
public:
    Exporter(QMenu& menu, MainWindow& window) : QObject(&menu), menu_(menu), window_(window) {
        connect(&menu, &QMenu::aboutToShow, this, [this] { refill(); });
        connect(&window.exports(), &ExportQueue::cutShort, this,
                [this](std::uint64_t steps) { offerFirstSteps(steps); });
        connect(&window.exports(), &ExportQueue::failed, this,
                [this](const QString& name, const QString& message) {
                    window_.complain(QString("Not exported: %1. %2").arg(name, message));
                });
    }

private:
    void refill() {
        using enum FileFormat;
        menu_.clear();
        qDeleteAll(menu_.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        const QList pictures{Png, Svg, Pdf};
        const QList all{Png, Svg, Pdf, Tex, Csv};
        offer("Map or board", pictures + QList{Tex},
              [this](FileFormat format) { return exportProblem(window_, format); });
        if (window_.document().page() == Page::Explore) {
            offer("Search tree", pictures + QList{Tex},
                  [this](FileFormat format) { return exportTree(window_, format); });
            offer("Trace to this step", all, [this](FileFormat format) {
                return exportTable(window_, format, window_.player().frame().step);
            });
        }
        offer(window_.document().page() == Page::Explore ? "Whole trace" : "Table", all,
              [this](FileFormat format) { return exportTable(window_, format, unlimited); });
        for (const QPointer<QWidget> chart : chartsOf(window_)) {
            offer(chart->accessibleName(), all, [chart](FileFormat format) {
                if (!chart) {
                    throw InputError("That chart is no longer shown.");
                }
                return exportChart(*chart, format);
            });
        }
        offer("Window", pictures, [this](FileFormat format) {
            Theme light = Theme::light();
            light.scale = theme().scale;
            const ThemeOverride inLight(light, ThemeOverride::Reach::OpenWindows);
            return exportWindow(window_, format);
        });
        menu_.addSeparator();
        menu_.addAction("Slides, a page for each step…", this, [this] {
            save("slides", FileFormat::Pdf,
                 [this](FileFormat format) { return exportSlides(window_, format); });
        });
        menu_.addAction("Worksheet with key…", this, [this] { askForWorksheet(); });
    }

    void offer(const QString& title, const QList<FileFormat>& formats, const MakeWork& make) {
        QMenu* choices = menu_.addMenu(title);
        for (const FileFormat format : formats) {
            choices->addAction("Save as " + titleOfFormat(format) + "…", this,
                               [=, this] { save(title, format, make); });
        }
        choices->addSeparator();
        for (const FileFormat format : formats) {
            if (format != FileFormat::Pdf) {
                choices->addAction("Copy as " + titleOfFormat(format), this,
                                   [=, this] { copy(title, format, make); });
            }
        }
    }

    void copy(const QString& title, FileFormat format, const MakeWork& make) {
        const auto deliver = [format](const QByteArray& bytes) {
            if (format == FileFormat::Png) {
                QApplication::clipboard()->setImage(QImage::fromData(bytes));
            } else {
                QApplication::clipboard()->setText(QString::fromUtf8(bytes));
            }
        };
        enqueue({.name = title.toLower() + " to the clipboard", .deliver = deliver}, format, make);
    }

    void save(const QString& title, FileFormat format, const MakeWork& make) {
        const QString suffix = formatSuffixes()[static_cast<int>(format)];
        auto* dialog = new QFileDialog(&window_, "Export", title.toLower().replace(' ', '-') + '.' + suffix,
                                       titleOfFormat(format) + " (*." + suffix + ')');
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(suffix);
        connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
            const QByteArray mark =
                format == FileFormat::Csv ? QString(spreadsheetMark).toUtf8() : QByteArray();
            const auto write = [path, mark](const QByteArray& bytes) { writeFile(path, mark + bytes); };
            enqueue({.name = QFileInfo(path).fileName(), .write = write}, format, make);
        });
        dialog->open();
    }

    void askForWorksheet() {
        auto* dialog = new QDialog(&window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle("Worksheet");
        auto* form = new QFormLayout(dialog);
        const auto addNumber = [form](const QString& name, int most) {
            auto* field = new WholeNumberField;
            field->setAccessibleName(name);
            field->setRange(1, most);
            form->addRow(name, field);
            return field;
        };
        const QSpinBox* variants = addNumber("Variants (the first is this problem)", mostVariants);
        const QSpinBox* seed = addNumber("Seed (the same one gives the same variants)", 999'999);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            save("worksheet", FileFormat::Pdf,
                 [this, count = variants->value(), from = seed->value()](FileFormat) {
                     return exportWorksheet(window_, count, from);
                 });
        });
        dialog->open();
    }

    void enqueue(ExportQueue::Request request, FileFormat format, const MakeWork& make) {
        window_.attempt([&] {
            request.work = make(format);
            window_.exports().add(std::move(request));
        });
    }

    void offerFirstSteps(std::uint64_t steps) {
        ExportQueue& queue = window_.exports();
        auto* box =
            new QMessageBox(QMessageBox::NoIcon, "Export",
                            QString("The search for “%1” is too long to print. You can have its first %2.")
                                .arg(queue.requests().front().name, countOf(steps, "step")),
                            QMessageBox::Cancel, &window_);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        const QPushButton* accept = box->addButton("Export the first steps", QMessageBox::AcceptRole);
        connect(box, &QDialog::finished, &queue,
                [&queue, box, accept] { box->clickedButton() == accept ? queue.proceed() : queue.cancel(); });
        box->open();
    }

    QMenu& menu_;
    MainWindow& window_;
};

} // namespace

void fillExportMenu(QMenu& menu, MainWindow& window) {
    menu.setObjectName("Export");
    new Exporter(menu, window);
}

} // namespace searchlab
