#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/system.hpp"

#include <QRegularExpression>

namespace searchlab::testing {

class ManualPageTest : public QObject {
    Q_OBJECT

private slots:
    void itHasEveryOptionOfEveryCommand() {
        SKIP_ON_WINDOWS("Windows has no manual pages");
        QProcess generator;
        generator.start("python3", {dataPath("../../app/package/manual_page.py"), SEARCHLAB_CLI});
        QVERIFY(generator.waitForFinished(600'000));
        QVERIFY2(generator.exitCode() == 0, generator.readAllStandardError().constData());
        const QString page = QString::fromUtf8(generator.readAllStandardOutput()).replace("\\-", "-");
        VERIFY_CONTAINS(page, ".SH EXIT STATUS");

        const QStringList commands =
            cli("--help").output.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(commands.size() >= 8);
        for (const QString& line : commands) {
            const QString command = line.trimmed().section(' ', 0, 0);
            const QString section = page.section(".SS " + command + '\n', 1).section(".SS ", 0, 0);
            const QString options = cli(command + " --help").output.section("Options:", 1);
            QVERIFY(options.contains("--format"));
            for (const auto& option : QRegularExpression(R"(--[a-z-]+)").globalMatch(options)) {
                VERIFY_CONTAINS(section, option.captured());
            }
        }
    }
};

SEARCHLAB_TEST(ManualPageTest);

} // namespace searchlab::testing

#include "manual_page_test.moc"
