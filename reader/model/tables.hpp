// What the forest and the tagger share: a table from feature keys to indexes, and their form in a file.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reader/model/features.hpp"

namespace rolecall::builtin {

/// An open hash table, as a reading looks up features by the hundred thousand.
class KeyIndex {
public:
    explicit KeyIndex(const std::vector<FeatureKey>& keys) : slots_(std::bit_ceil(4 * keys.size() + 2)) {
        for (int index = 0; const FeatureKey key : keys) {
            slots_[slot_of(key)] = {key, index++};
        }
    }

    /// Negative for a key that is not there.
    int operator[](FeatureKey key) const { return slots_[slot_of(key)].index; }

private:
    struct Slot {
        FeatureKey key = 0;
        int index = -1;
    };

    std::size_t slot_of(FeatureKey key) const {
        std::size_t slot = key & (slots_.size() - 1);
        while (slots_[slot].key != key && slots_[slot].index >= 0) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        return slot;
    }

    std::vector<Slot> slots_;
};

// A file holds numbers as they lie in memory, so that reading it is a copy.
static_assert(std::endian::native == std::endian::little);

struct ByteWriter {
    template <class... Fields>
    void operator()(const Fields&... fields) {
        (put(fields), ...);
    }

    template <class Item>
    void put(const Item& item) {
        bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
    }

    template <class Item>
    void put(const std::vector<Item>& items) {
        put(static_cast<std::uint64_t>(items.size()));
        bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
    }

    std::string bytes;
};

struct ByteReader {
    template <class... Fields>
    void operator()(Fields&... fields) {
        (take(fields), ...);
    }

    template <class Item>
    void take(Item& item) {
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&item), sizeof item));
    }

    template <class Item>
    void take(std::vector<Item>& items) {
        std::uint64_t size = 0;
        take(size);
        items.resize(size);
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(Item)));
    }

    std::string_view bytes;
};

/// Of a type whose `visit` passes each of its fields to a reader or a writer.
template <class Table>
std::string to_bytes(Table table) {
    ByteWriter writer;
    table.visit(writer);
    return writer.bytes;
}

template <class Table>
Table from_bytes(std::string_view bytes) {
    ByteReader reader{bytes};
    Table table;
    table.visit(reader);
    return table;
}

}  // namespace rolecall::builtin
