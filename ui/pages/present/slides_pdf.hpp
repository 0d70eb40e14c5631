#pragma once

#include "ui/export/exports.hpp"

namespace searchlab {

/// A PDF with a page for each step of the chosen run. Throws an InputError for any other format.
ExportWork exportSlides(const OnScreen& shown, FileFormat format);

} // namespace searchlab
