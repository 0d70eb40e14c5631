#include "core/python/interpreter.hpp"

#include "core/python/printed.hpp"
#include "core/text/format.hpp"
#include "core/text/text_file.hpp"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcessEnvironment>
#include <QStandardPaths>

#include <cstring>
#include <system_error>

namespace searchlab {
namespace {

constexpr qsizetype headerBytes = 5;
constexpr qsizetype mostPrintedBytes = 64'000;
constexpr int pollMilliseconds = 20;
constexpr double secondsToFindLine = 0.3;

QString pythonPath() {
    return QStandardPaths::findExecutable(qEnvironmentVariable("SEARCHLAB_PYTHON", "python3"));
}

QStringList hostCommand() {
    // Python would otherwise import from the working folder, where a student's json.py may lie.
    static const QString host = "import sys; sys.path = [folder for folder in sys.path if folder]\n" +
                                readTextFile(":/python/host.py");
    return {pythonPath(), "-B", "-c", host};
}

QStringList hostEnvironment() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONHASHSEED", "0");       // sets then have the same order on every run
    environment.insert("OPENBLAS_NUM_THREADS", "1"); // or NumPy reserves memory for every core
    environment.remove("PYTHONINSPECT");
    return environment.toStringList();
}

} // namespace

QString whyNoPython() {
    if (!pythonPath().isEmpty()) {
        return {};
    }
    return QString("Heuristics in Python need %1, which was not found. Install it with “sudo apt install "
                   "python3” or from python.org, or set SEARCHLAB_PYTHON to its path. Everything else works "
                   "without it.")
        .arg(qEnvironmentVariable("SEARCHLAB_PYTHON", "python3"));
}

Interpreter::Interpreter(Script script, StateForm form, const ScriptLimits& limits, std::stop_token stop)
    : script_(std::move(script)), form_(std::move(form)), limits_(limits), stop_(std::move(stop)) {
    if (!script_.isAllowed) {
        throw ScriptError(script_.name + " came inside a lesson, and runs only once you have agreed to it.",
                          {});
    }
    if (const QString reason = whyNoPython(); !reason.isEmpty()) {
        throw ScriptError(reason, {});
    }
    try {
        child_.emplace(hostCommand(), hostEnvironment());
    } catch (const std::system_error& error) {
        throw ScriptError(QString("%1 could not be started: %2.").arg(pythonPath(), error.what()), {});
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
        fail({{"cause", "crash"}, {"message", "a garbled reply"}}, states);
    }
    std::memcpy(values.data(), reply.data(), values.size_bytes());
}

QByteArray Interpreter::ask(char letter, const QByteArray& body, StateView states) {
    const auto size = static_cast<std::uint32_t>(body.size());
    child_->send(letter + QByteArray(reinterpret_cast<const char*>(&size), sizeof size) + body);

    const double allowed = states.empty() ? limits_.loadSeconds : limits_.callSeconds;
    std::uint32_t call = 0;
    bool wasNudged = false;
    QElapsedTimer sinceCall;
    sinceCall.start();
    while (!stop_.stop_requested()) {
        QByteArray printed;
        const bool isAlive = child_->exchange(pollMilliseconds, received_, printed);
        pass(printed);
        if (const auto reply = takeReply(states); reply && !wasNudged) {
            return *reply;
        }
        if (const std::uint32_t latest = child_->count(); latest != call && !wasNudged) {
            call = latest;
            sinceCall.restart();
        }
        const double overdue = static_cast<double>(sinceCall.elapsed()) / 1000 - allowed;
        if (wasNudged && (!isAlive || overdue > secondsToFindLine)) {
            fail({{"cause", "time"}}, states);
        }
        if (!isAlive) {
            fail({{"cause", "crash"}, {"message", child_->finish()}}, states);
        }
        if (overdue > 0 && !std::exchange(wasNudged, true)) {
            child_->nudge();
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

void Interpreter::pass(const QByteArray& printed) {
    if (printed.isEmpty() || printedBytes_ > mostPrintedBytes) {
        return;
    }
    QString text = decoder_(printed.left(mostPrintedBytes - printedBytes_));
    printedBytes_ += printed.size();
    if (printedBytes_ > mostPrintedBytes) {
        text += QString("\n[The rest of what %1 prints is left out.]\n").arg(script_.name);
    }
    showPrinted(text);
}

QString Interpreter::explain(const QJsonObject& failure, const QString& call) const {
    const QString cause = failure["cause"].toString();
    QString message = failure["message"].toString();
    const QString subject = call.isEmpty() ? "Loading it" : call;
    if (cause == "time") {
        return QString("%1 was stopped after %2 s. Is there an endless loop?")
            .arg(subject, formatCost(call.isEmpty() ? limits_.loadSeconds : limits_.callSeconds));
    }
    if (cause == "memory") {
        return QString("%1 ran out of memory: a heuristic may use %2 MB.")
            .arg(subject, formatCount(limits_.megabytes));
    }
    if (cause == "crash") {
        return QString("%1 made Python crash (%2).").arg(subject, message);
    }
    if (call.isEmpty()) {
        return message;
    }
    return call + (cause == "exception" ? " raised " : " ") + message;
}

void Interpreter::fail(const QJsonObject& failure, StateView states) {
    child_->finish();
    ScriptError::Facts facts{failure["line"].toInt(), {}, failure["functions"].toVariant().toStringList()};
    QString call;
    if (const std::size_t first = child_->count() * form_.width(); first < states.size()) {
        const StateView state = states.subspan(first, form_.width());
        facts.state.assign(state.begin(), state.end());
        call = function_ + '(' + form_.literal(state) + ')';
    }
    QString message = script_.name + (facts.line > 0 ? ", line " + QString::number(facts.line) : "") + ": " +
                      explain(failure, call);
    if (!facts.functions.isEmpty()) {
        message += QString(" Choose %1, as in %2:%3.")
                       .arg(joinWords(facts.functions, "or", 40), script_.name, facts.functions.first());
    }
    if (const QString code = script_.source.split('\n').value(facts.line - 1).trimmed(); !code.isEmpty()) {
        message += "\n    " + code.left(200);
    }
    throw ScriptError(message, facts);
}

} // namespace searchlab
