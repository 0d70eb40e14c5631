#pragma once

#include "ui/document/document.hpp"

class QMenu;

namespace searchlab {

/// The top of the window: the kinds of problem, the lessons and the pages.
QWidget* makeHeaderBar(Document& document, QMenu* lessons);

/// The same problems as the tabs have, for the keyboard.
void fillProblemMenu(QMenu& menu, Document& document);

} // namespace searchlab
