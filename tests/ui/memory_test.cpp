#include "tests/support/thread_fault.hpp"
#include "tests/ui/driver.hpp"

namespace searchlab::testing {

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void anAuditFollowsTheLimit() {
        Driver app("grid open 300x300", {.maxBytes = 2 * megabyte});
        app.press(Qt::Key_3, Qt::ControlModifier);
        VERIFY_CONTAINS(app.shownText(), "going on would take more than 2 MB");
        app.trigger("128 MB");
        VERIFY_CONTAINS(app.shownText(), "Admissible");
    }

    void aSearchThatCouldNotStartIsTriedAgain() {
#ifdef SEARCHLAB_HAS_THREAD_FAULT
        Driver app;
        {
            const ThreadFault fault;
            app.window.document().editScene("algorithm", [](Scene& scene) {
                scene.runs = {{ Algorithm::Bfs }};
            });
            app.settle();
            VERIFY_CONTAINS(app.shownText(), "The machine ran out of memory or of threads.");
        }
        app.click("Step");
        VERIFY_CONTAINS(app.shownText(), "Expanded Arad");
#else
        QSKIP("Making threads fail to start needs glibc on 64 bits.");
#endif
    }
};

SEARCHLAB_TEST(MemoryTest);

} // namespace searchlab::testing

#include "memory_test.moc"
