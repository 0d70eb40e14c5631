#pragma once

#include "core/engine/run_spec.hpp"
#include "core/text/names.hpp"

#include <vector>

// The words for each setting: a name for scripts and files, and a title for the screen.
namespace searchlab {

template <class Value>
struct Term {
    Value value;
    QString name;
    QString title;
    QString shortTitle;
};

/// Every value of a setting, in the order of its enum.
template <class Value>
const std::vector<Term<Value>>& terms();

template <>
const std::vector<Term<Algorithm>>& terms();
template <>
const std::vector<Term<GoalTest>>& terms();
template <>
const std::vector<Term<Ties>>& terms();
template <>
const std::vector<Term<Order>>& terms();
template <>
const std::vector<Term<Duplicates>>& terms();
template <>
const std::vector<Term<Preset>>& terms();

template <class Value>
const Term<Value>& termOf(Value value) {
    return terms<Value>()[static_cast<std::size_t>(value)];
}

template <class Value>
QString nameOf(Value value) {
    return termOf(value).name;
}

template <class Value>
QStringList namesOf() {
    QStringList names;
    for (const Term<Value>& term : terms<Value>()) {
        names << term.name;
    }
    return names;
}

/// Throws an InputError that calls an unknown name a `noun`.
template <class Value>
Value valueNamed(const QString& name, const QString& noun) {
    return terms<Value>()[indexOfName(name, namesOf<Value>(), noun)].value;
}

/// "Graph search · goal test on expansion · ties A–Z"
QString describeRules(const Rules& rules);
/// The parts of that.
QStringList rulePhrases(const Rules& rules);

/// "A*, Manhattan, weight 2", "Depth-limited, limit 3"
QString describeRun(const RunSpec& run, const Problem& problem);

/// Short titles that tell the runs apart, by naming only what differs between them.
QStringList distinguishRuns(const std::vector<RunSpec>& runs, const Problem& problem);

} // namespace searchlab
