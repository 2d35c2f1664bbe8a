// Finding the sheet of paper in a photo.
#pragma once

#include "documents/ocr/picture.hpp"

namespace rolecall::ocr {

/// The sheet alone, seen straight on. The picture itself where it shows no sheet, or has text outside it: a CV's side
/// rail looks much like a desk.
Picture crop_to_sheet(const Picture& grey);

}  // namespace rolecall::ocr
