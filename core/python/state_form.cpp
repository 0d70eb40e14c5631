#include "core/python/state_form.hpp"

#include "core/text/numbers.hpp"

#include <algorithm>

namespace searchlab {

StateForm::StateForm(ProblemPtr problem)
    : problem_(std::move(problem)), width_(problem_->start().size()), form_(problem_->traits().pythonForm) {}

QJsonObject StateForm::setup() const {
    QByteArray goals;
    for (const State& goal : problem_->goalStates()) {
        goals += encode(goal);
    }
    return {{"form", form_ == PythonForm::Numbers ? "numbers"
                     : form_ == PythonForm::Cells ? "list"
                     : form_ == PythonForm::Point ? "point"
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
    case PythonForm::Name: break;
    }
    return '\'' + problem_->text(state) + '\'';
}

} // namespace searchlab
