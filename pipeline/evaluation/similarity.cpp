#include "pipeline/evaluation/similarity.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <numeric>

namespace rolecall {
namespace {

using Letters = std::u32string;

std::vector<Letters> scoring_words(const Text& text) {
    UErrorCode status = U_ZERO_ERROR;
    auto folded =
        icu::Normalizer2::getNFKCInstance(status)->normalize(icu::UnicodeString::fromUTF8(text.value_or("")), status);
    folded.foldCase();
    std::vector<Letters> words(1);
    for (std::int32_t at = 0; at < folded.length(); at = folded.moveIndex32(at, 1)) {
        const UChar32 c = folded.char32At(at);
        if ((U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_N_MASK)) != 0 || c == '_' || c == '+' || c == '#') {
            words.back() += static_cast<char32_t>(c);
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, Letters());
    return words;
}

/// Ratcliff and Obershelp's measure: the longest common run, and then the same on each side of it.
std::size_t matching_letters(std::u32string_view a, std::u32string_view b) {
    std::size_t in_a = 0;
    std::size_t in_b = 0;
    std::size_t longest = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            const auto run =
                static_cast<std::size_t>(std::ranges::mismatch(a.substr(i), b.substr(j)).in1 - a.begin()) - i;
            if (run > longest) {
                std::tie(in_a, in_b, longest) = std::tuple(i, j, run);
            }
        }
    }
    return longest == 0 ? 0
                        : longest + matching_letters(a.substr(0, in_a), b.substr(0, in_b)) +
                              matching_letters(a.substr(in_a + longest), b.substr(in_b + longest));
}

}  // namespace

bool is_exactly(const Text& a, const Text& b) {
    return scoring_words(a) == scoring_words(b);
}

bool has_same_letters(const Text& a, const Text& b) {
    const auto joined = [](const Text& text) {
        const auto words = scoring_words(text);
        return std::accumulate(words.begin(), words.end(), Letters());
    };
    return joined(a) == joined(b);
}

bool is_close(const Text& a, const Text& b, bool scanned) {
    auto fewer = scoring_words(a);
    auto more = scoring_words(b);
    if (more.size() < fewer.size()) {
        std::swap(fewer, more);
    }
    const auto is_in_more = [&](const Letters& x) {
        return std::ranges::any_of(more, [&](const Letters& y) {
            return x == y || (scanned && x.size() >= 5 && 10 * matching_letters(x, y) >= 4 * (x.size() + y.size()));
        });
    };
    return 2 * fewer.size() >= more.size() && std::ranges::all_of(fewer, is_in_more);
}

}  // namespace rolecall
