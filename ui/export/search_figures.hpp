#pragma once

#include "ui/document/moment.hpp"
#include "ui/export/figure.hpp"

namespace searchlab {

/// The map or the board at that moment.
Figure problemFigure(const Moment& moment);
/// The whole of the snapshot's tree, at its natural size. Throws an InputError if there is none.
Figure treeFigure(const Moment& moment);

} // namespace searchlab
