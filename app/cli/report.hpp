#pragma once

#include "app/cli/command.hpp"
#include "core/engine/solve.hpp"
#include "core/python/calling.hpp"

#include <QJsonArray>
#include <QJsonObject>

// Output that several commands share.
namespace searchlab {

/// Rounded as in every comparison of costs. An infinite cost is null.
QJsonValue jsonCost(double cost);
/// The fields that say which limit was reached, if one was.
void addLimit(Status status, QJsonObject& object);
QJsonObject jsonOf(const Result& result, const Problem& problem);

/// With the fields that say how the run's heuristic was called, if that is in Python and has run.
QJsonObject withCalling(const QJsonObject& object, const RunSpec& run);
QJsonObject withCalling(QJsonObject object, const Calling& calling);

/// An object or a list of objects as JSON, or as CSV with these of their fields.
QString writeData(const QJsonValue& data, const QStringList& csvFields, Format format);
QStringList resultFields();

ExitCode exitCodeOf(Status status);
/// For stderr, since tables only say "limit": that the machine ran out of memory, if it did.
QString remarkOnMemory(std::span<const Result> results);

/// The run and its rules, a line each, and an empty line.
QString describeSearch(const RunSpec& run, const Problem& problem);
/// "Arad → Sibiu → Fagaras"
QString drawRoute(const std::vector<State>& path, const Problem& problem,
                  QString (Problem::*name)(StateView) const = &Problem::label);

} // namespace searchlab
