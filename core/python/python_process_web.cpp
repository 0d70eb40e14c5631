#include "core/engine/task.hpp"
#include "core/python/python_process.hpp"
#include "core/text/input_error.hpp"
#include "core/text/web_page.hpp"

#include <QCoreApplication>
#include <QJsonObject>
#include <QThread>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

namespace searchlab {
namespace {

/// A ring of bytes, with one writer and one reader.
struct Ring {
    static constexpr std::uint32_t capacity = 65536;

    /// Moves as many as fit, and returns whether that was any.
    bool put(QByteArray& source) {
        const std::uint32_t from = written;
        const std::uint32_t size =
            std::min(static_cast<std::uint32_t>(source.size()), capacity - (from - read));
        for (std::uint32_t index = 0; index < size; ++index) {
            bytes[(from + index) % capacity] = source.at(static_cast<qsizetype>(index));
        }
        source.remove(0, static_cast<qsizetype>(size));
        written += size;
        return size > 0;
    }

    QByteArray take() {
        std::uint32_t next = read;
        QByteArray taken(static_cast<qsizetype>(std::min(written - next, capacity)), Qt::Uninitialized);
        std::ranges::generate(taken, [&] { return bytes[next++ % capacity]; });
        read = next;
        return taken;
    }

    std::atomic<std::uint32_t> written;
    std::atomic<std::uint32_t> read;
    std::array<char, capacity> bytes;
};

/// Memory that is shared with the worker. app/web/site/mailbox.js has the same layout.
struct Mailbox {
    enum class Stage : std::int32_t { Starting, Running, Exited, Crashed, Missing };

    void ring() {
        ++bell;
        wakeWaiters(bell);
    }

    std::atomic<std::uint32_t> bell; ///< each side adds one after a change
    std::atomic<Stage> stage;
    std::atomic<std::int32_t> exitStatus;
    std::atomic<std::uint32_t> progress;
    std::atomic<std::int32_t> signal; ///< Pyodide raises it, and sets it to 0
    std::atomic<std::int32_t> isInterrupted;
    Ring requests;
    Ring replies;
    Ring printed;
};

/// Pyodide in a worker of the page. The other side is app/web/site/python_worker.js.
class WorkerProcess final : public PythonProcess {
public:
    explicit WorkerProcess(const Launch& launch)
        : box_(static_cast<Mailbox*>(std::calloc(1, sizeof(Mailbox)))) {
        if (box_ == nullptr) {
            throw std::bad_alloc();
        }
        QJsonObject variables;
        for (const auto& [name, value] : hostVariables().toStdMap()) {
            variables[name] = value;
        }
        askPage("startPython", QJsonObject{{"address", address()},
                                           {"code", hostCode()},
                                           {"variables", variables},
                                           {"folder", launch.folder},
                                           {"megabytes", launch.megabytes}});
    }

    /// The page frees the mailbox, since a worker runs on for a while after it is told to end.
    ~WorkerProcess() override { askPage("endPython", address()); }

    /// Fetching Python may take long, and must not count as loading the script.
    void awaitStart(const std::stop_token& stop) const {
        for (std::uint32_t seen = box_->bell; box_->stage == Mailbox::Stage::Starting; seen = box_->bell) {
            Task{stop}.throwIfCancelled();
            waitForChange(box_->bell, seen, std::chrono::milliseconds(20));
        }
        if (box_->stage == Mailbox::Stage::Missing) {
            throw InputError(tr("Python could not be fetched from this site. The first use of it needs the "
                                "network. Everything else works without it."));
        }
    }

    void send(const QByteArray& bytes) override { unsent_ += bytes; }
    Output receive(std::chrono::milliseconds deadline) override;
    std::uint32_t progress() const override { return box_->progress; }
    void interrupt() override { box_->isInterrupted = 1; }

    QString stop() override {
        return box_->stage == Mailbox::Stage::Crashed ? tr("Aborted")
                                                      : tr("exit status %1").arg(box_->exitStatus.load());
    }

private:
    qint64 address() const { return static_cast<qint64>(reinterpret_cast<std::uintptr_t>(box_)); }
    Output collect();

    Mailbox* box_;
    QByteArray unsent_;
};

/// In this order, since what it printed before its reply, and replied before its end, is then in the rings.
PythonProcess::Output WorkerProcess::collect() {
    const bool hasEnded = box_->stage != Mailbox::Stage::Running;
    Output output{box_->replies.take(), box_->printed.take(), hasEnded};
    if (!output.isEmpty()) {
        box_->ring();
    }
    return output;
}

PythonProcess::Output WorkerProcess::receive(std::chrono::milliseconds deadline) {
    std::uint32_t seen = box_->bell;
    if (box_->requests.put(unsent_)) {
        box_->ring();
        ++seen;
    }
    box_->signal = SIGINT; // a worker has no timers of its own while it computes
    if (Output output = collect(); !output.isEmpty()) {
        return output;
    }
    waitForChange(box_->bell, seen, deadline);
    return collect();
}

} // namespace

QString PythonProcess::program() {
    return "Pyodide"; // not translated
}

std::unique_ptr<PythonProcess> PythonProcess::start(const Launch& launch) {
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        throw std::logic_error("A worker cannot start while the page's own thread waits for it.");
    }
    auto process = std::make_unique<WorkerProcess>(launch);
    process->awaitStart(launch.stop);
    return process;
}

} // namespace searchlab
