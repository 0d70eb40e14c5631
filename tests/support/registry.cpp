#include "tests/support/registry.hpp"

#include <QFileInfo>

#include <map>

namespace searchlab::testing {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* file, TestFactory factory) noexcept {
    return registry().emplace(QFileInfo(file).baseName(), factory).second;
}

int runRegisteredTests(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical("No test is registered in %s.cpp", qPrintable(wanted));
        return 1;
    }
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // on Windows the results would go to a debugger
    arguments << "-nocrashhandler";          // that of Qt 6.4 can loop for ever after a crash
    int failures = 0;
    for (const auto& [name, factory] : registry()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace searchlab::testing
