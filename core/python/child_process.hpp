#pragma once

#include <QByteArray>
#include <QStringList>

#include <cstdint>

namespace searchlab {

/// A program that talks over a socket, and ends with this object together with any that it started.
/// Unlike a QProcess it belongs to no thread, and needs no event loop.
///
/// The program finds the socket as descriptor 3. Descriptor 4 is a pipe that closes when this process
/// ends, and 5 is a file of four bytes, in which it may keep a count. Its input is empty.
class ChildProcess {
public:
    /// Throws a std::system_error if it cannot be started.
    ChildProcess(const QStringList& command, const QStringList& environment);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Queues bytes for `exchange` to send.
    void send(const QByteArray& bytes) { unsent_ += bytes; }
    /// Sends what it can, waits at most that long for news, and appends what has come over the socket and
    /// what has been printed. Returns false once the program has ended.
    bool exchange(int milliseconds, QByteArray& received, QByteArray& printed);

    std::uint32_t count() const;
    /// Sends SIGUSR1.
    void nudge() const;
    /// Ends the program if need be, and says how it ended: "Segmentation fault", "exit status 3".
    QString finish();

private:
    /// Owns a file descriptor.
    struct Descriptor {
        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor();

        /// Takes a copy that no other child inherits, out of the way of the numbers that this one will use.
        void adopt(int descriptor);

        int number = -1;
    };

    bool hasEnded() const;

    Descriptor socket_;
    Descriptor output_;
    Descriptor lifeline_;
    Descriptor counter_;
    int id_ = 0;
    QByteArray unsent_;
};

} // namespace searchlab
