#pragma once

namespace rolecall {

/// How light a colour looks, on the scale of its parts.
inline double shade_of(double red, double green, double blue) {
    return 0.3 * red + 0.59 * green + 0.11 * blue;
}

}  // namespace rolecall
