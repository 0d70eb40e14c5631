#pragma once

#include "core/engine/problem.hpp"
#include "core/engine/script.hpp"

#include <QJsonObject>

namespace searchlab {

/// "list", "rows", "string" and so on, for `Script::form`.
QStringList stateFormNames();
/// "a flat list"
QString titleOfStateForm(const QString& name);

/// How a heuristic in Python turned out to be called, and what else the user should know of it.
struct Calling {
    struct Form {
        QString name;    ///< one of stateFormNames(); empty for a state that is no board
        QString blank;   ///< as Python writes it; empty for 0
        QString holder;  ///< "node.state", "Node(…)"; empty if the state comes as it is
        QString example; ///< the start
    };

    /// Another form in which it runs too, with other values.
    struct Rival {
        Form form;
        QString state; ///< its label
        double h = 0;
        double other = 0;
    };

    /// From the host's replies to L and to P, which asked about `probes`.
    static Calling read(const QJsonObject& loaded, const QJsonObject& tried, StateView probes,
                        const Problem& problem);

    bool isInDoubt() const { return rival || !ownGoal.empty() || isZero; }
    /// For scripts: "rows", "string, blank '_'", "list in node.state".
    QString name() const;
    /// "taxi gets a board as a string, with '_' for the blank: '1234567_8'."
    QString sentence() const;
    /// On the rival, the goal and the main part, as far as there is something to say.
    QStringList caveats() const;

    QString function;
    QStringList functions; ///< all that could be used
    Form form;
    std::optional<Rival> rival;
    State ownGoal; ///< if it gives 0 there, and not at the goal
    QString ownGoalLabel;
    bool isZero = false;    ///< on every board that it was tried on
    bool isGuessed = false; ///< nobody named the function
    QStringList leftOut;    ///< sentences on the statements that were
};

/// The whole program remembers how each script was last called, for whoever reports on a run that used it.
void recordCalling(const Script& script, const Calling& calling);
std::optional<Calling> recordedCalling(const Script& script);
/// The oldest first.
std::vector<std::pair<Script, Calling>> recordedCallings();

} // namespace searchlab
