#include "core/text/output.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "ui/shell/application.hpp"

#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The tests drive the real window, but on no screen and with nobody's settings.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    QSettings::setDefaultFormat(QSettings::IniFormat); // and not the registry
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const bool needsProjector = argc > 1 && QByteArray(argv[1]) == "speaker_test";
    const QString screens =
        ":configfile=" +
        QDir().relativeFilePath(searchlab::testing::dataPath("two-screens.json")); // no drive's colon
    qputenv("QT_QPA_PLATFORM", "offscreen" + (needsProjector ? screens.toLocal8Bit() : QByteArray()));
    searchlab::surviveFileSizeLimit();
    const searchlab::Application application(argc, argv);
    // The app carries on after an exception, but a test that did not expect one must not.
    QObject::connect(&application, &searchlab::Application::handlerFailed, [](const QString& message) {
        if (!qApp->property("expectsFailure").toBool()) {
            qFatal("An event handler threw: %s", qPrintable(message));
        }
    });
    QApplication::setOrganizationName("searchlab-tests");
    return searchlab::testing::runRegisteredTests(QApplication::arguments());
}
