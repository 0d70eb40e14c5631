#pragma once

#include "ui/document/document.hpp"

// What the outline and the menus do to a lesson. Each is one edit, which Undo takes back.
namespace searchlab {

/// Begins a lesson whose first scene is what is on show.
void newLesson(Document& document);

/// After the scene on show: one with its problem, runs and view, but no words and no stops.
void addScene(Document& document);
void duplicateScene(Document& document);
/// After the scene on show, and turns to the first of them.
void insertScenes(Document& document, const std::vector<Scene>& scenes);
/// The only scene stays.
void removeScene(Document& document);
/// Leaves the moved scene on show.
void moveScene(Document& document, std::size_t from, std::size_t to);
void renameScene(Document& document, std::size_t index, const QString& title);

/// To the next scene (1) or the one before (-1), and on through the built-in lessons. Returns whether there
/// was one.
bool turnScene(Document& document, int direction);

/// Makes that step a stop of the scene on show, or takes it from its stops.
void toggleStop(Document& document, std::uint64_t step);

/// Its title, or else what it searches with.
QString nameOfScene(const Scene& scene);

} // namespace searchlab
