#include "core/python/state_form.hpp"

#include "core/problems/board/board_problem.hpp"

namespace searchlab {

StateForm::StateForm(ProblemPtr problem)
    : problem_(std::move(problem)), width_(problem_->start().size()),
      form_(problem_->kind() == "grid"                     ? Form::Point
            : problem_->isMap()                            ? Form::Name
            : problem_->kind() == "twiddle" && width_ == 9 ? Form::Digits
                                                           : Form::List) {}

State StateForm::goals() const {
    if (const BoardProblemPtr board = asBoard(problem_)) {
        return board->goal().cells;
    }
    State places;
    for (int place = 0; place < problem_->placeCount(); ++place) {
        if (problem_->isGoal({&place, 1})) {
            places.push_back(place);
        }
    }
    return places;
}

QJsonObject StateForm::setup() const {
    const BoardProblemPtr board = asBoard(problem_);
    return {{"form", form_ == Form::List    ? "list"
                     : form_ == Form::Point ? "point"
                                            : "text"},
            {"cells", static_cast<int>(width_)},
            {"width", board ? board->shape().columns : 0},
            {"goals", QString::fromLatin1(encode(goals()).toHex())}};
}

QByteArray StateForm::encode(StateView states) const {
    if (form_ == Form::List) {
        QByteArray cells(std::ssize(states), 0);
        std::ranges::copy(states, cells.begin());
        return cells;
    }
    QByteArray bytes;
    for (; !states.empty(); states = states.subspan(width_)) {
        if (form_ == Form::Digits) {
            for (const int number : states.first(width_)) {
                bytes += static_cast<char>('0' + number);
            }
        } else {
            bytes += problem_->text(states.first(1)).remove(QChar(0)).toUtf8();
        }
        bytes += '\0';
    }
    return bytes;
}

QString StateForm::literal(StateView state) const {
    QString text = problem_->text(state);
    switch (form_) {
    case Form::List: return '[' + text.replace(" ", ", ") + ']';
    case Form::Point: return '(' + text.replace(",", ", ") + ')';
    case Form::Digits: text.remove(' '); break;
    case Form::Name: break;
    }
    return '\'' + text + '\'';
}

} // namespace searchlab
