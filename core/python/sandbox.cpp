#include "core/python/sandbox.hpp"

#include "core/python/python_process.hpp"
#include "core/text/input_error.hpp"

#if defined(Q_OS_LINUX) && (defined(Q_PROCESSOR_X86_64) || defined(Q_PROCESSOR_ARM_64))

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cerrno>
#include <cstddef>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/syscall.h>
#include <vector>

namespace searchlab {
namespace {

/// Throws an InputError with what it complained of.
QString outputOf(const QStringList& command, const QByteArray& input = {}) {
    QProcess process;
    process.start(command[0], command.sliced(1));
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        const QString complaint = QString::fromLocal8Bit(process.readAllStandardError()).simplified();
        throw InputError(tr("%1 does not work here: %2")
                             .arg(QFileInfo(command[0]).fileName(),
                                  complaint.isEmpty() ? process.errorString() : complaint));
    }
    return QString::fromLocal8Bit(process.readAllStandardOutput()).trimmed();
}

/// A virtual environment may lie among the lecturer's own files, so only these parts of a prefix are shown.
QStringList viewsOfPython(QStringList prefixes) {
    QStringList arguments;
    (prefixes << "" << "/usr").removeDuplicates();
    for (const QString& prefix : prefixes) {
        for (const char* part : {"/bin", "/lib", "/lib64", "/pyvenv.cfg"}) {
            arguments << "--ro-bind-try" << prefix + part << prefix + part;
        }
    }
    for (const char* path : {"/usr/local/lib", "/etc/alternatives", "/etc/ld.so.cache"}) {
        arguments << "--ro-bind-try" << path << path;
    }
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/urandom"}) {
        arguments << "--dev-bind" << device << device;
    }
    return arguments;
}

} // namespace

std::shared_ptr<const Sandbox> Sandbox::find() {
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    if (bubblewrap.isEmpty()) {
        throw InputError(tr("Bubblewrap was not found. “sudo apt install bubblewrap” installs it."));
    }
    QStringList paths =
        outputOf(
            {PythonProcess::program(), "-I", "-c",
             R"(import sys; print(sys.executable, ":".join(sys.path), sys.prefix, sys.base_prefix, sep="\n"))"})
            .split('\n');
    const auto sandbox = std::make_shared<Sandbox>();
    sandbox->python_ = paths.takeFirst();
    sandbox->opening_ =
        QStringList{bubblewrap, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"};
    // Told where its packages are, Python need not look for them at each start, which -S turns off.
    sandbox->opening_ << "--setenv" << "PYTHONPATH" << paths.value(0);
    if (outputOf({bubblewrap, "--help"}).contains("--size")) { // from version 0.7
        sandbox->opening_ << "--size" << QString::number(64 << 20);
    }
    sandbox->opening_ << "--tmpfs" << "/tmp" << "--chdir" << "/tmp" << viewsOfPython(paths.mid(1));
    const QTemporaryDir empty;
    outputOf(sandbox->command(empty.path(), 0) << "-c" << R"(import fcntl, mmap)", systemCallFilter());
    return sandbox;
}

QStringList Sandbox::command(const QString& folder, int filterDescriptor) const {
    return opening_ + QStringList{"--ro-bind",
                                  folder,
                                  folder,
                                  "--remount-ro",
                                  "/",
                                  "--seccomp",
                                  QString::number(filterDescriptor),
                                  python_,
                                  "-S"};
}

// A process has a limit on its memory. These calls would get round it, by more processes or by memory that
// belongs to none, and so starve the submissions beside it.
QByteArray Sandbox::systemCallFilter() {
#ifdef Q_PROCESSOR_X86_64
    constexpr __u32 architecture = AUDIT_ARCH_X86_64;
    std::vector<__u32> refused{SYS_fork, SYS_vfork};
#else
    constexpr __u32 architecture = AUDIT_ARCH_AARCH64;
    std::vector<__u32> refused;
#endif
    refused.insert(refused.end(),
                   {SYS_unshare, SYS_memfd_create, SYS_shmget, SYS_msgget, SYS_socket, SYS_add_key});
    const auto load = [](__u32 offset) { return sock_filter{BPF_LD | BPF_W | BPF_ABS, 0, 0, offset}; };
    const auto test = [](__u16 how, __u32 value, __u8 skippedIfSo, __u8 skippedIfNot) {
        return sock_filter{static_cast<__u16>(BPF_JMP | how | BPF_K), skippedIfSo, skippedIfNot, value};
    };
    const auto answer = [](__u32 action) { return sock_filter{BPF_RET | BPF_K, 0, 0, action}; };
    const sock_filter refuse = answer(SECCOMP_RET_ERRNO | EPERM);
    // From io_uring and clone3 on, the C library does without a call that it is told does not exist.
    constexpr __u32 firstNewCall = 425;
    std::vector<sock_filter> filter{load(offsetof(seccomp_data, arch)),
                                    test(BPF_JEQ, architecture, 1, 0),
                                    refuse,
                                    load(offsetof(seccomp_data, nr)),
                                    test(BPF_JGE, firstNewCall, 0, 1),
                                    answer(SECCOMP_RET_ERRNO | ENOSYS)};
    for (const __u32 call : refused) {
        filter.insert(filter.end(), {test(BPF_JEQ, call, 0, 1), refuse});
    }
    filter.insert(filter.end(), {test(BPF_JEQ, SYS_clone, 0, 3), load(offsetof(seccomp_data, args)),
                                 test(BPF_JSET, CLONE_THREAD, 1, 0), refuse, answer(SECCOMP_RET_ALLOW)});
    return {reinterpret_cast<const char*>(filter.data()),
            static_cast<qsizetype>(filter.size() * sizeof(sock_filter))};
}

} // namespace searchlab

#else

std::shared_ptr<const searchlab::Sandbox> searchlab::Sandbox::find() {
    throw InputError(tr("The sandbox needs 64-bit Linux."));
}

QStringList searchlab::Sandbox::command(const QString& /*folder*/, int /*filterDescriptor*/) const {
    return opening_ + QStringList{python_};
}

QByteArray searchlab::Sandbox::systemCallFilter() {
    return {};
}

#endif
