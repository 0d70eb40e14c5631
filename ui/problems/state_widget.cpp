#include "ui/problems/state_widget.hpp"

#include "ui/widgets/theme/theme.hpp"

namespace searchlab {

StateWidget::StateWidget(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize StateWidget::minimumSizeHint() const {
    return {theme().px(40), theme().px(40)};
}

} // namespace searchlab
