#pragma once

#include "ui/widgets/button.hpp"

#include <QButtonGroup>

namespace searchlab {

/// A row of buttons of which one is on.
class Switcher : public QWidget {
    Q_OBJECT

public:
    Switcher(const QStringList& titles, Look look);

    void setTitles(const QStringList& titles);
    int current() const { return buttons_.checkedId(); }
    void setCurrent(int index);

signals:
    /// Only when the user chooses.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look look_;
    QStringList titles_;
    QButtonGroup buttons_;
};

} // namespace searchlab
