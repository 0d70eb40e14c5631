#pragma once

#include "core/engine/limits.hpp"
#include "core/engine/run_spec.hpp"

#include <QMap>
#include <QStringList>

// Settings as text. The command line and lesson files use the same names, and both come through here.
namespace searchlab {

/// Values by option name, without dashes. Where an option takes one value, the last counts.
class Options {
public:
    void add(const QString& name, const QString& value) { values_[name] << value; }

    bool has(const QString& name) const { return values_.contains(name); }
    QStringList names() const { return values_.keys(); }
    QStringList values(const QString& name) const { return values_.value(name); }
    QString value(const QString& name, const QString& fallback = {}) const {
        return has(name) ? values(name).last() : fallback;
    }

    // These throw an InputError that names the option.
    std::uint64_t wholeNumber(const QString& name, std::uint64_t fallback, std::uint64_t least = 0,
                              std::uint64_t most = unlimited) const;
    double number(const QString& name, double fallback) const;

private:
    QMap<QString, QStringList> values_;
};

/// The options that readRun understands.
QStringList runOptionNames();

/// `base`, changed by whichever run options are given. Throws an InputError.
RunSpec readRun(const Options& options, RunSpec base = {});

/// "ALGORITHM[:HEURISTIC][,OPTION=VALUE]...", with `defaults` for the rest. Throws an InputError.
RunSpec parseRun(const QString& text, const RunSpec& defaults = {});

Limits readLimits(const Options& options, Limits base = {});

/// Throws an InputError if the run names a heuristic or a setting that cannot apply to the problem.
void checkRun(const RunSpec& run, const Problem& problem);

} // namespace searchlab
