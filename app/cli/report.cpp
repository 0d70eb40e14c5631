#include "app/cli/report.hpp"

#include "core/engine/memory.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/io/table.hpp"
#include "core/python/calling.hpp"
#include "core/text/bidi.hpp"
#include "core/text/numbers.hpp"

#include <QJsonDocument>
#include <QLocale>

#include <cmath>

namespace searchlab {
namespace {

QString statusName(Status status) {
    switch (status) {
    case Status::Solved: return "solved";
    case Status::GaveUp: return "gave-up";
    default: return isLimit(status) ? "limit" : "no-solution";
    }
}

QString limitName(Status status) {
    return status == Status::ExpansionLimit ? "expanded" : status == Status::TimeLimit ? "seconds" : "memory";
}

QString csvText(const QJsonValue& value) {
    if (value.isArray()) {
        return value.toVariant().toStringList().join("; ");
    }
    if (value.isDouble()) {
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    }
    return value.toVariant().toString();
}

} // namespace

QJsonValue jsonCost(double cost) {
    if (!std::isfinite(cost)) {
        return QJsonValue::Null;
    }
    return roundedCost(cost);
}

void addLimit(Status status, QJsonObject& object) {
    if (isLimit(status)) {
        object["status"] = statusName(status);
        object["limit"] = limitName(status);
    }
    if (status == Status::OutOfMemory) {
        object["out_of_memory"] = true;
    }
}

QJsonObject jsonOf(const Result& result, const Problem& problem) {
    QJsonArray path;
    for (const State& state : result.path) {
        path << problem.text(state);
    }
    const Counters& counters = result.counters;
    QJsonObject object{{"status", statusName(result.status)},
                       {"cost", result.status == Status::Solved ? jsonCost(result.cost) : QJsonValue::Null},
                       {"path", path},
                       {"moves", QJsonArray::fromStringList(result.moves)},
                       {"expanded", static_cast<qint64>(counters.expanded)},
                       {"generated", static_cast<qint64>(counters.generated)},
                       {"frontier", static_cast<qint64>(counters.frontier)},
                       {"max_frontier", static_cast<qint64>(counters.maxFrontier)},
                       {"seconds", jsonCost(result.seconds)}};
    addLimit(result.status, object);
    if (!result.whyUnsolvable.isEmpty()) {
        object["reason"] = result.whyUnsolvable;
    } else if (!result.remark.isEmpty()) {
        object["reason"] = result.remark;
    }
    return object;
}

QJsonObject withCalling(QJsonObject object, const Calling& calling) {
    object["called_with"] = calling.name();
    if (calling.rival) {
        object["also_runs_with"] = Calling{.form = calling.rival->form}.name();
    }
    if (!calling.ownGoal.empty()) {
        object["own_goal"] = joinNumbers(calling.ownGoal, " ");
    }
    return object;
}

QJsonObject withCalling(const QJsonObject& object, const RunSpec& run) {
    const std::optional<Calling> calling = run.script ? recordedCalling(*run.script) : std::nullopt;
    return calling ? withCalling(object, *calling) : object;
}

QStringList resultFields() {
    return {"status",       "cost",    "expanded", "generated", "frontier",
            "max_frontier", "seconds", "moves",    "path"};
}

QString writeData(const QJsonValue& data, const QStringList& csvFields, Format format) {
    if (format == Format::Json) {
        const auto document = data.isArray() ? QJsonDocument(data.toArray()) : QJsonDocument(data.toObject());
        return withoutIsolates(QString::fromUtf8(document.toJson()));
    }
    const QJsonArray records = data.isArray() ? data.toArray() : QJsonArray{data};
    Table table;
    for (const QString& field : csvFields) {
        table.columns.push_back({field, records.at(0)[field].isDouble()});
    }
    for (const auto& record : records) {
        QStringList& row = table.rows.emplace_back();
        for (const QString& field : csvFields) {
            row << csvText(record.toObject().value(field));
        }
    }
    return table.toCsv();
}

ExitCode exitCodeOf(Status status) {
    return status == Status::Solved ? Done : isLimit(status) ? LimitReached : Negative;
}

QString remarkOnMemory(std::span<const Result> results) {
    return std::ranges::count(results, Status::OutOfMemory, &Result::status) > 0 ? outOfMemoryMessage() : "";
}

QString describeSearch(const RunSpec& run, const Problem& problem) {
    return describeRun(run, problem) + '\n' + describeRules(resolveRules(run, problem)) + "\n\n";
}

QString drawRoute(const std::vector<State>& path, const Problem& problem,
                  QString (Problem::*name)(StateView) const) {
    QStringList labels;
    for (const State& state : path) {
        labels << isolated((problem.*name)(state));
    }
    return labels.join(" → ");
}

} // namespace searchlab
