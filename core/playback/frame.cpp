#include "core/playback/frame.hpp"

#include "core/engine/memory.hpp"

#include <system_error>

namespace searchlab {

void Frame::noteCurrentException() noexcept {
    error = messageOfCurrentException();
    isLookingAhead = false;
    try {
        throw;
    } catch (const std::bad_alloc&) {
        mayTryAgain = true;
    } catch (const std::system_error&) {
        mayTryAgain = true;
    } catch (...) {
        mayTryAgain = false;
    }
}

} // namespace searchlab
