#pragma once

class QMenu;

namespace searchlab {

class MainWindow;

void fillAssessMenu(QMenu& menu, MainWindow& window);

// Each opens a dialog, on the scene on show.

void setQuestion(MainWindow& window);
void handOut(MainWindow& window);

enum class Coursework { Answers, Heuristics, Searches };
void markClass(MainWindow& window, Coursework work);

} // namespace searchlab
