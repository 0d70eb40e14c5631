#pragma once

class QMenu;

namespace searchlab {

class MainWindow;

/// A key may belong to one menu only.
enum class WithKeys { No, Yes };

/// All that can be done to the scene on show.
void addSceneActions(QMenu& menu, MainWindow& window, WithKeys withKeys = WithKeys::Yes);

/// The built-in lessons by class, and the way from scene to scene.
void fillLessonsMenu(QMenu& menu, MainWindow& window);

} // namespace searchlab
