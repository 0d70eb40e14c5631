#include "core/python/state_form.hpp"

#include "core/search/random.hpp"
#include "core/text/numbers.hpp"

#include <algorithm>

namespace searchlab {

StateForm::StateForm(ProblemPtr problem)
    : problem_(std::move(problem)), width_(problem_->start().size()), form_(problem_->traits().pythonForm) {}

QJsonObject StateForm::setup() const {
    QByteArray goals;
    // A student's own problem may have no end, and so no list of goals.
    for (const State& goal : form_ == PythonForm::Literal ? std::vector<State>() : problem_->goalStates()) {
        goals += encode(goal);
    }
    return {{"form", form_ == PythonForm::Numbers   ? "numbers"
                     : form_ == PythonForm::Cells   ? "list"
                     : form_ == PythonForm::Point   ? "point"
                     : form_ == PythonForm::Literal ? "literal"
                                                    : "text"},
            {"cells", static_cast<int>(width_)},
            {"width", problem_->traits().columns},
            {"goals", QString::fromLatin1(goals.toHex())}};
}

QByteArray StateForm::encode(StateView states) const {
    if (form_ == PythonForm::Numbers) {
        return QByteArrayView(std::as_bytes(states).data(), std::ssize(std::as_bytes(states))).toByteArray();
    }
    if (form_ == PythonForm::Cells) {
        QByteArray cells(std::ssize(states), 0);
        std::ranges::copy(states, cells.begin());
        return cells;
    }
    QByteArray bytes;
    for (; !states.empty(); states = states.subspan(width_)) {
        if (form_ == PythonForm::Digits) {
            for (const int number : states.first(width_)) {
                bytes += static_cast<char>('0' + number);
            }
        } else {
            bytes += problem_->text(states.first(width_)).remove(QChar(0)).toUtf8();
        }
        bytes += '\0';
    }
    return bytes;
}

QString StateForm::literal(StateView state) const {
    switch (form_) {
    case PythonForm::Numbers:
    case PythonForm::Cells: return '[' + joinNumbers(state, ", ") + ']';
    case PythonForm::Point: return '(' + problem_->text(state).replace(",", ", ") + ')';
    case PythonForm::Digits: return '\'' + joinNumbers(state, "") + '\'';
    case PythonForm::Literal: return problem_->text(state);
    case PythonForm::Name: break;
    }
    return '\'' + problem_->text(state) + '\'';
}

State StateForm::probes() const {
    State all = problem_->start();
    if (problem_->traits().columns == 0) {
        return all; // only boards come in many forms
    }
    Random random(1);
    State state = problem_->goalStates().front();
    State before;
    for (const int moves : {1, 2, 4, 9, 20, 41, 60}) {
        for (int made = 0; made < moves; ++made) {
            std::vector<Transition> onward = problem_->successors(state, Order::Forward);
            std::erase_if(onward, [&](const Transition& move) { return move.state == before; });
            before = std::exchange(state, random.pick(onward).state);
        }
        all.insert(all.end(), state.begin(), state.end());
    }
    return all;
}

} // namespace searchlab
