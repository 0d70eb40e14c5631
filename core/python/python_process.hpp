#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <chrono>
#include <cstdint>
#include <memory>
#include <stop_token>

namespace searchlab {

class Sandbox;

/// All that a platform must give to run Python: resources/python/host.py, at the other end of a stream of
/// bytes. It belongs to no thread, but serves one at a time. Python ends with this object, and with the app
/// however that ends.
class PythonProcess {
public:
    struct Output {
        QByteArray replies;
        QByteArray printed;
        bool hasEnded = false;

        bool isEmpty() const { return replies.isEmpty() && printed.isEmpty() && !hasEnded; }
    };

    struct Launch {
        const Sandbox* sandbox = nullptr; ///< in one, it ends with the thread that started it
        QString folder;                   ///< of the script, which it can read
        int megabytes = 0;
        std::stop_token stop; ///< for a Python that must first be fetched
    };

    // These throw an InputError, which says how to get Python if there is none.

    static QString program();
    static std::unique_ptr<PythonProcess> start(const Launch& launch);
    virtual ~PythonProcess() = default;

    /// Never waits.
    virtual void send(const QByteArray& bytes) = 0;
    /// Returns as soon as there is something, and at the latest after that long.
    virtual Output receive(std::chrono::milliseconds deadline) = 0;
    /// The index of the state that Python is working on, or was when it ended.
    virtual std::uint32_t progress() const = 0;
    /// Asks Python to give up, and to reply with the line that it had come to.
    virtual void interrupt() = 0;
    /// Ends it if need be, and says how it ended: "Segmentation fault", "exit status 3".
    virtual QString stop() = 0;

protected:
    static QString hostCode();
    static QMap<QString, QString> hostVariables();
};

} // namespace searchlab
