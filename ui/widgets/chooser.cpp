#include "ui/widgets/chooser.hpp"

#include "ui/widgets/theme/theme.hpp"

namespace searchlab {

Chooser::Chooser(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToContents);
}

void Chooser::setChoices(const QStringList& titles, qsizetype current) {
    if (titles != titles_) {
        titles_ = titles;
        clear();
        addItems(titles);
    }
    setCurrentIndex(static_cast<int>(current));
}

void Chooser::onChoice(const std::function<void(int)>& action) {
    connect(this, &QComboBox::activated, this, action);
}

QSize Chooser::sizeHint() const {
    return QComboBox::sizeHint().boundedTo({theme().px(235), QWIDGETSIZE_MAX});
}

QSize Chooser::minimumSizeHint() const {
    return sizeHint().boundedTo({theme().px(90), QWIDGETSIZE_MAX});
}

} // namespace searchlab
