#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The settings of the document's runs, each under its line's colour and dash pattern.
QWidget* makeRunRow(Document& document);

} // namespace searchlab
