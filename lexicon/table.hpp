// The word lists as one hash table, which the build compiles (see compiler/) and the programs read in place. So no
// process pays to load them: parsing the files took 10 ms, and a parser's worker starts once for each CV.
//
// Bytes, in this machine's order: `bucket_count` + 1 offsets, then each bucket's entries, then the values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/fnv.hpp"

namespace rolecall::lexicon {

/// Keys of different shelves never meet. Each glossary has a shelf of its own, from `glossaries` on.
enum class Shelf : std::uint8_t { phrases, endings, letters, facts, glossaries };

inline constexpr std::uint32_t bucket_count = 1U << 15U;

/// Followed by its key.
struct EntryHead {
    std::uint32_t value_offset = 0;
    std::uint16_t value_size = 0;
    Shelf shelf{};
    std::uint8_t key_size = 0;
};

constexpr std::uint32_t bucket_of(Shelf shelf, std::string_view key) {
    const std::uint32_t hash = fnv1a(key, fnv_offset_basis + static_cast<std::uint32_t>(shelf));
    return (hash ^ hash >> 16U) % bucket_count;
}

/// Empty for a key that is not there.
std::string_view look_up(Shelf shelf, std::string_view key);

/// One character as base's `fold` has it, if it is Latin, Greek, Cyrillic or in a word list; else empty. For the
/// parsers' workers, which cannot afford to set `fold` up.
inline std::string_view folded_letter(std::string_view character) {
    return look_up(Shelf::letters, character);
}

}  // namespace rolecall::lexicon
