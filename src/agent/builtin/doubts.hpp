// Reasons to have a person look. Each names the line and the words, so that a glance settles it.
#pragma once

#include <vector>

#include "agent/builtin/entries.hpp"

namespace rolecall::builtin {

/// Another reading is nearly as good, or the head holds more than was read.
void doubt_reading(const History& history, const Entry& entry, std::vector<Doubt>& doubts);

/// A role's names are missing, or unlike names.
void doubt_names(const History& history, const Entry& entry, std::vector<Doubt>& doubts);

/// Lines that look like a job and are in no role, in the work history or elsewhere.
void doubt_unread_lines(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts);

/// OCR was unsure of a word in these bytes.
void doubt_scanning(const Cv& cv, const Stretch& stretch, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
