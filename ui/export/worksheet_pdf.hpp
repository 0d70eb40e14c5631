#pragma once

#include "core/teaching/print/worksheet.hpp"
#include "ui/export/export.hpp"

namespace searchlab {

/// All the questions, then all the keys, each from the top of a page.
Export worksheetPdf(const std::vector<Exercise>& exercises);

} // namespace searchlab
