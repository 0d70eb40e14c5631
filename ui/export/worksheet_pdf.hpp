#pragma once

#include "core/print/worksheet.hpp"

namespace searchlab {

/// All the questions, then all the keys, each from the top of a page.
QByteArray worksheetPdf(const std::vector<Exercise>& exercises);

} // namespace searchlab
