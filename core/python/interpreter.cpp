#include "core/python/interpreter.hpp"

#include "core/engine/task.hpp"
#include "core/python/printed.hpp"
#include "core/text/text_file.hpp"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstring>

namespace searchlab {
namespace {

constexpr qsizetype headerBytes = 5;
constexpr std::int32_t mostReplyBytes = 128 << 20;
constexpr qsizetype mostPrintedBytes = 64'000;
constexpr std::chrono::milliseconds pollTime{20};
constexpr double secondsToFindLine = 0.3;

/// The host's package and the stand-ins for frameworks, by the names that import them.
QJsonObject hostModules() {
    QJsonObject modules;
    for (QDirIterator files(":/python", {"*.py"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        const QString name =
            path.section('/', 2).chopped(3).remove("stand_ins/").remove("/__init__").replace('/', '.');
        if (name != "host") {
            modules[name] = readTextFile(path);
        }
    }
    return modules;
}

} // namespace

QJsonObject Interpreter::Reply::json() const {
    return QJsonDocument::fromJson(body).object();
}

Interpreter::Interpreter(Script script, QJsonObject setup, const ScriptLimits& limits, std::stop_token stop)
    : script_(std::move(script)), limits_(limits), stop_(std::move(stop)) {
    if (!script_.isAllowed) {
        throw ScriptError(
            tr("%1 came inside a lesson, and runs only once you have agreed to it.").arg(script_.name), {});
    }
    try {
        python_ = PythonProcess::start(
            {script_.sandbox.get(), QFileInfo(script_.path).path(), limits_.megabytes, stop_});
    } catch (const InputError& error) {
        if (script_.isSubmission) {
            throw; // it is no fault of the student's
        }
        throw ScriptError(error.message(), {});
    }
    setup["name"] = script_.name;
    setup["path"] = script_.path;
    setup["source"] = script_.source;
    setup["function"] = script_.function;
    setup["megabytes"] = limits_.megabytes;
    setup["is_submission"] = script_.isSubmission;
    setup["is_confined"] = script_.sandbox != nullptr;
    setup["modules"] = hostModules();
    ready_ = ask('L', QJsonValue(setup), {}).json();
}

Interpreter::Reply Interpreter::ask(char letter, const QJsonValue& body, const Calls& calls) {
    const QJsonDocument document =
        body.isArray() ? QJsonDocument(body.toArray()) : QJsonDocument(body.toObject());
    return ask(letter, document.toJson(QJsonDocument::Compact), calls);
}

Interpreter::Reply Interpreter::ask(char letter, const QByteArray& body, const Calls& calls) {
    const auto size = static_cast<std::uint32_t>(body.size());
    python_->send(letter + QByteArray(reinterpret_cast<const char*>(&size), sizeof size) + body);

    const double allowed = calls ? limits_.callSeconds : limits_.loadSeconds;
    std::uint32_t call = 0;
    bool isInterrupted = false;
    QElapsedTimer sinceCall;
    sinceCall.start();
    while (!stop_.stop_requested()) {
        const PythonProcess::Output output = python_->receive(pollTime);
        received_ += output.replies;
        if (letter == aheadOfNeed && !output.printed.isEmpty()) {
            failAsGarbled(calls);
        }
        passOnPrinted(output.printed);
        if (const auto reply = takeReply(calls); reply && !isInterrupted) {
            return *reply;
        }
        if (const std::uint32_t latest = python_->progress(); latest != call && !isInterrupted) {
            call = latest;
            sinceCall.restart();
        }
        const double overdue = static_cast<double>(sinceCall.elapsed()) / 1000 - allowed;
        if (isInterrupted && (output.hasEnded || overdue > secondsToFindLine)) {
            fail({{"cause", "time"}}, calls);
        }
        if (output.hasEnded) {
            fail({{"cause", "crash"}, {"detail", python_->stop()}}, calls);
        }
        if (overdue > 0 && !std::exchange(isInterrupted, true)) {
            python_->interrupt();
        }
    }
    throw Cancelled();
}

std::optional<Interpreter::Reply> Interpreter::takeReply(const Calls& calls) {
    if (received_.size() < headerBytes) {
        return std::nullopt;
    }
    std::int32_t size = 0;
    std::memcpy(&size, received_.data() + 1, sizeof size);
    if (size < 0 || size > mostReplyBytes) {
        failAsGarbled(calls);
    }
    if (received_.size() < headerBytes + size) {
        return std::nullopt;
    }
    Reply reply{received_[0], received_.mid(headerBytes, size)};
    if (reply.letter == 'F') {
        fail(reply.json(), calls);
    }
    received_.remove(0, headerBytes + size);
    return reply;
}

void Interpreter::passOnPrinted(const QByteArray& printed) {
    if (printed.isEmpty() || script_.isSubmission || printedBytes_ > mostPrintedBytes) {
        return;
    }
    QString text = decoder_(printed.left(mostPrintedBytes - printedBytes_));
    printedBytes_ += printed.size();
    if (printedBytes_ > mostPrintedBytes) {
        text += '\n' + tr("[The rest of what %1 prints is left out.]").arg(script_.name) + '\n';
    }
    showPrinted(script_.name, text);
}

void Interpreter::failAsGarbled(const Calls& calls) {
    fail({{"cause", "crash"}, {"detail", tr("a garbled reply")}}, calls);
}

void Interpreter::fail(const QJsonObject& failure, const Calls& calls) {
    python_->stop();
    throw errorOfFailure(failure, script_, calls ? calls(python_->progress()) : ScriptCall{}, limits_);
}

} // namespace searchlab
