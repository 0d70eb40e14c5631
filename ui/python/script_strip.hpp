#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// A strip above the page, for as long as a lesson's code awaits consent or a script in use has printed.
/// It also asks for that consent when such a lesson opens.
QWidget* makeScriptStrip(Document& document, QWidget* parent);

} // namespace searchlab
