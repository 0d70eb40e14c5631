#pragma once

#include "core/io/literal/literal.hpp"

// Names and calls that only spell a value. Any other comes back as it is.
namespace searchlab {

/// Such as None, true and math.inf.
Literal withKnownWord(Literal word);

/// Such as dict(A=1), set(['A']), float('inf') and np.array(rows).
Literal withKnownCall(Literal call);

} // namespace searchlab
