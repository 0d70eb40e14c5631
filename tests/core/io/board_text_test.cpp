#include "core/io/board_text.hpp"
#include "core/io/problem_reader.hpp"
#include "core/io/table.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class BoardTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsBoardsAsPeopleWriteThem() {
        for (const char* text :
             {"724506831", "7 2 4 5 0 6 8 3 1", "724/5_6/831", "7,2,4;5,0,6;8,3,1",
              "(7, 2, 4, 5, 0, 6, 8, 3, 1)", "[[7, 2, 4], [5, 0, 6], [8, 3, 1]]", "7 2 4\n5 x 6\n8 3 1\n",
              "724\n5B6\n831", "724 5.6 831", "7;2;4;5;0;6;8;3;1", "7;2;4\n5;0;6\n8;3;1",
              "My board\n\n7\t2\t4\n5\t\t6\n8\t3\t1\n\n", "# made by hand\n3\n7 2 4 # top\n5 0 6\n8 3 1",
              "7\n2\n4\n5\n0\n6\n8\n3\n1", "a,b,c\n\"7\",\"2\",\"4\"\n5,0,6\n8,3,1\n,,",
              "[[7 2 4]\n [5 0 6]\n [8 3 1]]", "+-+-+-+\n|7|2|4|\n|5|_|6|\n|8|3|1|\n+-+-+-+",
              "7 2 4 | 5 0 6 | 8 3 1", "3x3:7,2,4,5,0,6,8,3,1"}) {
            const TypedBoard board = parseBoard(text);
            QVERIFY2(board.shape == (Shape{3, 3}) && board.cells == (State{7, 2, 4, 5, 0, 6, 8, 3, 1}), text);
        }
    }

    void rectanglesComeFromRowsOrFromTheSize() {
        QCOMPARE(parseBoard("123/450").shape, (Shape{2, 3}));
        QCOMPARE(parseBoard("123450", Shape{3, 2}).shape, (Shape{3, 2}));
        QCOMPARE(parseBoard("3x2:1,2,3,4,5,0").shape, (Shape{2, 3}));
        QCOMPARE(withTypedStart(*boardFrom("tiles 3x2"), "123450")->shape(), (Shape{3, 2}));
        QCOMPARE(goalNameOf(*withTypedStart(*boardFrom("tiles 3x3 --goal spiral"), "4x4")), "spiral");
    }

    void errorsNameTheFault_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        for (const auto& [words, message] : std::vector<std::pair<const char*, const char*>>{
                 {"tiles 724505831", "5 appears twice, 6 is missing."},
                 {"tiles 123456789", "9 is too large (the highest is 8), the blank is missing."},
                 {"tiles 12345678", "8 numbers cannot make a square board"},
                 {"tiles 1 2 3\n4 q 6\n7 8 0", "“q” in line 2 is not a tile"},
                 {"tiles 123/45/6780", "Row 2 has 2 numbers, but row 1 has 3"},
                 {"tiles 4\n1 2 3\n4 5 6\n7 8 0", "announces a 4x4 board"},
                 {"tiles I3\n1 2 3\n4 5 6\n7 8 0", "Line 1 should hold the board's side"},
                 {"tiles 11x11", "from 2x2 to 10x10"},
                 {"tiles 3x3 --goal spirel", "Did you mean spiral?"},
                 {"tiles 3x3 --goal 12/30", "The goal: This board is 2x2, not 3x3."},
                 {"tiles 3x3 --turns both", "is for twiddle"},
                 {"tiles missing.txt", "Cannot read missing.txt"},
                 {"tiles", "There is no board here"},
                 {"twiddle 123456780", "no blank or 0, 9 is missing"},
                 {"twiddle 2x2", "from 2x3 to 4x4"},
                 {"twiddle 3x3n2o:1u,2u", "orientable"}}) {
            QTest::newRow(words) << words << message;
        }
    }

    void errorsNameTheFault() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { problemFrom(words); }), message);
    }

    void randomTextIsReadOrRefused() {
        Random random(3);
        const QString letters = "0123456789 01234 ,;/\n\n[]_x#.:-é";
        int refused = 0;
        for (int round = 0; round < 5000; ++round) {
            QString text;
            for (int length = random.between(0, 14); length > 0; --length) {
                text += random.pick(letters);
            }
            refused += errorOf([&] { withTypedStart(*boardFrom("tiles 2x2"), text); }) == "no error" ? 0 : 1;
        }
        QVERIFY(refused > 4000);
    }

    void decodesWhatEditorsSave() {
        QCOMPARE(decodeText("\xef\xbb\xbfIa\xc8\x99i\r\n"), "Iași\n");
        QCOMPARE(decodeText(QByteArray("\xff\xfeK\0\xf6\0\r\0", 8)), "Kö\n");
        QCOMPARE(decodeText("K\xf6ln \x80"), "Köln €");
        QCOMPARE(decodeText("caf\xe9"), "café");
    }

    void csvKeepsTextAsText() {
        QCOMPARE((Table{{{"name"}, {"n", true}}, {{"=1+1", "-2"}, {"a,\"b\"", "3"}}}.toCsv()),
                 "name,n\n'=1+1,-2\n\"a,\"\"b\"\"\",3\n");
    }
};

SEARCHLAB_TEST(BoardTextTest);

} // namespace searchlab::testing

#include "board_text_test.moc"
