#pragma once

class QWidget;

namespace searchlab {

class MainWindow;

/// The lesson's scenes and this scene's notes, beside the page. It folds away, and a bare problem has none.
QWidget* makeOutline(MainWindow& window, QWidget* parent);

} // namespace searchlab
