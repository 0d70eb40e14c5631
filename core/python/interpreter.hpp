#pragma once

#include "core/engine/script.hpp"
#include "core/python/python_process.hpp"
#include "core/python/script_error.hpp"
#include "core/python/state_form.hpp"

#include <QStringDecoder>

namespace searchlab {

struct ScriptLimits {
    double callSeconds = 5;
    double loadSeconds = 10; ///< the code outside functions may build tables
    int megabytes = 1024;
};

/// One Python process with one script loaded; resources/python/host.py is the other side.
/// It throws a ScriptError or Cancelled, and is of no use after either.
class Interpreter {
public:
    Interpreter(Script script, StateForm form, const ScriptLimits& limits, std::stop_token stop);

    /// The function in use, and all that could be.
    const QString& function() const { return function_; }
    const QStringList& functions() const { return functions_; }

    void estimateAll(StateView states, std::span<double> values);

private:
    /// `states` are those that the request asks about.
    QByteArray ask(char letter, const QByteArray& body, StateView states);
    std::optional<QByteArray> takeReply(StateView states);
    void passOnPrinted(const QByteArray& printed);
    [[noreturn]] void fail(const QJsonObject& failure, StateView states);

    Script script_;
    StateForm form_;
    ScriptLimits limits_;
    std::stop_token stop_;
    std::unique_ptr<PythonProcess> python_;
    QString function_;
    QStringList functions_;
    QByteArray received_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    qsizetype printedBytes_ = 0;
};

} // namespace searchlab
