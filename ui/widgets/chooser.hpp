#pragma once

#include <QComboBox>

namespace searchlab {

/// A named drop-down list that gives way when room is short.
class Chooser : public QComboBox {
public:
    explicit Chooser(const QString& name);

    void setChoices(const QStringList& titles, qsizetype current);
    /// Only when the user chooses.
    void onChoice(const std::function<void(int index)>& action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    QStringList titles_;
};

} // namespace searchlab
