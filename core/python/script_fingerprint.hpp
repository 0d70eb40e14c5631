#pragma once

#include "core/engine/script.hpp"

namespace searchlab {

/// Changes with whatever may change the script's values, as far as that can be told without running it: its
/// text, its function, and the files in its folder that it names, directly or through a module there.
std::size_t fingerprintOf(const Script& script);

} // namespace searchlab
