#pragma once

class QLineEdit;
class QWidget;

namespace searchlab {

/// Enters what has been typed into the window's fields, as Enter would. Returns one that refused its text.
const QLineEdit* commitFields(QWidget& window);

} // namespace searchlab
