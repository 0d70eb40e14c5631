#pragma once

#include "core/python/python_process.hpp"
#include "core/python/script_error.hpp"

#include <QStringDecoder>

#include <functional>
#include <optional>
#include <stop_token>

namespace searchlab {

/// One Python process with one script loaded; resources/python/host.py is the other side.
/// It throws a ScriptError or Cancelled, and is of no use after either.
class Interpreter {
public:
    /// The letter of a request whose printing must not show, and so makes it fail.
    static constexpr char aheadOfNeed = 'N';

    struct Reply {
        char letter;
        QByteArray body;

        QJsonObject json() const;
    };

    /// Names the call that a request had come to, by the index of its state.
    using Calls = std::function<ScriptCall(std::size_t index)>;

    /// `setup` has the role and what that needs.
    Interpreter(Script script, QJsonObject setup, const ScriptLimits& limits, std::stop_token stop);

    /// What the host said once it had loaded the script.
    const QJsonObject& ready() const { return ready_; }

    /// Each call may take `callSeconds`. Without `calls`, the request counts as loading.
    Reply ask(char letter, const QByteArray& body, const Calls& calls);
    Reply ask(char letter, const QJsonValue& body, const Calls& calls);
    /// It is no longer stopped with the task that loaded it.
    void outliveTask() { stop_ = {}; }
    /// For a reply that makes no sense.
    [[noreturn]] void failAsGarbled(const Calls& calls);

private:
    std::optional<Reply> takeReply(const Calls& calls);
    void passOnPrinted(const QByteArray& printed);
    [[noreturn]] void fail(const QJsonObject& failure, const Calls& calls);

    Script script_;
    ScriptLimits limits_;
    std::stop_token stop_;
    std::unique_ptr<PythonProcess> python_;
    QJsonObject ready_;
    QByteArray received_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    qsizetype printedBytes_ = 0;
};

} // namespace searchlab
