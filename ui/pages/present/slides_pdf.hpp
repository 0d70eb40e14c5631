#pragma once

#include "ui/export/exports.hpp"

namespace searchlab {

/// A PDF with a page for each stop of the lesson, or for each step of a bare problem's chosen run. Throws an
/// InputError for any other format.
ExportWork exportSlides(const OnScreen& shown, FileFormat format);

} // namespace searchlab
