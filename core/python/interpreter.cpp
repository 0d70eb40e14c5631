#include "core/python/interpreter.hpp"

#include "core/python/printed.hpp"
#include "core/text/format.hpp"

#include <QElapsedTimer>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstring>

namespace searchlab {
namespace {

constexpr qsizetype headerBytes = 5;
constexpr qsizetype mostPrintedBytes = 64'000;
constexpr std::chrono::milliseconds pollTime{20};
constexpr double secondsToFindLine = 0.3;

/// Why the script failed outside any call.
QString explainLoading(const QString& cause, const QString& detail, const ScriptLimits& limits) {
    const QHash<QString, QString> sentences{
        {"time", tr("Loading it was stopped after %1 s. Is there an endless loop?")
                     .arg(formatCost(limits.loadSeconds))},
        {"memory",
         tr("Loading it ran out of memory: a heuristic may use %1 MB.").arg(formatCount(limits.megabytes))},
        {"crash", tr("Loading it made Python crash (%1).").arg(detail)},
        {"unknown-function", tr("There is no function named %1.").arg(detail)},
        {"no-function",
         tr("There is no function here. Write one that begins like def heuristic(state, goal):")},
        {"several-functions", tr("There are several functions, and none is named heuristic.")},
        {"parameters",
         tr("%1 must take the state and, if it likes, the goal: one or two parameters.").arg(detail)}};
    return sentences.value(cause, detail);
}

QString explainCall(const QString& call, const QString& cause, const QString& detail,
                    const ScriptLimits& limits) {
    const QHash<QString, QString> sentences{
        {"time", tr("%1 was stopped after %2 s. Is there an endless loop?")
                     .arg(call, formatCost(limits.callSeconds))},
        {"memory",
         tr("%1 ran out of memory: a heuristic may use %2 MB.").arg(call, formatCount(limits.megabytes))},
        {"crash", tr("%1 made Python crash (%2).").arg(call, detail)},
        {"none", tr("%1 returned None instead of a number. Is a return missing?").arg(call)},
        {"text", tr("%1 returned the text %2 instead of a number.").arg(call, detail)},
        {"overflow", tr("%1 returned a number too large to use.").arg(call)},
        {"type", tr("%1 returned a value of type %2 instead of a number.").arg(call, detail)},
        {"nan", tr("%1 returned NaN, which is not a number.").arg(call)},
        {"negative", tr("%1 returned %2, but an estimate cannot be negative.").arg(call, detail)}};
    return sentences.value(cause, tr("%1 raised %2").arg(call, detail));
}

} // namespace

Interpreter::Interpreter(Script script, StateForm form, const ScriptLimits& limits, std::stop_token stop)
    : script_(std::move(script)), form_(std::move(form)), limits_(limits), stop_(std::move(stop)) {
    if (!script_.isAllowed) {
        throw ScriptError(
            tr("%1 came inside a lesson, and runs only once you have agreed to it.").arg(script_.name), {});
    }
    try {
        python_ = PythonProcess::start();
    } catch (const InputError& error) {
        throw ScriptError(error.message(), {});
    }
    QJsonObject setup = form_.setup();
    setup["name"] = script_.name;
    setup["path"] = script_.path;
    setup["source"] = script_.source;
    setup["function"] = script_.function;
    setup["megabytes"] = limits_.megabytes;
    const QJsonDocument ready = QJsonDocument::fromJson(ask('L', QJsonDocument(setup).toJson(), {}));
    function_ = ready["function"].toString();
    functions_ = ready["functions"].toVariant().toStringList();
}

void Interpreter::estimateAll(StateView states, std::span<double> values) {
    const QByteArray reply = ask('E', form_.encode(states), states);
    if (std::cmp_not_equal(reply.size(), values.size_bytes())) {
        fail({{"cause", "crash"}, {"detail", tr("a garbled reply")}}, states);
    }
    std::memcpy(values.data(), reply.data(), values.size_bytes());
}

QByteArray Interpreter::ask(char letter, const QByteArray& body, StateView states) {
    const auto size = static_cast<std::uint32_t>(body.size());
    python_->send(letter + QByteArray(reinterpret_cast<const char*>(&size), sizeof size) + body);

    const double allowed = states.empty() ? limits_.loadSeconds : limits_.callSeconds;
    std::uint32_t call = 0;
    bool isInterrupted = false;
    QElapsedTimer sinceCall;
    sinceCall.start();
    while (!stop_.stop_requested()) {
        const PythonProcess::Output output = python_->receive(pollTime);
        received_ += output.replies;
        passOnPrinted(output.printed);
        if (const auto reply = takeReply(states); reply && !isInterrupted) {
            return *reply;
        }
        if (const std::uint32_t latest = python_->progress(); latest != call && !isInterrupted) {
            call = latest;
            sinceCall.restart();
        }
        const double overdue = static_cast<double>(sinceCall.elapsed()) / 1000 - allowed;
        if (isInterrupted && (output.hasEnded || overdue > secondsToFindLine)) {
            fail({{"cause", "time"}}, states);
        }
        if (output.hasEnded) {
            fail({{"cause", "crash"}, {"detail", python_->stop()}}, states);
        }
        if (overdue > 0 && !std::exchange(isInterrupted, true)) {
            python_->interrupt();
        }
    }
    throw Cancelled();
}

std::optional<QByteArray> Interpreter::takeReply(StateView states) {
    if (received_.size() < headerBytes) {
        return std::nullopt;
    }
    std::uint32_t size = 0;
    std::memcpy(&size, received_.data() + 1, sizeof size);
    if (received_.size() < headerBytes + size) {
        return std::nullopt;
    }
    QByteArray body = received_.mid(headerBytes, size);
    if (received_[0] == 'F') {
        fail(QJsonDocument::fromJson(body).object(), states);
    }
    received_.remove(0, headerBytes + size);
    return body;
}

void Interpreter::passOnPrinted(const QByteArray& printed) {
    if (printed.isEmpty() || printedBytes_ > mostPrintedBytes) {
        return;
    }
    QString text = decoder_(printed.left(mostPrintedBytes - printedBytes_));
    printedBytes_ += printed.size();
    if (printedBytes_ > mostPrintedBytes) {
        text += '\n' + tr("[The rest of what %1 prints is left out.]").arg(script_.name) + '\n';
    }
    showPrinted(text);
}

void Interpreter::fail(const QJsonObject& failure, StateView states) {
    python_->stop();
    ScriptError::Facts facts{failure["line"].toInt(), {}, failure["functions"].toVariant().toStringList()};
    const QString cause = failure["cause"].toString();
    const QString detail =
        cause == "exit" ? tr("SystemExit: the code called exit()") : failure["detail"].toString();
    QString message = explainLoading(cause, detail, limits_);
    if (const std::size_t first = python_->progress() * form_.width(); first < states.size()) {
        const StateView state = states.subspan(first, form_.width());
        facts.state.assign(state.begin(), state.end());
        message = explainCall(function_ + '(' + form_.literal(state) + ')', cause, detail, limits_);
    }
    message = atPlace(facts.line > 0 ? tr("%1, line %2").arg(script_.name, QString::number(facts.line))
                                     : script_.name,
                      message);
    if (!facts.functions.isEmpty()) {
        message +=
            ' ' + tr("Choose %1, as in %2:%3.")
                      .arg(joinAlternatives(facts.functions, 40), script_.name, facts.functions.first());
    }
    if (const QString code = script_.source.split('\n').value(facts.line - 1).trimmed(); !code.isEmpty()) {
        message += "\n    " + code.left(200);
    }
    throw ScriptError(message, facts);
}

} // namespace searchlab
