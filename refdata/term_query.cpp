#include "refdata/term_query.hpp"

#include <algorithm>

#include "refdata/job_title.hpp"
#include "refdata/skill_name.hpp"
#include "refdata/title_translation.hpp"

namespace rolecall::refdata {
namespace {

constexpr std::size_t most_query_words = 16;
constexpr double later_emphasis = 0.6;
constexpr double slight_emphasis = 0.2;

void add_word(TermQuery& query, const std::string& word, double emphasis) {
    auto stem = stem_of(word);
    if (query.size() < most_query_words && !stem.empty() && std::ranges::count(query, stem, &QueryWord::stem) == 0) {
        query.push_back({word, std::move(stem), emphasis, is_role(word)});
    }
}

bool is_rank(const std::string& word) {
    return title_vocabulary().label(word) == "role" || is_deputy(word);
}

/// None for a superior in brackets: "Secretary (to the Controller)".
Words words_for_work(const Words& words) {
    if (!words.empty() && words.front() == "to") {
        return {};
    }
    return without_fillers(without_circumstances(without_seniority(without_superior(words))));
}

}  // namespace

std::string stem_of(const std::string& word) {
    if (const auto label = title_vocabulary().label(word); label == "joiner" || label == "plural") {
        return label == "plural" ? word : "";
    }
    std::string stem = word;
    if (stem.size() > 4 && stem.ends_with("ies")) {
        stem.replace(stem.size() - 3, 3, "y");
    } else if (stem.size() > 3 && stem.ends_with('s') && !stem.ends_with("ss")) {
        stem.pop_back();
    }
    if (stem.size() > 4) {
        stem = in_masculine({&stem, 1}).front();
    }
    // In many languages the last vowel says only gender, number or case.
    if (stem.size() > 5 && std::string_view("aeiouy").find(stem.back()) != std::string_view::npos) {
        stem.pop_back();
    }
    return stem;
}

Words stems_of(WordSpan words) {
    Words stems(words.size());
    std::ranges::transform(words, stems.begin(), stem_of);
    std::erase(stems, "");
    std::ranges::sort(stems);
    stems.erase(std::ranges::unique(stems).begin(), stems.end());
    return stems;
}

/// The first job that is named says most, what follows it less, and "senior" or a superior very little.
TermQuery title_query(std::string_view text) {
    TermQuery query;
    bool is_named = false;
    for (const auto segment : segments_of(text)) {
        const Words words = title_words(segment);
        const Words occupation = words_for_work(words);
        const double emphasis = is_named ? later_emphasis : 1;
        for (const auto& word : words) {
            if (title_vocabulary().label(word) == "except" && !query.empty()) {
                return query;
            }
            if (std::ranges::count(occupation, word) == 0) {
                add_word(query, word, slight_emphasis * emphasis);
            } else {
                const bool lowers = is_deputy(word) && word != occupation.back() && is_role(occupation.back());
                add_word(query, word, lowers ? later_emphasis * emphasis : emphasis);
            }
        }
        // A rank leaves the work to what follows: "Associate Director, Treasury".
        is_named = is_named || !std::ranges::all_of(occupation, is_rank);
    }
    return query;
}

bool names_work(std::string_view title) {
    const auto counts = [](const QueryWord& word) { return word.emphasis > slight_emphasis; };
    const std::string english = in_english(title);
    return std::ranges::any_of(title_query(title), counts) &&
           (english.empty() || std::ranges::any_of(title_query(english), counts));
}

TermQuery skill_query(std::string_view text) {
    TermQuery query;
    for (const auto& word : skill_words(text)) {
        add_word(query, word, 1);
    }
    return query;
}

}  // namespace rolecall::refdata
