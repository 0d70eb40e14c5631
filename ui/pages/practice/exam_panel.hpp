#pragma once

#include "core/teaching/exam/mock_exam.hpp"
#include "ui/document/background_work.hpp"

#include <QWidget>

class QLineEdit;

namespace searchlab {

/// The item of a mock exam that is due, with a field for its answer.
class ExamPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExamPanel(std::shared_ptr<MockExam> exam);

    /// Adds a node to the answer.
    void append(const State& state);
    bool isBusy() const { return marking_.isBusy(); }

signals:
    void marked(const searchlab::ItemMark& mark, bool wasShown);

private:
    void mark();

    std::shared_ptr<MockExam> exam_;
    QLineEdit* field_;
    BackgroundWork marking_;
};

} // namespace searchlab
