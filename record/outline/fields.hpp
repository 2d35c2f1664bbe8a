// The head of a CV as fields, "Leeds | Tel: 0113 496 0123", and the labels that they have.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall {

std::string_view text_in(const Document& document, const TextRange& at);

/// The parts of a line between tabs, bars and bullets, trimmed.
std::vector<TextRange> fields_of(const Document& document, int number);

/// The place, in its line's wording, of the first word that starts at or after a byte.
std::size_t place_at(const Wording& wording, std::size_t byte);

/// Whether such a label stands just before: "Passport no.:", or alone on the line above.
bool follows_label(const WordedLines& lines, const TextRange& at, const Terms& labels);

/// If the field opens with such a label and then a colon, a dash or its own end: what follows, in it or in the next
/// field. That may be empty.
std::optional<TextRange> labelled_value(const WordedLines& lines, const TextRange& field, const Terms& labels);

/// The cell above or below, into which a narrow column would wrap this text. Empty unless the text touches that end
/// of its own cell.
std::optional<TextRange> cell_before(const Document& document, const TextRange& at);
std::optional<TextRange> cell_after(const Document& document, const TextRange& at);

}  // namespace rolecall
