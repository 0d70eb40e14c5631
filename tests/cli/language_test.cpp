#include "core/engine/vocabulary.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "core/text/translation.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/english.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/system.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace searchlab::testing {

class LanguageTest : public QObject {
    Q_OBJECT

    static QString timeless(const Printed& printed) {
        static const QRegularExpression time(R"((< )?[\d.,]+ m?s\b)");
        return undisguised(printed.output + printed.errors).remove(time).simplified();
    }

    /// If the disguise is all that differs, no decision was taken by reading the text.
    static void compareLanguages(const QString& words, EnglishFinder& finder) {
        const Printed english = cli(words);
        const Printed pseudo = cli(words, {"SEARCHLAB_LANGUAGE=pseudo"});
        QCOMPARE(pseudo.exitCode, english.exitCode);
        QCOMPARE(timeless(pseudo), timeless(english));
        finder.check(pseudo.output + pseudo.errors);
    }

    QTemporaryDir folder_;

private slots:
    void everyCommandSaysTheSameInDisguise() {
        EnglishFinder finder;
        finder.allow("bfs beam"); // an experiment's rows are named as the runs were typed
        for (const QString& words : problemOfEachKind()) {
            const ProblemPtr problem = problemFrom(words);
            finder.allow(*problem);
            const QString start = problem->text(problem->start());
            for (const AlgorithmRow& row : algorithms()) {
                const QString run = words + " --max-expanded 40 --algorithm \"" + row.englishTitle + '"';
                compareLanguages("trace " + run, finder);
                compareLanguages("mark " + run + " --answer \"" + start + "; " + start + '"', finder);
            }
            for (const QString command :
                 {"solve %1", "estimate %1", "audit %1 --against all", "scramble %1 --seed 1",
                  "compare %1 --run dfs --run astar,weight=2 --run dls,limit=0",
                  "experiment %1 --depths 1 --samples 2 --run bfs --run beam"}) {
                compareLanguages(command.arg(words), finder);
            }
        }
        finder.verifyNone();
    }

    /// Each file is read whole, and then with a hole in it, which brings out warnings and errors.
    void readersSayTheSameInDisguise() {
        EnglishFinder finder;
        for (const QFileInfo& file : QDir(dataPath("cases")).entryInfoList(QDir::Files)) {
            const QByteArray whole = readFile(file.filePath());
            const QString path = folder_.filePath("1.2");
            finder.allow(path + ' ' + QString::fromUtf8(whole));
            for (const qsizetype hole : {whole.size(), whole.size() / 3, whole.size() / 2}) {
                const QByteArray text = QByteArray(whole).remove(hole, 9);
                writeFile(path, text);
                finder.allow(QString::fromUtf8(text));
                compareLanguages("estimate " + path, finder);
            }
        }
        finder.verifyNone();
    }

    void dataIsNeverTranslated() {
        for (const QString words :
             {"mark romania --answer Arad;Zerind --format json",
              "trace romania --algorithm rbfs --format=CSV", "audit romania -format csv"}) {
            const Printed english = cli(words);
            QVERIFY(!english.output.isEmpty());
            QCOMPARE(cli(words, {"SEARCHLAB_LANGUAGE=pseudo"}).output, english.output);
        }
    }

    void aCatalogueIsMadeFilledInAndFound() {
        SKIP_ON_WINDOWS("It takes the tools of ./run translate");
        const QString tool = "import sys, translate; from pathlib import Path; "
                             "translate.update('de', Path(sys.argv[1]), Path(sys.argv[1]))";
        const QString own = folder_.filePath("searchlab/translations");
        const auto update = [&] {
            QProcess python;
            python.setWorkingDirectory(dataPath("../../.ci"));
            python.start("python3", {"-B", "-c", tool, own});
            python.waitForFinished(300'000);
            return QString::fromUtf8(python.readAllStandardError());
        };
        if (const QString errors = update(); errors.startsWith("Please install")) {
            QSKIP("Qt's lupdate is not installed");
        } else {
            QCOMPARE(errors, "");
        }
        QString source = readTextFile(own + "/searchlab_de.ts");
        const auto fillIn = [&](const QString& english, const QString& german) {
            const qsizetype from = source.indexOf("<translation", source.indexOf("<source>" + english + '<'));
            source.replace(from, source.indexOf("</translation>", from) - from, "<translation>" + german);
        };
        fillIn("There is no command “%1”.", "Es gibt keinen Befehl „%1“.");
        fillIn("%n move from the goal (seed %1).",
               "<numerusform>%n Zug (%1).</numerusform><numerusform>%n Züge (%1).</numerusform>");
        writeTextFile(own + "/searchlab_de.ts", source);
        QCOMPARE(update(), "");

        const QStringList german{"SEARCHLAB_LANGUAGE=", "LANGUAGE=de_AT", "LC_ALL=de_AT.UTF-8",
                                 "XDG_DATA_HOME=" + folder_.path()};
        VERIFY_CONTAINS(cli("slove", german).errors, "Es gibt keinen Befehl „slove“. Did you mean solve?");
        VERIFY_CONTAINS(cli("slove", german + QStringList{"SEARCHLAB_LANGUAGE=en"}).errors,
                        "There is no command");
        const QStringList file{"SEARCHLAB_LANGUAGE=" + own + "/searchlab_de.qm"};
        VERIFY_CONTAINS(cli("scramble tiles 3x3 --seed 7 --depth 1", file).output, "\n1 Zug (7).");
        VERIFY_CONTAINS(cli("scramble tiles 3x3 --seed 7 --depth 2", file).output, "\n2 Züge (7).");
        VERIFY_CONTAINS(cli("--help", {"SEARCHLAB_LANGUAGE=none.qm"}).errors,
                        "none.qm, which cannot be read");
    }
};

SEARCHLAB_TEST(LanguageTest);

} // namespace searchlab::testing

#include "language_test.moc"
