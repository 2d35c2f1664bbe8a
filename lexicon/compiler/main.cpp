// compile_lexicon TABLE FILE...: writes the table that lexicon/table.hpp describes. The build runs it.
#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "lexicon/compiler/lists.hpp"

namespace rolecall::lexicon {
namespace {

using Entries = std::map<std::pair<Shelf, std::string>, std::string>;

template <class Value>
std::string bytes_of(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// Member by member, so that no padding differs between two builds.
std::string bytes_of(const Meaning& meaning) {
    std::string bytes(sizeof meaning, '\0');
    std::memcpy(&bytes[offsetof(Meaning, terms)], &meaning.terms, sizeof meaning.terms);
    std::memcpy(&bytes[offsetof(Meaning, month)], &meaning.month, sizeof meaning.month);
    std::memcpy(&bytes[offsetof(Meaning, goes_on)], &meaning.goes_on, sizeof meaning.goes_on);
    return bytes;
}

void add_letter(Entries& entries, UChar32 code) {
    if (code >= 0x80 && u_isalpha(code) != 0) {
        const std::string letter = to_utf8(icu::UnicodeString(code));
        entries[{Shelf::letters, letter}] = fold(letter);
    }
}

void add_glossaries(Entries& entries, const Lists& lists) {
    std::string all;
    for (const auto& [key, label] : lists.labels) {
        const auto& [list, phrase] = key;
        entries[{shelf_of(list), phrase}] = label;
        std::string& alike = entries[{shelf_of(list), label_mark + label}];
        alike.append(alike.empty() ? "" : " ").append(phrase);
        all += fmt::format("{} {} {}\n", name_of(list), phrase, label);
    }
    entries[{Shelf::facts, "glossaries"}] = sha256_hex(all);
}

Entries entries_in(std::span<char*> paths) {
    Entries entries;
    Lists lists;
    std::vector<std::string> languages;
    for (const std::filesystem::path path : paths) {
        const std::string text = read_file(path);
        try {
            add_file(lists, text);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}, {}", path.string(), error.what()));
        }
        if (path.parent_path().filename() == "languages") {
            add_countries(lists, path.stem());
            languages.push_back(path.stem());
        }
        for (std::size_t at = 0; at < text.size();) {
            add_letter(entries, next_code_point(text, at));
        }
    }
    // Latin, Greek and Cyrillic; then the Latin letters of Vietnamese.
    for (const auto& [first, last] : {std::pair(0x80, 0x52F), std::pair(0x1E00, 0x1EFF)}) {
        for (UChar32 code = first; code <= last; ++code) {
            add_letter(entries, code);
        }
    }
    add_language_names(lists, languages);
    finish(lists);
    for (const auto& [phrase, meaning] : lists.phrases) {
        entries[{Shelf::phrases, phrase}] = bytes_of(meaning);
    }
    for (const auto& [ending, meaning] : lists.endings) {
        entries[{Shelf::endings, ending}] = bytes_of(meaning);
    }
    add_glossaries(entries, lists);
    return entries;
}

std::string table_of(const Entries& entries) {
    constexpr std::size_t index_size = (bucket_count + 1) * sizeof(std::uint32_t);
    std::size_t values_begin = index_size;
    for (const auto& [key, value] : entries) {
        if (!std::in_range<std::uint8_t>(key.second.size()) || !std::in_range<std::uint16_t>(value.size())) {
            throw std::runtime_error(fmt::format("\"{}\" is too long", key.second));
        }
        values_begin += sizeof(EntryHead) + key.second.size();
    }
    std::vector<std::string> buckets(bucket_count);
    std::string values;
    std::map<std::string_view, std::size_t> offsets;
    for (const auto& [place, value] : entries) {
        const auto& [shelf, key] = place;
        const auto [offset, is_new] = offsets.try_emplace(value, values_begin + values.size());
        values += is_new ? value : "";
        const EntryHead head{static_cast<std::uint32_t>(offset->second), static_cast<std::uint16_t>(value.size()),
                             shelf, static_cast<std::uint8_t>(key.size())};
        buckets[bucket_of(shelf, key)] += bytes_of(head) + key;
    }
    std::string index = bytes_of(static_cast<std::uint32_t>(index_size));
    std::string body;
    for (const auto& bucket : buckets) {
        body += bucket;
        index += bytes_of(static_cast<std::uint32_t>(index_size + body.size()));
    }
    return index + body + values;
}

}  // namespace
}  // namespace rolecall::lexicon

int main(int count, char** arguments) try {
    const std::span paths(arguments, static_cast<std::size_t>(count));
    const std::string table = rolecall::lexicon::table_of(rolecall::lexicon::entries_in(paths.subspan(2)));
    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(paths[1], std::ios::binary);
    out << table << std::flush;
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "compile_lexicon: %s\n", error.what());
    return 1;
}
