#include "core/python/python_process.hpp"
#include "core/python/sandbox.hpp"
#include "core/text/input_error.hpp"

// Python as a child process. QProcess will not do: it belongs to one thread, while an interpreter serves
// whichever thread is free; it has no channel beside the standard three, which are the script's own; and
// it ends neither the child's children nor, if the app is killed, the child.

#include <QFileInfo>
#include <QProcessEnvironment>
#include <QStandardPaths>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>
#include <vector>

namespace searchlab {
namespace {

void throwUnless(bool hasWorked) {
    if (!hasWorked) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// A list of strings as exec wants it.
class StringArray {
public:
    explicit StringArray(const QStringList& strings) {
        for (const QString& string : strings) {
            pointers_.push_back(bytes_.emplace_back(string.toLocal8Bit()).data());
        }
        pointers_.push_back(nullptr);
    }

    char* const* data() const { return pointers_.data(); }

private:
    QByteArrayList bytes_;
    std::vector<char*> pointers_;
};

/// `descriptors` become the child's 1, 2, 3 and so on. It leads a process group of its own.
int spawn(const QStringList& command, const QStringList& environment, const std::vector<int>& descriptors) {
    const StringArray arguments(command);
    const StringArray variables(environment);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    int target = 0;
    for (const int descriptor : descriptors) {
        posix_spawn_file_actions_adddup2(&actions, descriptor, ++target);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int error =
        posix_spawn(&id, *arguments.data(), &actions, &attributes, arguments.data(), variables.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
    return id;
}

/// Appends what is waiting, up to a pipe's worth. Returns false at the end of the stream.
bool readWaiting(int descriptor, QByteArray& bytes) {
    std::array<char, 65536> buffer;
    // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): the descriptor does not block
    const ssize_t size = read(descriptor, buffer.data(), buffer.size());
    if (size > 0) {
        bytes.append(buffer.data(), size);
    }
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

/// Owns a file descriptor.
struct Descriptor {
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number >= 0) {
            close(number);
        }
    }

    /// Takes a copy that no other child inherits, out of the way of the numbers that this one will use.
    void adopt(int descriptor) {
        number = fcntl(descriptor, F_DUPFD_CLOEXEC, 10);
        close(descriptor);
    }

    int number = -1;
};

/// The child finds the socket as descriptor 3. Descriptor 4 is a pipe that closes when the app ends, and 5
/// is a file of four bytes for its progress. Its input is empty. No signal reaches into a sandbox, so there
/// closing the pipe 6 interrupts it; and 7 has the sandbox's filter.
class ChildProcess final : public PythonProcess {
public:
    /// Throws a std::system_error if it cannot be started.
    ChildProcess(const QStringList& command, const QStringList& environment, bool isConfined);
    ~ChildProcess() override { stop(); }

    void send(const QByteArray& bytes) override { unsent_ += bytes; }
    Output receive(std::chrono::milliseconds deadline) override;
    std::uint32_t progress() const override;
    void interrupt() override;
    QString stop() override;

private:
    bool hasEnded() const;

    Descriptor socket_;
    Descriptor output_;
    Descriptor lifeline_;
    Descriptor counter_;
    Descriptor alarm_;
    bool isConfined_;
    bool hasHungUp_ = false;
    int id_ = 0;
    QByteArray unsent_;
};

ChildProcess::ChildProcess(const QStringList& command, const QStringList& environment, bool isConfined)
    : isConfined_(isConfined) {
    // Until they are adopted, new descriptors would leak into a child that another thread starts.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const auto connect = [](Descriptor& ours, Descriptor& theirs) {
        std::array<int, 2> ends{};
        throwUnless(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
        ours.adopt(ends[0]);
        theirs.adopt(ends[1]);
    };
    const auto pipeBetween = [](Descriptor& writer, Descriptor& reader) {
        std::array<int, 2> ends{};
        throwUnless(pipe(ends.data()) == 0);
        reader.adopt(ends[0]);
        writer.adopt(ends[1]);
    };
    Descriptor theirSocket;
    Descriptor theirOutput;
    Descriptor theirLifeline;
    connect(socket_, theirSocket);
    pipeBetween(theirOutput, output_);
    pipeBetween(lifeline_, theirLifeline);
    throwUnless(fcntl(socket_.number, F_SETFL, O_NONBLOCK) == 0 &&
                fcntl(output_.number, F_SETFL, O_NONBLOCK) == 0);

    std::FILE* file = std::tmpfile();
    throwUnless(file != nullptr);
    counter_.adopt(dup(fileno(file)));
    std::fclose(file);
    throwUnless(ftruncate(counter_.number, sizeof(std::uint32_t)) == 0);

    std::vector descriptors{theirOutput.number, theirOutput.number, theirSocket.number, theirLifeline.number,
                            counter_.number};
    Descriptor theirAlarm;
    Descriptor theirFilter;
    if (isConfined) {
        Descriptor filter;
        pipeBetween(alarm_, theirAlarm);
        pipeBetween(filter, theirFilter);
        const QByteArray bytes = Sandbox::systemCallFilter();
        throwUnless(write(filter.number, bytes.data(), bytes.size()) == bytes.size());
        descriptors.insert(descriptors.end(), {theirAlarm.number, theirFilter.number});
    }
    id_ = spawn(command, environment, descriptors);
}

PythonProcess::Output ChildProcess::receive(std::chrono::milliseconds deadline) {
    if (!unsent_.isEmpty()) {
        unsent_.remove(
            0, std::max<ssize_t>(0, ::send(socket_.number, unsent_.data(), unsent_.size(), MSG_NOSIGNAL)));
    }
    const auto socketEvents = static_cast<short>(unsent_.isEmpty() ? POLLIN : POLLIN | POLLOUT);
    std::array<pollfd, 2> watched{{{socket_.number, socketEvents, 0}, {output_.number, POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), static_cast<int>(deadline.count())) <= 0) {
        // A process that it started may keep the socket open after its own end.
        return {.hasEnded = hasEnded() && poll(watched.data(), 1, 0) <= 0};
    }
    Output output;
    output.hasEnded = watched[0].revents != 0 && !readWaiting(socket_.number, output.replies);
    hasHungUp_ = output.hasEnded;
    // What it printed before its reply is in the pipe by now.
    if (!readWaiting(output_.number, output.printed)) {
        close(std::exchange(output_.number, -1));
    }
    return output;
}

bool ChildProcess::hasEnded() const {
    siginfo_t facts{};
    return waitid(P_PID, id_, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 || facts.si_pid != 0;
}

std::uint32_t ChildProcess::progress() const {
    std::uint32_t count = 0;
    return pread(counter_.number, &count, sizeof count, 0) == sizeof count ? count : 0;
}

void ChildProcess::interrupt() {
    if (isConfined_) {
        close(std::exchange(alarm_.number, -1));
    } else if (id_ > 0) {
        kill(id_, SIGUSR1);
    }
}

QString ChildProcess::stop() {
    if (id_ <= 0) {
        return {};
    }
    // Bubblewrap needs a moment to pass on how Python ended.
    for (int waited = 0; isConfined_ && hasHungUp_ && !hasEnded() && waited < 500; ++waited) {
        poll(nullptr, 0, 1);
    }
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL); // in case it has left its group
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    // Bubblewrap passes a signal on as a shell does.
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : isConfined_ ? WEXITSTATUS(status) - 128 : 0;
    return signal > 0 ? QString::fromLocal8Bit(strsignal(signal))
                      : tr("exit status %1").arg(WEXITSTATUS(status));
}

} // namespace

QString PythonProcess::program() {
    const QString name = qEnvironmentVariable("SEARCHLAB_PYTHON", "python3");
    const QString python =
        QStandardPaths::findExecutable(name.contains('/') ? QFileInfo(name).absoluteFilePath() : name);
    if (python.isEmpty()) {
        throw InputError(
            tr("Your own code needs %1, which was not found. Install it with “sudo apt install "
               "python3” or from python.org, or set SEARCHLAB_PYTHON to its path. Everything else works "
               "without it.")
                .arg(name));
    }
    return python;
}

std::unique_ptr<PythonProcess> PythonProcess::start(const Launch& launch) {
    constexpr int filterDescriptor = 7;
    const bool isConfined = launch.sandbox != nullptr;
    const QStringList python =
        isConfined ? launch.sandbox->command(launch.folder, filterDescriptor) : QStringList{program()};
    QProcessEnvironment environment =
        isConfined ? QProcessEnvironment() : QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : hostVariables().toStdMap()) {
        environment.insert(name, value);
    }
    try {
        return std::make_unique<ChildProcess>(python + QStringList{"-B", "-c", hostCode(), "3"},
                                              environment.toStringList(), isConfined);
    } catch (const std::system_error& error) {
        throw InputError(tr("%1 could not be started: %2.").arg(python[0], error.what()));
    }
}

} // namespace searchlab
