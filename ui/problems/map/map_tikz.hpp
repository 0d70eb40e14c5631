#pragma once

#include "ui/problems/tikz_picture.hpp"

namespace searchlab {

TikzPicture mapTikz(const Moment& moment);

} // namespace searchlab
