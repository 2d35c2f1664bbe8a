#include "lexicon/table.hpp"

#include <cstring>

#include "base/embedded.hpp"

namespace rolecall {

EmbeddedFiles compiled_lexicon();

namespace lexicon {
namespace {

template <class Value>
Value value_at(std::string_view table, std::size_t offset) {
    Value value{};
    std::memcpy(&value, table.data() + offset, sizeof value);
    return value;
}

}  // namespace

std::string_view look_up(Shelf shelf, std::string_view key) {
    static const std::string_view table = compiled_lexicon().front().bytes;
    const std::size_t slot = bucket_of(shelf, key) * sizeof(std::uint32_t);
    const std::size_t end = value_at<std::uint32_t>(table, slot + sizeof(std::uint32_t));
    for (std::size_t at = value_at<std::uint32_t>(table, slot); at < end;) {
        const auto head = value_at<EntryHead>(table, at);
        if (head.shelf == shelf && table.substr(at + sizeof head, head.key_size) == key) {
            return table.substr(head.value_offset, head.value_size);
        }
        at += sizeof head + head.key_size;
    }
    return {};
}

}  // namespace lexicon
}  // namespace rolecall
