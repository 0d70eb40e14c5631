#pragma once

#include <QString>

#include <functional>

// Where the text goes that scripts print. Like standard error, which is the default, there is one for the
// whole program.
namespace searchlab {

/// It is called from any thread, but from one at a time. `script` is a name.
using PrintHandler = std::function<void(const QString& script, const QString& text)>;

/// An empty handler restores the default.
void setPrintHandler(PrintHandler handler);
void showPrinted(const QString& script, const QString& text);

} // namespace searchlab
