// Small helps for reading qpdf's objects.
#pragma once

#include <string>

#include "documents/pdf/canvas.hpp"
#include "documents/pdf/qpdf.hpp"

namespace rolecall::pdf {

/// Empty for anything but a dictionary that has the key.
QPDFObjectHandle member(QPDFObjectHandle object, const std::string& key);

/// A page's or form's operators. `unpacked` counts their bytes across calls, for check_unpacked.
std::string operators_of(const QPDFObjectHandle& owner, std::size_t& unpacked);

/// Unpacked. Empty for anything but a stream that can be.
std::string stream_bytes(QPDFObjectHandle stream, std::size_t& unpacked);

/// The bytes must outlive the file.
void open_quietly(QPDF& file, std::string_view bytes);

/// From the page's own space to points from the top left of the page as it is shown.
QPDFMatrix page_matrix(QPDFPageObjectHelper& page);

/// The box around a rectangle once the matrix has moved it.
Rect placed(const QPDFMatrix& matrix, double x, double y, double width, double height);

}  // namespace rolecall::pdf
