#include "core/engine/memory.hpp"

#include "core/text/format.hpp"

#include <system_error>

namespace searchlab {
namespace {

QString describeCurrentException() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return outOfMemoryMessage();
    } catch (const std::system_error& error) {
        // A thread that gets no stack fails with the same code as one too many.
        return error.code() == std::errc::resource_unavailable_try_again
                   ? QStringLiteral("The machine ran out of memory or of threads.")
                   : QString::fromUtf8(error.what());
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return QStringLiteral("The work was stopped by an unknown error.");
    }
}

} // namespace

MemoryLimitError::MemoryLimitError(std::size_t maxBytes)
    : std::runtime_error(QString("Stopped at the memory limit: going on would take more than %1 MB.")
                             .arg(formatCount(maxBytes / megabyte))
                             .toStdString()) {}

QString outOfMemoryMessage() noexcept {
    return QStringLiteral("The machine ran out of memory.");
}

QString messageOfCurrentException() noexcept {
    try {
        return describeCurrentException();
    } catch (const std::bad_alloc&) {
        return outOfMemoryMessage();
    }
}

} // namespace searchlab
