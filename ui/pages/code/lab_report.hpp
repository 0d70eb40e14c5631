#pragma once

#include "ui/document/document.hpp"
#include "ui/export/export.hpp"

namespace searchlab {

/// A PDF of the scene's scripts as they last ran, the verdict on each, and its runs in a table and charts.
/// Throws an InputError if it uses none.
ExportWork exportLabReport(const Document& document);

} // namespace searchlab
