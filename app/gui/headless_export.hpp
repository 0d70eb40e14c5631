#pragma once

#include "app/common/arguments.hpp"

namespace searchlab {

class MainWindow;

OptionList exportOptions();
bool asksForExport(const Options& options);
/// Throws an InputError for an option that has no effect without another.
void checkExportOptions(const Options& options);

/// Writes the files that the options ask for, once the window has worked out what it shows.
void exportAsAsked(MainWindow& window, const Options& options);

} // namespace searchlab
