#pragma once

#include "ui/document/moment.hpp"
#include "ui/export/figure.hpp"

namespace searchlab {

/// The map or the board at that moment. It has at least that size, or else the usual one of its kind.
Figure problemFigure(const Moment& moment, QSize least = {});
/// The whole of the snapshot's tree, at its natural size. Throws an InputError if there is none.
Figure treeFigure(const Moment& moment);

} // namespace searchlab
