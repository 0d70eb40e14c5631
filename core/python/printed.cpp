#include "core/python/printed.hpp"

#include "core/text/output.hpp"

#include <mutex>

namespace searchlab {
namespace {

struct Printer {
    std::mutex mutex;
    PrintHandler handler;
};

Printer& printer() {
    static Printer only;
    return only;
}

} // namespace

void setPrintHandler(PrintHandler handler) {
    const std::scoped_lock lock(printer().mutex);
    printer().handler = std::move(handler);
}

void showPrinted(const QString& script, const QString& text) {
    const std::scoped_lock lock(printer().mutex);
    if (printer().handler) {
        printer().handler(script, text);
    } else {
        writeStandardError(text);
    }
}

} // namespace searchlab
