#include "tests/support/registry.hpp"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The tests drive the real window, but on no screen and with nobody's settings.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("searchlab-tests");
    return searchlab::testing::runRegisteredTests(QApplication::arguments());
}
