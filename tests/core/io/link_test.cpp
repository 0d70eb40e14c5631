#include "core/io/any_file.hpp"
#include "core/io/lesson/consent.hpp"
#include "core/io/lesson/link.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QDir>
#include <QTest>

namespace searchlab::testing {

class LinkTest : public QObject {
    Q_OBJECT

    static constexpr const char* site = "https://example.org/ai/";

    static QString fixture() { return readTextFile(dataPath("link-version-1.txt")).trimmed(); }

    static QString linkHolding(const QByteArray& bytes) {
        return site + QString("#lesson=") +
               qCompress(bytes).sliced(4).toBase64(QByteArray::Base64UrlEncoding);
    }

private slots:
    /// Python's zlib and base64 made it from lesson-version-1.searchlab.
    void aLinkOfVersionOneOpens() {
        Lesson expected = readLessonFile(dataPath("lesson-version-1.searchlab"));
        expected.scenes.at(1).step = 3;
        const Opened opened = openText(fixture());
        QVERIFY(opened.isLesson);
        QCOMPARE(opened.scene, 1U);
        QCOMPARE(writeLesson(opened.lesson), writeLesson(expected));
    }

    void everyLessonComesBackAtItsPlace() {
        Random random(1);
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files)) {
            Lesson lesson = readLessonFile(file.filePath());
            const auto scene = static_cast<std::size_t>(random.below(lesson.scenes.size()));
            lesson.scenes[scene].step = random.below(3) == 0 ? unlimited : random.below(50);
            const QString link = linkTo(site, {lesson, scene});
            QCOMPARE(link.section('#', 0, 0), site);
            const LinkedLesson read = readLink(link);
            QCOMPARE(read.scene, scene);
            QCOMPARE(writeLesson(read.lesson), writeLesson(lesson));
        }
    }

    void whatMailDoesToALinkIsUndone() {
        const QString link = fixture();
        for (const QString& text :
             {"<" + link + ">", "  " + link + ".\r\n", QString(link).insert(150, "\n> ")}) {
            QCOMPARE(writeLesson(openText(text).lesson), writeLesson(readLink(link).lesson));
        }
    }

    void aLinkThatIsCutOrChangedIsRefused() {
        const QString link = fixture();
        for (qsizetype size = link.indexOf('#'); size < link.size() - 1; ++size) {
            VERIFY_CONTAINS(errorOf([&] { readLink(link.left(size)); }), "This link is broken");
        }
        for (qsizetype index = link.indexOf("lesson=") + 7; index < link.size() - 8; index += 7) {
            const QString changed = QString(link).replace(index, 1, link[index] == 'A' ? 'B' : 'A');
            VERIFY_CONTAINS(errorOf([&] { readLink(changed); }), "This link is broken");
        }
        VERIFY_CONTAINS(errorOf([&] { readLink(fixture().replace("scene=2", "scene=0")); }),
                        "has no scene 0");
        VERIFY_CONTAINS(errorOf([&] { readLink(fixture().replace("scene=2", "scene=99")); }),
                        "has no scene 99");
        VERIFY_CONTAINS(errorOf([&] { readLink(fixture().replace("step=3", "step=x")); }), "its step is “x”");
        VERIFY_CONTAINS(errorOf([&] { readLink(linkHolding("{")); }), "The lesson in this link");
    }

    void aLinkThatUnpacksPastTheLimitIsRefused() {
        const QString link = linkHolding(QByteArray(largestFileBytes + 1, ' '));
        QVERIFY(link.size() < 100'000);
        VERIFY_CONTAINS(errorOf([&] { readLink(link); }), "more than the limit of 64 MB");
    }

    void aLessonTooLargeForAnAddressGetsNone() {
        Random random(2);
        QString noise(3'000'000, ' ');
        std::ranges::generate(noise, [&] { return QChar(static_cast<char16_t>('0' + random.below(74))); });
        const Lesson lesson{
            .scenes = {{.title = noise, .problem = problemFrom("romania"), .runs = {RunSpec{}}}}};
        VERIFY_CONTAINS(errorOf([&] { linkTo(site, {lesson}); }), "too large for a link");
    }

    void codeInALinkAwaitsConsent() {
        Lesson lesson = readLessonFile(dataPath("own-code-version-2.searchlab"));
        allowScripts(lesson.scenes.front());
        QCOMPARE(scriptsAwaitingConsent(readLink(linkTo(site, {lesson})).lesson.scenes).size(), 3U);
    }

    void aSiteMayBeTypedLoosely() {
        QCOMPARE(siteAddress(" example.org "), "https://example.org/");
        QCOMPARE(siteAddress("HTTP://localhost:8000/my course/#old"), "http://localhost:8000/my%20course/");
        for (const char* typed : {"", "file:///site", "two words", "javascript:alert(1)"}) {
            VERIFY_CONTAINS(errorOf([&] { siteAddress(typed); }), "not the address of a site");
        }
    }
};

SEARCHLAB_TEST(LinkTest);

} // namespace searchlab::testing

#include "link_test.moc"
