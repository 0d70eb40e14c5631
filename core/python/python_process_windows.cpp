#include "core/python/python_process.hpp"
#include "core/text/input_error.hpp"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUuid>

#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <system_error>
#include <vector>
#include <windows.h>

namespace searchlab {
namespace {

void throwUnless(bool hasWorked) {
    if (!hasWorked) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    }
}

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

Handle owned(HANDLE handle) {
    throwUnless(handle != nullptr && handle != INVALID_HANDLE_VALUE); // NOLINT(performance-no-int-to-ptr)
    return Handle(handle);
}

QString uniqueName() {
    return "searchlab-" + QUuid::createUuid().toString(QUuid::Id128);
}

/// As the C runtime takes a command line apart: backslashes count double only before a quotation mark.
QString quotedWord(QString word) {
    static const QRegularExpression beforeMark(R"re((\\*)")re");
    static const QRegularExpression atEnd(R"((\\+)\z)");
    return '"' + word.replace(beforeMark, R"(\1\1\")").replace(atEnd, R"(\1\1)") + '"';
}

/// Our end of a named pipe, which never waits. An anonymous pipe has no such mode.
class Pipe {
public:
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    /// For a child to inherit.
    Handle otherEnd() const;
    void write(const QByteArray& bytes) { unsent_ += bytes; }
    /// Sends what it can, and returns what has come, up to a pipe's worth or two.
    QByteArray exchange();
    /// Adds the events that tell when there is more to do.
    void addEventsTo(std::vector<HANDLE>& events) const;

private:
    static constexpr DWORD capacity = 65536;

    struct Transfer {
        Handle event = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
        OVERLAPPED state{.hEvent = event.get()};
        QByteArray bytes;
        bool isUnderWay = false;

        void noteStart(BOOL isDone) { isUnderWay = isDone != FALSE || GetLastError() == ERROR_IO_PENDING; }
    };

    /// How many bytes it moved, once it is over.
    std::optional<DWORD> finish(Transfer& transfer, bool waits = false);

    std::wstring name_ = (R"(\\.\pipe\)" + uniqueName()).toStdWString();
    Handle pipe_;
    Transfer reading_;
    Transfer writing_;
    QByteArray unsent_;
};

Pipe::Pipe()
    : pipe_(owned(CreateNamedPipeW(name_.c_str(),
                                   PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                   PIPE_REJECT_REMOTE_CLIENTS, 1, capacity, capacity, 0, nullptr))) {
    reading_.bytes.resize(capacity);
}

Pipe::~Pipe() {
    CancelIoEx(pipe_.get(), nullptr);
    finish(reading_, true);
    finish(writing_, true);
}

Handle Pipe::otherEnd() const {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return owned(
        CreateFileW(name_.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, nullptr));
}

std::optional<DWORD> Pipe::finish(Transfer& transfer, bool waits) {
    DWORD size = 0;
    if (transfer.isUnderWay &&
        GetOverlappedResult(pipe_.get(), &transfer.state, &size, waits ? TRUE : FALSE) == FALSE &&
        GetLastError() == ERROR_IO_INCOMPLETE) {
        return std::nullopt;
    }
    transfer.isUnderWay = false;
    return size;
}

QByteArray Pipe::exchange() {
    if (finish(writing_) && !unsent_.isEmpty()) {
        writing_.bytes = std::exchange(unsent_, {});
        writing_.noteStart(WriteFile(pipe_.get(), writing_.bytes.constData(),
                                     static_cast<DWORD>(writing_.bytes.size()), nullptr, &writing_.state));
    }
    QByteArray received;
    while (const std::optional<DWORD> size = finish(reading_)) {
        received.append(reading_.bytes.constData(), *size);
        reading_.noteStart(ReadFile(pipe_.get(), reading_.bytes.data(), capacity, nullptr, &reading_.state));
        if (!reading_.isUnderWay || received.size() > capacity) {
            break;
        }
    }
    return received;
}

void Pipe::addEventsTo(std::vector<HANDLE>& events) const {
    for (const Transfer* transfer : {&reading_, &writing_}) {
        if (transfer->isUnderWay) {
            events.push_back(transfer->event.get());
        }
    }
}

/// Only the app has a handle to it, so however the app ends, Windows ends all that is in the job.
Handle makeJob(int megabytes) {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = static_cast<SIZE_T>(megabytes) << 20;
    throwUnless(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits) != FALSE);
    return job;
}

/// It inherits those two handles and no others, which another thread may have made for another child.
Handle spawn(const QStringList& command, const QStringList& environment, HANDLE job, const Handle& input,
             const Handle& output) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> room(size);
    STARTUPINFOEXW startup{{.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                            .hStdInput = input.get(),
                            .hStdOutput = output.get(),
                            .hStdError = output.get()},
                           reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
    throwUnless(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) != FALSE);
    const auto tidyUp = qScopeGuard([&] { DeleteProcThreadAttributeList(startup.lpAttributeList); });
    std::array handles{input.get(), output.get()};
    throwUnless(UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                          static_cast<void*>(handles.data()), sizeof handles, nullptr,
                                          nullptr) != FALSE);

    QStringList words;
    std::ranges::transform(command, std::back_inserter(words), quotedWord);
    std::wstring line = words.join(' ').toStdWString();
    std::wstring variables = (environment.join(QChar::Null) + QChar(QChar::Null)).toStdWString();
    PROCESS_INFORMATION child{};
    throwUnless(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                               CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                                   EXTENDED_STARTUPINFO_PRESENT,
                               variables.data(), nullptr, &startup.StartupInfo, &child) != FALSE);
    Handle process(child.hProcess);
    const Handle thread(child.hThread);
    auto endIt = qScopeGuard([&] { TerminateProcess(child.hProcess, 1); });
    throwUnless(AssignProcessToJobObject(job, process.get()) != FALSE);
    endIt.dismiss();
    ResumeThread(thread.get());
    return process;
}

/// Python as a child process. The other side is resources/python/searchlab_host/systems/windows.py.
class JobProcess final : public PythonProcess {
public:
    /// Throws a std::system_error if it cannot be started.
    JobProcess(const QStringList& command, QProcessEnvironment environment, int megabytes);
    ~JobProcess() override { stop(); }

    void send(const QByteArray& bytes) override { channel_.write(bytes); }
    Output receive(std::chrono::milliseconds deadline) override;
    std::uint32_t progress() const override { return shared_->progress; }
    void interrupt() override { shared_->isInterrupted = 1; }
    QString stop() override;

private:
    struct Shared {
        std::atomic<std::uint32_t> progress;
        std::atomic<std::uint32_t> isInterrupted;
    };

    Output collect();

    Pipe channel_;
    Pipe output_;
    Handle mapping_;
    std::unique_ptr<Shared, BOOL (*)(LPCVOID)> shared_{nullptr, UnmapViewOfFile};
    Handle job_;
    Handle process_;
};

JobProcess::JobProcess(const QStringList& command, QProcessEnvironment environment, int megabytes)
    : job_(makeJob(megabytes)) {
    const QString name = uniqueName();
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    mapping_ = owned(CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0, sizeof(Shared),
                                        name.toStdWString().c_str()));
    shared_.reset(static_cast<Shared*>(MapViewOfFile(mapping_.get(), FILE_MAP_WRITE, 0, 0, 0)));
    throwUnless(shared_ != nullptr);
    environment.insert("SEARCHLAB_SHARED_MEMORY", name);
    process_ =
        spawn(command, environment.toStringList(), job_.get(), channel_.otherEnd(), output_.otherEnd());
}

/// In this order, since what it printed before its reply, and replied before its end, is then in the pipes.
PythonProcess::Output JobProcess::collect() {
    const bool hasEnded = WaitForSingleObject(process_.get(), 0) != WAIT_TIMEOUT;
    const QByteArray replies = channel_.exchange();
    return {replies, output_.exchange(), hasEnded && replies.isEmpty()};
}

PythonProcess::Output JobProcess::receive(std::chrono::milliseconds deadline) {
    if (Output output = collect(); !output.isEmpty()) {
        return output;
    }
    std::vector events{process_.get()};
    channel_.addEventsTo(events);
    output_.addEventsTo(events);
    WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                           static_cast<DWORD>(deadline.count()));
    return collect();
}

QString JobProcess::stop() {
    constexpr DWORD failedFast = 0xC0000409; // how abort() ends
    TerminateJobObject(job_.get(), 1);
    WaitForSingleObject(process_.get(), 5000);
    DWORD status = 0;
    GetExitCodeProcess(process_.get(), &status);
    return status == STATUS_ACCESS_VIOLATION || status == STATUS_STACK_OVERFLOW ? tr("Segmentation fault")
           : status == failedFast                                               ? tr("Aborted")
                                  : tr("exit status %1").arg(status);
}

/// The interpreter that a command leads to, if any: py.exe may have none, and the python.exe that comes with
/// Windows only points to its store. Unlike Windows, this does not look in the working folder.
QString interpreterBehind(const QString& name) {
    std::array<wchar_t, 4096> path{};
    if (SearchPathW(qEnvironmentVariable("PATH").toStdWString().c_str(),
                    QDir::toNativeSeparators(
                        name.contains('/') || name.contains('\\') ? QFileInfo(name).absoluteFilePath() : name)
                        .toStdWString()
                        .c_str(),
                    L".exe", path.size(), path.data(), nullptr) == 0) {
        return {};
    }
    QProcess process;
    process.start(QString::fromWCharArray(path.data()),
                  {"-I", "-c", R"(import sys; sys.stdout.buffer.write(sys.executable.encode()))"});
    process.closeWriteChannel();
    return process.waitForFinished() && process.exitCode() == 0
               ? QString::fromUtf8(process.readAllStandardOutput())
               : QString();
}

} // namespace

QString PythonProcess::program() {
    const QString wish = qEnvironmentVariable("SEARCHLAB_PYTHON");
    const QStringList names = wish.isEmpty() ? QStringList{"py", "python"} : QStringList{wish};
    static std::mutex mutex;
    static QMap<QStringList, QString> found;
    const std::scoped_lock lock(mutex);
    QString& python = found[{wish, qEnvironmentVariable("PATH")}];
    for (const QString& name : names) {
        python = python.isEmpty() ? interpreterBehind(name) : python;
    }
    if (python.isEmpty()) {
        throw InputError(tr("Your own code needs %1, which was not found. Install it from python.org, or set "
                            "SEARCHLAB_PYTHON to its path. Everything else works without it.")
                             .arg(names.last()));
    }
    return python;
}

std::unique_ptr<PythonProcess> PythonProcess::start(const Launch& launch) {
    const QString python = program();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUTF8", "1"); // so that a data file reads as it does on other systems
    for (const auto& [name, value] : hostVariables().toStdMap()) {
        environment.insert(name, value);
    }
    try {
        return std::make_unique<JobProcess>(QStringList{python, "-B", "-c", hostCode(), "0"}, environment,
                                            launch.megabytes);
    } catch (const std::system_error& error) {
        throw InputError(
            tr("%1 could not be started: %2.").arg(python, qt_error_string(error.code().value())));
    }
}

} // namespace searchlab
