#pragma once

#include "core/io/lesson/view_choices.hpp"

#include <functional>

class QWidget;

namespace searchlab {

class Document;
class Switcher;

/// Makes `switcher` show and set one choice of the document's scene, and hides it while presenting.
/// `apply` gets the option now and whenever it may have changed. `usual` stands in until one is chosen.
void bindChoice(Document& document, Choice choice, Switcher& switcher, std::function<int()> usual,
                std::function<void(int)> apply);

/// For controls that have a parent already.
void hideWhilePresenting(const Document& document, QWidget& controls);

} // namespace searchlab
