#pragma once

#include <cstddef>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// Fills an entry from its chosen reading and the other spans of its head. The head may grow within spans
/// [floor, ceiling), to take in an agency above it or the rest of a name below it.
void read_names(const History& history, Entry& entry, std::size_t floor, std::size_t ceiling);

}  // namespace rolecall::builtin
