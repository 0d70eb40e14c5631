#include "core/io/lesson/course.hpp"
#include "core/io/lesson/stops.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QDir>

namespace searchlab::testing {

class StopsTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryTypingReadsTheSame() {
        for (const char* text : {"0-2, 9, end", " 0 – 2;9 END ", "end 9 start..2", "0 to 2\n9,,end,1"}) {
            QCOMPARE(parseStops(text), (Stops{0, 1, 2, 9, unlimited}));
        }
        QCOMPARE(writeStops({0, 1, 2, 9, unlimited}), "0-2, 9, end");
        QVERIFY(parseStops(" ").empty());
    }

    void faultsNameTheWord() {
        for (const auto& [text, fault] : {std::pair{"0-5, five", "“five” is no stop"},
                                          {"-3", "“-3” is no stop"},
                                          {"1-2-3", "“1-2-3” is no stop"},
                                          {"5-2", "“5-2” is no range"},
                                          {"3-end", "“3-end” is no range"},
                                          {"0-999999999999", "at most 200 stops"}}) {
            VERIFY_CONTAINS(errorOf([typed = text] { parseStops(typed); }), fault);
        }
    }

    void theUsualStopsAreAFewStepsAndTheEnd() {
        QCOMPARE(stopsOf({}, 31'936), (Stops{0, 1, 2, 3, 4, 5, 31'936}));
        QCOMPARE(stopsOf({}, 7), (Stops{0, 1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(stopsOf({.step = 10}, std::nullopt), (Stops{10, 11, 12, 13, 14, 15}));
        QCOMPARE(stopsOf({.step = unlimited}, 40), Stops{40});
        QCOMPARE(stopsOf({.stops = {2, 4, 9, unlimited}}, 4), (Stops{2, 4}));
    }

    void theCourseHasEveryLessonOnce() {
        QStringList walked;
        for (std::optional lesson = builtInLessons().front(); lesson; lesson = lessonBeside(*lesson, 1)) {
            walked << lesson->builtInName + ".json";
        }
        walked.sort();
        QCOMPARE(walked, QDir(":/lessons").entryList());
    }
};

SEARCHLAB_TEST(StopsTest);

} // namespace searchlab::testing

#include "stops_test.moc"
