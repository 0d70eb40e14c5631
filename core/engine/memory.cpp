#include "core/engine/memory.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <QCoreApplication>

#include <system_error>

namespace searchlab {
namespace {

const QString& translatedAhead() {
    static const QString message = tr("The machine ran out of memory.");
    return message;
}

void translateWhileThereIsMemory() {
    translatedAhead();
}
Q_COREAPP_STARTUP_FUNCTION(translateWhileThereIsMemory)

QString describeCurrentException() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return outOfMemoryMessage();
    } catch (const std::system_error& error) {
        // A thread that gets no stack fails with the same code as one too many.
        return error.code() == std::errc::resource_unavailable_try_again
                   ? tr("The machine ran out of memory or of threads.")
                   : QString::fromUtf8(error.what());
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return tr("The work was stopped by an unknown error.");
    }
}

} // namespace

MemoryLimitError::MemoryLimitError(std::size_t maxBytes)
    : std::runtime_error(tr("Stopped at the memory limit: going on would take more than %1 MB.")
                             .arg(formatCount(maxBytes / megabyte))
                             .toStdString()) {}

QString outOfMemoryMessage() noexcept {
    return translatedAhead();
}

QString messageOfCurrentException() noexcept {
    try {
        return describeCurrentException();
    } catch (const std::bad_alloc&) {
        return outOfMemoryMessage();
    }
}

} // namespace searchlab
