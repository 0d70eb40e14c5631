#include "core/io/roster.hpp"
#include "core/io/zip.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QStringEncoder>

namespace searchlab::testing {

class RosterTest : public QObject {
    Q_OBJECT

    static QString studentsIn(const QByteArray& bytes) {
        Warnings warnings;
        QStringList students;
        for (const Student& student : readRoster(bytes, warnings)) {
            students << (student.id + '=' + student.name);
        }
        return students.join('|');
    }

private slots:
    void readsWhatSystemsSave_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("plain", "id,name\n007,Ada Lovelace\ns2,Alan Turing\n");
        add("no header", "007,Ada Lovelace\r\n\r\ns2,Alan Turing");
        add("a title", "Search, autumn term\n\nName;Student ID\nAda Lovelace;007\nAlan Turing;s2\n");
        add("Moodle", "\xEF\xBB\xBF\"First name\",\"Last name\",\"ID number\",Notes,\"Email address\"\n"
                      "Ada,Lovelace,007,\"two\nlines; here\",a@example.org\nAlan,Turing,s2,,t@example.org\n");
        add("Canvas", "Student,ID,SIS User ID,Section\n    Points Possible,,,\nAda Lovelace,007,x1,A\nAlan "
                      "Turing,s2,x2,A\n\"Student, Test\",99,,A\n");
        const QString blackboard = "\xEF\xBB\xBF\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student "
                                   "ID\"\nLovelace\tAda\tada\t007\nTuring\tAlan\ts2\t\n";
        add("Blackboard",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(blackboard));
        add("xlsx",
            zipOf(
                {{"xl/sharedStrings.xml", "<sst><si><t>ID</t></si><si><t>Name</t></si><si><r><t>Ada "
                                          "</t></r><r><t>Lovelace</t></r></si></sst>"},
                 {"xl/worksheets/sheet1.xml",
                  "<worksheet><sheetData><row r='1'><c r='A1' t='s'><v>0</v></c><c r='C1' "
                  "t='s'><v>1</v></c></row>"
                  "<row r='2'><c r='A2' t='str'><f>X</f><v>007</v></c><c r='C2' t='s'><v>2</v></c></row><row "
                  "r='4'><c r='A4' t='inlineStr'><is><t>s2</t></is></c>"
                  "<c r='C4' t='inlineStr'><is><t>Alan Turing</t></is></c></row></sheetData></worksheet>"}}));
        const auto row = [](const QByteArray& id, const QByteArray& name) -> QByteArray {
            return "<table:table-row><table:table-cell><p>" + id +
                   "</p></table:table-cell><table:table-cell table:number-columns-repeated='2'/>"
                   "<table:table-cell><p>" +
                   name + "</p></table:table-cell></table:table-row>";
        };
        add("ods", zipOf({{"content.xml", "<d xmlns:table='t'><table:table>" + row("ID", "Name") +
                                              row("007", "Ada <span>Lovelace</span>") +
                                              row("s2", "Alan Turing") + "</table:table><table:table>" +
                                              row("x9", "On another sheet") + "</table:table></d>"}}));
    }

    void readsWhatSystemsSave() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(studentsIn(bytes), "007=Ada Lovelace|s2=Alan Turing");
    }

    void aListOfNamesOrOddIdsLosesNobody() {
        QCOMPARE(studentsIn("Ada Lovelace\nTuring, Alan\n"), "Ada Lovelace=|Turing, Alan=");
        QCOMPARE(studentsIn("student\n#12\n%3\n=1+1\n../x\n"), "#12=|%3=|=1+1=|../x=");
        QCOMPARE(studentsIn("1001,Ada,Last\n1002,Sid,Meier\n"), "1001=Ada Last|1002=Sid Meier");
        QCOMPARE(studentsIn("Name,Week 3\nStudent ID,Name\n7,Ada\n"), "7=Ada");
        QCOMPARE(studentsIn("Nr.;Name;Vorname;Matrikelnummer\n1;Meier;Uta;77\nTotal;1;;\n"), "77=Uta Meier");
        QCOMPARE(studentsIn("ada\nalan\ngrace2\n"), "ada=|alan=|grace2=");
    }

    void aFaultNamesItsLine() {
        VERIFY_CONTAINS(errorOf([] { studentsIn("id,name\ns1,\"A\nB\"\n\nS1,C\n"); }),
                        "Line 5: “S1” is also the student of line 2");
        VERIFY_CONTAINS(errorOf([] { studentsIn("id,name,group\n,,3\n"); }), "Line 2");
        VERIFY_CONTAINS(errorOf([] { studentsIn("id\n"); }), "no student");
        VERIFY_CONTAINS(errorOf([] { studentsIn("PK\x03\x04 and no more"); }), "damaged");
    }

    void noIdChoosesAPath() {
        QSet<QString> stems;
        for (const QString id : {"../../x", "..", "/etc/x", "a/b", "a\\b", "a_b", "CON", "nul.txt", "-rf",
                                 ".hidden", "x.", "=1+1", "a:b", "李 明"}) {
            const QString stem = fileStemOf(id);
            QVERIFY2(stem[0].isLetterOrNumber() &&
                         !stem.contains(QRegularExpression(R"([/\\:]|\.\.|\.$|^CON$|^nul\.)")),
                     qPrintable(stem));
            QVERIFY(!stems.contains(stem) && (stem == id || fileStemOf(stem) != stem));
            stems << stem;
        }
        QCOMPARE(fileStemOf("ada.l@example.org"), "ada.l@example.org");
    }
};

SEARCHLAB_TEST(RosterTest);

} // namespace searchlab::testing

#include "roster_test.moc"
