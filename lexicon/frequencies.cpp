#include "lexicon/frequencies.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <ranges>
#include <string>

#include "base/embedded.hpp"
#include "base/fnv.hpp"

namespace rolecall {

EmbeddedFiles frequency_files();

WordFigures figures_in(std::string_view table, std::string_view folded) {
    WordFigures figures{};
    while (!table.empty()) {
        const std::size_t begin = table.substr(0, table.size() / 2).rfind('\n') + 1;
        const std::size_t end = std::min(table.find('\n', begin), table.size() - 1);
        const std::string_view row = table.substr(begin, end - begin);
        const std::string_view word = row.substr(0, row.find('\t'));
        if (word == folded) {
            const char* at = word.end();
            for (auto* figure = figures.begin(); figure != figures.end() && at != row.end(); ++figure) {
                at = std::from_chars(at + 1, row.end(), *figure).ptr;
            }
            break;
        }
        table = folded < word ? table.substr(0, begin) : table.substr(end + 1);
    }
    return figures;
}

WordFrequency frequency_of(std::string_view folded) {
    static const std::string_view table = embedded_file(frequency_files(), "words.tsv");
    WordFigures found = figures_in(table, folded);
    const bool is_unknown = found == WordFigures{};
    for (const std::size_t length : {6U, 4U}) {
        if (found == WordFigures{} && folded.size() > length + 1) {
            found = figures_in(table, "-" + std::string(folded.substr(folded.size() - length)));
        }
    }
    return {found[0], found[1], found[2], found[3], found[4], found[5], is_unknown};
}

WordVector vector_of(std::string_view folded) {
    static const std::string_view table = embedded_file(frequency_files(), "vectors.bin");
    WordVector vector{};
    const std::uint32_t key = fnv1a(folded);
    constexpr int row_bytes = sizeof key + vector.size() / 2;
    const auto key_at = [](int row) {
        std::uint32_t its_key = 0;
        std::memcpy(&its_key, &table[static_cast<std::size_t>(row) * row_bytes], sizeof its_key);
        return its_key;
    };
    const auto rows = std::views::iota(0, static_cast<int>(table.size() / row_bytes));
    if (const auto row = std::ranges::lower_bound(rows, key, {}, key_at); row != rows.end() && key_at(*row) == key) {
        const std::string_view levels = table.substr(static_cast<std::size_t>(*row) * row_bytes + sizeof key);
        for (std::size_t index = 0; index < vector.size(); ++index) {
            const int level = static_cast<unsigned char>(levels[index / 2]) >> (index % 2 * 4) & 15;
            vector[index] = static_cast<std::int8_t>(2 * level - 15);
        }
    }
    return vector;
}

}  // namespace rolecall
