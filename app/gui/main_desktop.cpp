#include "app/common/arguments.hpp"
#include "app/gui/headless_export.hpp"
#include "core/engine/memory.hpp"
#include "core/io/board_text.hpp"
#include "core/text/console.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/output.hpp"
#include "core/text/translation.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/main_window.hpp"

#include <QRegularExpression>
#include <QScreen>

namespace searchlab {
namespace {

constexpr int titleBarAllowance = 40;

OptionList windowOptions() {
    return searchOptions() +
           OptionList{{"page", "P", pageNames().join(", ")},
                      runOption(),
                      allowCodeOption(),
                      {"step", "N|end", tr("the step to open at")},
                      {"present", "", tr("start presenting")},
                      {"theme", "T", tr("light or dark")},
                      {"window", "WIDTHxHEIGHT", tr("the window's size in pixels")}} +
           exportOptions();
}

QString help() {
    return tr("Usage: searchlab [PROBLEM] [OPTION]...\nOpens Search Lab on that "
              "problem.\n\nProblems:\n%1\nOptions:\n%2")
        .arg(describeProblems(), describeOptions(windowOptions()));
}

Lesson lessonToOpen(const Arguments& arguments) {
    const Options& options = arguments.options();
    Lesson lesson = arguments.lesson();
    Scene& scene = lesson.scenes[arguments.sceneIndex()];
    if (scene.runs.size() > mostRuns) {
        throw InputError(
            trn("The window compares at most %n run.", "The window compares at most %n runs.", mostRuns));
    }
    if (options.has("page")) {
        scene.page =
            static_cast<Page>(indexOfName(options.value("page"), pageNames(), tr("There is no page “%1”.")));
    } else if (options.values("run").size() > 1) {
        scene.page = Page::Compare;
    }
    if (options.has("present") && !scene.stops.empty()) {
        scene.step = scene.stops.front();
    }
    scene.step =
        foldedName(options.value("step")) == "end" ? unlimited : options.wholeNumber("step", scene.step);
    return lesson;
}

QSize windowSizeOf(const QString& text) {
    const auto match = QRegularExpression(R"(^(\d{3,4})[xX×](\d{3,4})$)").match(text);
    if (!match.hasMatch()) {
        throw InputError(tr("--window must be WIDTHxHEIGHT, such as 1920x1080, not “%1”.").arg(text));
    }
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
#else
    return true;
#endif
}

void printMessage(const QString& message) {
    writeStandardError("searchlab: " + message + '\n');
}

/// Qt aborts if it can open no display.
[[noreturn]] void endWithoutDisplay() {
    printMessage(tr("The display cannot be opened. On Wayland, Qt needs the package qt6-wayland. "
                    "--export FILE.png and searchlab-cli work without a display."));
    std::_Exit(BadInput);
}

std::unique_ptr<Application> openDisplay(int& argc, char** argv) {
    // Qt 6.4 tries only X11 unless the session's type says otherwise.
    if ((qgetenv("DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty() &&
        !qgetenv("WAYLAND_DISPLAY").isEmpty()) {
        qputenv("QT_QPA_PLATFORM", "wayland");
    }
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg) {
                endWithoutDisplay();
            }
            writeStandardError(text + '\n');
        });
    auto application = std::make_unique<Application>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

int run(const QStringList& words, int& argc, char** argv) {
    if (words.contains("--help") || words.contains("-h") || words.contains("--version")) {
        writeStandardOutput(words.contains("--version") ? tr("Search Lab %1").arg(SEARCHLAB_VERSION) + '\n'
                                                        : help());
        return Done;
    }
    const Arguments arguments(words, windowOptions());
    const Options& options = arguments.options();
    checkExportOptions(options);
    const bool onlyExports = asksForExport(options);
    Lesson lesson = lessonToOpen(arguments);
    if (onlyExports) {
        arguments.scene(); // refuses code in a lesson, since nobody is there to be asked
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "*.warning=false");
    } else if (!hasDisplay()) {
        throw InputError(tr("There is no display. --export FILE.png and searchlab-cli work without one."));
    }

    const std::unique_ptr<Application> application = openDisplay(argc, argv);
    Appearance appearance = onlyExports ? Appearance{} : Appearance::stored();
    if (options.has("theme")) {
        appearance.isDark =
            indexOfName(options.value("theme"), {"light", "dark"}, tr("There is no theme “%1”.")) == 1;
    }
    MainWindow window(std::move(lesson), arguments.limits(), appearance);
    if (arguments.sceneIndex() > 0) {
        window.document().showScene(arguments.sceneIndex());
    }
    if (!onlyExports) {
        window.files().persist();
    }
    if (options.has("window")) {
        window.resize(windowSizeOf(options.value("window")));
    }
    window.setPresenting(options.has("present"));
    if (onlyExports) {
        window.showNormal(); // there is no screen to fill
        std::ranges::for_each(arguments.warnings(), printMessage);
        exportAsAsked(window, options);
        return Done;
    }
    // On a 1280x720 projector, the title bar would otherwise push the timeline off the screen.
    if (!options.has("window") && !window.isPresenting() &&
        window.height() + titleBarAllowance > window.screen()->availableSize().height()) {
        window.setWindowState(Qt::WindowMaximized);
    }
    leaveConsole();
    window.show();
    window.inform(arguments.warnings().join('\n'));
    return QApplication::exec();
}

} // namespace
} // namespace searchlab

int main(int argc, char** argv) {
    using namespace searchlab;
    surviveFileSizeLimit();
    QHashSeed::setDeterministicGlobalSeed(); // or a PDF has its fonts in another order each time
    try {
        const QStringList words = openConsole(argc, argv);
        loadTranslation();
        // Qt warns under any locale but UTF-8, and scripts often run with none.
        if ((qgetenv("LC_ALL") + qgetenv("LANG")).size() < 6) {
            qputenv("LC_ALL", "C.UTF-8");
        }
        return run(words, argc, argv);
    } catch (...) {
        reportFailedStart(messageOfCurrentException());
        return BadInput;
    }
}
