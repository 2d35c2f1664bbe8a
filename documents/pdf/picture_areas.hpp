#pragma once

#include <vector>

#include "documents/pdf/canvas.hpp"

namespace rolecall::pdf {

/// The areas of a page that may show text which its words lack: pictures, and letters that are drawn as shapes.
std::vector<Rect> pictures_to_read(const layout::PageWords& page, const Drawing& drawing);

}  // namespace rolecall::pdf
