#include "core/python/script_space.hpp"

#include <QJsonArray>

#include <numeric>

namespace searchlab {
namespace {

constexpr int mostStatesOfFirstLook = 1000;
constexpr int mostAskedAhead = 256;

} // namespace

ScriptSpace::ScriptSpace(const Script& script, const Task& task, const ScriptLimits& limits)
    : script_(script), limits_(limits), python_(script, {{"role", "problems"}}, limits, task.stop) {
    ready_ = python_.ready();
    learn(ready_["states"].toArray());
    if (known_.empty()) {
        python_.failAsGarbled({});
    }
    try {
        takeFirstLook();
    } catch (const ScriptError& error) {
        firstFault_ = error;
    }
    firstCount_ = static_cast<int>(known_.size());
    python_.outliveTask();
}

void ScriptSpace::takeFirstLook() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    for (int state = 0; state < std::ssize(known_); ++state) {
        if (std::ssize(known_) > mostStatesOfFirstLook || std::chrono::steady_clock::now() > deadline) {
            return;
        }
        expand({state}, 0);
        if (!knownMoves(state) && !failures_.contains(state)) {
            return; // it is slow, and may never be needed
        }
        for (const Move& move : moves(state)) {
            namesActions_ = namesActions_ || !move.action.isEmpty();
        }
    }
    isSmall_ = true;
}

std::size_t ScriptSpace::bytesPerState() const {
    const std::scoped_lock lock(knownMutex_);
    return 2000 + 8 * letters_ / known_.size();
}

QString ScriptSpace::text(int state) const {
    const std::scoped_lock lock(knownMutex_);
    return known_.at(state).text;
}

bool ScriptSpace::isGoal(int state) const {
    const std::scoped_lock lock(knownMutex_);
    return known_.at(state).isGoal;
}

std::optional<int> ScriptSpace::stateWithText(const QString& text) const {
    const std::scoped_lock lock(knownMutex_);
    if (byText_.contains(text)) {
        return byText_[text];
    }
    const auto alike = std::ranges::find(known_, squeezedText(text),
                                         [](const Known& each) { return squeezedText(each.text); });
    return alike == known_.end() ? std::nullopt : std::optional(static_cast<int>(alike - known_.begin()));
}

std::vector<int> ScriptSpace::routeTo(int state) const {
    const std::scoped_lock lock(knownMutex_);
    std::vector<int> route;
    for (; state > 0; state = known_.at(state).parent.first) {
        route.push_back(known_.at(state).parent.second);
    }
    std::ranges::reverse(route);
    return route;
}

std::optional<std::vector<ScriptSpace::Move>> ScriptSpace::knownMoves(int state) const {
    const std::scoped_lock lock(knownMutex_);
    return known_.at(state).moves;
}

std::vector<ScriptSpace::Move> ScriptSpace::moves(int state) const {
    if (auto known = knownMoves(state)) {
        return std::move(*known);
    }
    const std::scoped_lock lock(pythonMutex_);
    if (!knownMoves(state) && !failures_.contains(state)) {
        // Whoever asks for the states in the order that they were met will want the next ones too.
        askedInTurn_ = state == lastAsked_ + 1 ? askedInTurn_ + 1 : 0;
        std::vector<int> states(
            std::min<std::size_t>(std::clamp(askedInTurn_ - 8, 1, mostAskedAhead), known_.size() - state));
        std::iota(states.begin(), states.end(), state);
        lastAsked_ = state + expand(states, 1) - 1;
    }
    if (failures_.contains(state)) {
        throw errorOfFailure(failures_[state], script_, callOn(state, tr("Expanding %1")), limits_);
    }
    return knownMoves(state).value();
}

int ScriptSpace::expand(const std::vector<int>& states, qsizetype needed) const {
    const QJsonArray answers = ask('X', states, needed, tr("Expanding %1"));
    const std::scoped_lock lock(knownMutex_);
    for (qsizetype index = 0; index < answers.size(); ++index) {
        const int state = states[index];
        if (answers[index].isObject()) {
            failures_[state] = answers[index].toObject();
            continue;
        }
        std::vector<Move> moves;
        for (const auto& told : answers[index].toArray()) {
            Known& to = known_.at(told[0].toInt());
            if (to.parent.first < 0) {
                to.parent = {state, static_cast<int>(moves.size())};
            }
            moves.push_back({told[0].toInt(), told[1].toString(), told[2].toDouble()});
        }
        known_[state].moves = std::move(moves);
    }
    return static_cast<int>(answers.size());
}

void ScriptSpace::estimate(std::span<const int> states, std::span<double> values) const {
    std::vector<int> unknown;
    std::unique_lock lock(knownMutex_);
    std::ranges::copy_if(states, std::back_inserter(unknown),
                         [this](int state) { return !known_.at(state).h; });
    if (!unknown.empty()) {
        lock.unlock();
        const std::scoped_lock pythonLock(pythonMutex_);
        const QJsonArray answers = ask('E', unknown, std::ssize(unknown), tr("h of %1"));
        for (qsizetype index = 0; index < answers.size(); ++index) {
            if (answers[index].isObject()) {
                throw errorOfFailure(answers[index].toObject(), script_,
                                     callOn(unknown[index], tr("h of %1")), limits_);
            }
        }
        lock.lock();
        for (qsizetype index = 0; index < answers.size(); ++index) {
            known_[unknown[index]].h = answers[index].toDouble(infinity);
        }
    }
    std::ranges::transform(states, values.begin(), [this](int state) { return *known_[state].h; });
}

QJsonArray ScriptSpace::ask(char letter, const std::vector<int>& states, qsizetype needed,
                            const QString& doing) const {
    if (death_) {
        throw ScriptError(*death_);
    }
    QJsonArray numbers;
    std::ranges::copy(states, std::back_inserter(numbers));
    const auto calls = [&](std::size_t index) {
        return callOn(states[std::min(index, states.size() - 1)], doing);
    };
    try {
        const QJsonObject reply =
            python_
                .ask(letter,
                     QJsonValue(QJsonObject{{"states", numbers}, {"needed", static_cast<int>(needed)}}),
                     calls)
                .json();
        if (const qsizetype count = reply["answers"].toArray().size();
            count < needed || count > numbers.size()) {
            python_.failAsGarbled(calls);
        }
        learn(reply["states"].toArray());
        hasGuessedOrder_ = !reply["doubts"].toArray().isEmpty();
        return reply["answers"].toArray();
    } catch (const ScriptError& error) {
        death_ = error;
        throw;
    }
}

/// Two states may print alike, and must still have names of their own.
void ScriptSpace::learn(const QJsonArray& states) const {
    const std::scoped_lock lock(knownMutex_);
    for (const auto& state : states) {
        QString text = state[0].toString();
        if (byText_.contains(text)) {
            text += QString(" #%1").arg(known_.size());
        }
        letters_ += text.size();
        byText_[text] = static_cast<int>(known_.size());
        known_.push_back({text, state[1].toBool()});
    }
}

ScriptCall ScriptSpace::callOn(int state, const QString& doing) const {
    return {doing.arg(text(state).left(200)), {state}};
}

QString squeezedText(QString text) {
    return text.removeIf([](QChar letter) { return letter.isSpace() || letter == '\'' || letter == '"'; });
}

} // namespace searchlab
