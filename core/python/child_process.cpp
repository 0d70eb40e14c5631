#include "core/python/child_process.hpp"

#include <system_error>

#ifdef _WIN32

namespace searchlab {

ChildProcess::ChildProcess(const QStringList&, const QStringList&) {
    throw std::system_error(std::make_error_code(std::errc::not_supported));
}
ChildProcess::~ChildProcess() = default;
ChildProcess::Descriptor::~Descriptor() = default;
bool ChildProcess::exchange(int, QByteArray&, QByteArray&) {
    return false;
}
std::uint32_t ChildProcess::count() const {
    return 0;
}
void ChildProcess::nudge() const {}
QString ChildProcess::finish() {
    return {};
}

} // namespace searchlab

#else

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
#include <unistd.h>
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

} // namespace

ChildProcess::Descriptor::~Descriptor() {
    if (number >= 0) {
        close(number);
    }
}

void ChildProcess::Descriptor::adopt(int descriptor) {
    number = fcntl(descriptor, F_DUPFD_CLOEXEC, 10);
    close(descriptor);
}

ChildProcess::ChildProcess(const QStringList& command, const QStringList& environment) {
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

    id_ = spawn(
        command, environment,
        {theirOutput.number, theirOutput.number, theirSocket.number, theirLifeline.number, counter_.number});
}

ChildProcess::~ChildProcess() {
    finish();
}

bool ChildProcess::exchange(int milliseconds, QByteArray& received, QByteArray& printed) {
    if (!unsent_.isEmpty()) {
        unsent_.remove(
            0, std::max<ssize_t>(0, ::send(socket_.number, unsent_.data(), unsent_.size(), MSG_NOSIGNAL)));
    }
    const auto socketEvents = static_cast<short>(unsent_.isEmpty() ? POLLIN : POLLIN | POLLOUT);
    std::array<pollfd, 2> watched{{{socket_.number, socketEvents, 0}, {output_.number, POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), milliseconds) <= 0) {
        // A process that it started may keep the socket open after its own end.
        return !hasEnded() || poll(watched.data(), 1, 0) > 0;
    }
    const bool isOpen = watched[0].revents == 0 || readWaiting(socket_.number, received);
    // What it printed before its reply is in the pipe by now.
    if (!readWaiting(output_.number, printed)) {
        close(std::exchange(output_.number, -1));
    }
    return isOpen;
}

bool ChildProcess::hasEnded() const {
    siginfo_t facts{};
    return waitid(P_PID, id_, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 || facts.si_pid != 0;
}

std::uint32_t ChildProcess::count() const {
    std::uint32_t count = 0;
    return pread(counter_.number, &count, sizeof count, 0) == sizeof count ? count : 0;
}

void ChildProcess::nudge() const {
    if (id_ > 0) {
        kill(id_, SIGUSR1);
    }
}

QString ChildProcess::finish() {
    if (id_ <= 0) {
        return {};
    }
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL); // in case it has left its group
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return WIFSIGNALED(status) ? QString::fromLocal8Bit(strsignal(WTERMSIG(status)))
                               : "exit status " + QString::number(WEXITSTATUS(status));
}

} // namespace searchlab

#endif
