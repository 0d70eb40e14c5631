#pragma once

#include "core/engine/problem.hpp"

#include <QJsonObject>

namespace searchlab {

/// How a problem's states reach Python: as lists, as strings or as points.
class StateForm {
public:
    explicit StateForm(ProblemPtr problem);

    std::size_t width() const { return width_; }
    /// The fields of the host's set-up that describe the problem.
    QJsonObject setup() const;
    /// `states` lie end to end.
    QByteArray encode(StateView states) const;
    /// As Python would show the argument: "[1, 2, 0, 3]", "'Arad'", "(3, 4)".
    QString literal(StateView state) const;
    /// The start, and of a board a few others at growing distances from the goal, end to end.
    State probes() const;

private:
    ProblemPtr problem_;
    std::size_t width_;
    PythonForm form_;
};

} // namespace searchlab
