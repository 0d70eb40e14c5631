#pragma once

#include "core/engine/problem.hpp"
#include "core/python/interpreter.hpp"

#include <QHash>

#include <atomic>
#include <deque>
#include <map>
#include <mutex>

namespace searchlab {

/// The states of a problem in Python, numbered as they are met, with all that has been learnt of them.
/// resources/python/searchlab_host/problems.py is the other side. Any thread may ask; what is known already
/// is told without waiting for Python.
class ScriptSpace {
public:
    struct Move {
        int to;
        QString action;
        double cost;
    };

    /// Loads the script, and looks at the first states. Throws a ScriptError.
    ScriptSpace(const Script& script, const Task& task, const ScriptLimits& limits);

    /// The problem in use, and all that could be. A file without a class has no name for its one.
    QString name() const { return ready_["function"].toString(); }
    QStringList names() const { return ready_["functions"].toVariant().toStringList(); }
    QString framework() const { return ready_["framework"].toString(); }
    bool hasHeuristic() const { return ready_["has_h"].toBool(); }

    /// Whether the first look met every state, and how many it did meet.
    bool isSmall() const { return isSmall_; }
    bool namesActions() const { return namesActions_; }
    int firstCount() const { return firstCount_; }
    /// What went wrong during that look, if anything.
    const std::optional<ScriptError>& firstFault() const { return firstFault_; }

    /// Where a successor is two numbers, which is the state cannot be told, and the first is taken for it.
    bool hasGuessedOrder() const { return hasGuessedOrder_; }
    /// Here and in Python, on average so far.
    std::size_t bytesPerState() const;

    QString text(int state) const;
    bool isGoal(int state) const;
    /// Among those that have been met. Spaces and quotation marks do not count.
    std::optional<int> stateWithText(const QString& text) const;
    /// Which successor to take, from each state in turn, to get here from state 0.
    std::vector<int> routeTo(int state) const;

    // These throw a ScriptError.
    std::vector<Move> moves(int state) const;
    void estimate(std::span<const int> states, std::span<double> values) const;

private:
    struct Known {
        QString text;
        bool isGoal = false;
        std::pair<int, int> parent{-1, 0}; ///< and which of its successors this is
        std::optional<std::vector<Move>> moves;
        std::optional<double> h;
    };

    std::optional<std::vector<Move>> knownMoves(int state) const;
    QJsonArray ask(char letter, const std::vector<int>& states, qsizetype needed, const QString& doing) const;
    void learn(const QJsonArray& states) const;
    /// The first `needed`, and as many more as are quick. Returns how many.
    int expand(const std::vector<int>& states, qsizetype needed) const;
    void takeFirstLook();
    ScriptCall callOn(int state, const QString& doing) const;

    Script script_;
    ScriptLimits limits_;
    QJsonObject ready_;
    bool isSmall_ = false;
    bool namesActions_ = false;
    int firstCount_ = 0;
    std::optional<ScriptError> firstFault_;

    mutable std::mutex pythonMutex_; ///< taken first
    mutable Interpreter python_;
    mutable std::optional<ScriptError> death_;
    mutable std::map<int, QJsonObject> failures_; ///< of expansions
    mutable int lastAsked_ = 0;
    mutable int askedInTurn_ = 0;

    mutable std::mutex knownMutex_;
    mutable std::deque<Known> known_;
    mutable QHash<QString, int> byText_;
    mutable std::size_t letters_ = 0;
    mutable std::atomic<bool> hasGuessedOrder_ = false;
};

/// A state's text without what people type in different ways.
QString squeezedText(QString text);

} // namespace searchlab
