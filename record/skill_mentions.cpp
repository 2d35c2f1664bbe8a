#include "record/skill_mentions.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>

#include "lexicon/frequencies.hpp"
#include "lexicon/glossary.hpp"
#include "lexicon/language_codes.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall {

/// A name at the words from `first` to `last`.
struct SkillNames::Match {
    std::size_t name = 0;
    std::size_t first = 0;
    std::size_t last = 0;
};

namespace {

constexpr lexicon::Glossary everyday_words(lexicon::MatchList::everyday_skill);

/// Uses in a million words of prose, from which a word says too little.
constexpr int vague_frequency = 150;

/// How a word stands in its text.
struct WordSetting {
    std::string_view written;
    std::string_view before;  ///< The marks and spaces since the word before it.
    std::string_view after;
    std::string previous{};  ///< That word, folded.
    std::string_view rest{};
};

WordSetting setting_of(std::string_view text, const std::vector<Word>& words, std::size_t first, std::size_t last) {
    const std::size_t gap_begin = first > 0 ? words[first - 1].end : 0;
    const std::size_t gap_end = last + 1 < words.size() ? words[last + 1].begin : text.size();
    return {text.substr(words[first].begin, words[last].end - words[first].begin),
            text.substr(gap_begin, words[first].begin - gap_begin),
            text.substr(words[last].end, gap_end - words[last].end), first > 0 ? words[first - 1].folded : "",
            text.substr(gap_end)};
}

bool starts_with_capital(std::string_view text) {
    return !text.empty() && std::isupper(static_cast<unsigned char>(text.front())) != 0;
}

/// "github.com/ann", "java@example.org", "index.php"; and the language in "German clients".
bool is_no_skill_here(const WordSetting& at) {
    static const RE2 domain(R"((?:com|org|io|co)\b)");
    re2::StringPiece rest(at.rest.data(), at.rest.size());
    const bool ends_file_name =
        at.before == "." && !at.previous.empty() && !starts_with_capital(at.written) && at.written.front() != '.';
    return ends_file_name || at.after == "@" || at.before == "@" || at.before == "://" ||
           (at.after == "." && RE2::Consume(&rest, domain)) || !language_code(at.written).empty();
}

enum class Certainty { never, beside_another, sure };

Certainty certainty_of(const WordSetting& at, const std::string& folded) {
    const std::string_view kind = folded.size() == 1 ? "name" : everyday_words.label(folded);
    if (kind != "name" && kind != "word") {
        return Certainty::sure;
    }
    const auto is_glue = [](std::string_view gap) { return gap == "&" || gap == "-" || gap == "'" || gap == "’"; };
    const bool is_initial = folded.size() == 1 && ((at.after == "." && !at.rest.empty()) || at.before == ".");
    if (kind == "name" && (is_glue(at.before) || is_glue(at.after) || is_initial)) {
        return Certainty::never;
    }
    if (!starts_with_capital(at.written)) {
        return folded.size() == 1 ? Certainty::never : Certainty::beside_another;
    }
    const bool follows_word = at.before == " " && !at.previous.empty();
    const bool ends_phrase = at.after != " ";
    if (kind == "word") {
        return follows_word || ends_phrase || at.before == ", " ? Certainty::sure : Certainty::beside_another;
    }
    // "in Go for" and "with R.", but not "in Spring 2019" or "with Julia Smith".
    const bool is_whole =
        ends_phrase || (!at.rest.empty() && std::islower(static_cast<unsigned char>(at.rest[0])) != 0);
    const std::string_view cue = everyday_words.label(at.previous);
    const bool is_cued = cue == "using" || (cue == "in" && folded.size() <= 2);
    return follows_word && is_whole && is_cued ? Certainty::sure : Certainty::beside_another;
}

/// Whether only a list's comma, slash or "and" stands between two words.
bool are_listed_together(std::string_view text, const std::vector<Word>& words, std::size_t left, std::size_t right) {
    const std::string_view gap = text.substr(words[left].end, words[right].begin - words[left].end);
    if (right == left + 2) {
        return everyday_words.label(words[left + 1].folded) == "and";
    }
    return right == left + 1 && gap.find_first_of(",/&|;(") != std::string_view::npos &&
           gap.find('\n') == std::string_view::npos;
}

}  // namespace

SkillNames::SkillNames(std::vector<std::string> names) : names_(std::move(names)) {
    for (const auto& name : names_) {
        if (const auto& words = words_.emplace_back(refdata::technical_words(name)); !words.empty()) {
            by_first_word_[words.front().folded].push_back(words_.size() - 1);
        }
    }
}

std::vector<SkillNames::Match> SkillNames::matches_in(std::string_view text, const std::vector<Word>& words) const {
    const auto stands_at = [&](std::size_t name, std::size_t first) {
        const auto& own = words_[name];
        for (std::size_t at = 1; at < own.size(); ++at) {
            if (first + at == words.size() || words[first + at].folded != own[at].folded ||
                !refdata::may_share_a_name(text, words[first + at - 1], words[first + at])) {
                return false;
            }
        }
        return !refdata::is_short_acronym(names_[name]) ||
               refdata::is_short_acronym(refdata::written_name(text, words[first], words[first + own.size() - 1]));
    };
    std::vector<Match> matches;
    for (std::size_t first = 0; first < words.size(); ++first) {
        const auto starting = by_first_word_.find(words[first].folded);
        if (starting == by_first_word_.end()) {
            continue;
        }
        Match longest;
        std::size_t length = 0;
        for (const std::size_t name : starting->second) {
            if (words_[name].size() > length && stands_at(name, first)) {
                length = words_[name].size();
                longest = {name, first, first + length - 1};
            }
        }
        if (length > 0) {
            matches.push_back(longest);
            first = longest.last;
        }
    }
    return matches;
}

std::vector<SkillMention> SkillNames::mentions_in(std::string_view text) const {
    const std::vector<Word> words = names_.empty() ? std::vector<Word>() : refdata::technical_words(text);
    const std::vector<Match> matches = matches_in(text, words);
    std::vector<Certainty> certainties;
    for (const auto& [name, first, last] : matches) {
        const WordSetting at = setting_of(text, words, first, last);
        const Certainty certainty = first == last ? certainty_of(at, words[first].folded) : Certainty::sure;
        certainties.push_back(is_no_skill_here(at) ? Certainty::never : certainty);
    }
    // Certainty passes along a list, in both directions.
    const auto pass_on = [&](std::size_t from, std::size_t to) {
        if (certainties[from] == Certainty::sure && certainties[to] == Certainty::beside_another &&
            !is_vague_skill(names_[matches[from].name]) &&
            are_listed_together(text, words, matches[std::min(from, to)].last, matches[std::max(from, to)].first)) {
            certainties[to] = Certainty::sure;
        }
    };
    for (std::size_t at = 1; at < matches.size(); ++at) {
        pass_on(at - 1, at);
    }
    for (std::size_t at = matches.size(); at > 1; --at) {
        pass_on(at - 1, at - 2);
    }
    std::vector<SkillMention> mentions;
    for (std::size_t at = 0; at < matches.size(); ++at) {
        if (certainties[at] == Certainty::sure) {
            mentions.push_back({matches[at].name, words[matches[at].first].begin});
        }
    }
    return mentions;
}

bool is_vague_skill(std::string_view name) {
    const std::vector<Word> words = refdata::technical_words(name);
    if (words.size() != 1 || refdata::is_short_acronym(name)) {
        return false;
    }
    const std::string_view kind = everyday_words.label(words.front().folded);
    if (!kind.empty() || words.front().folded.size() == 1) {
        return kind == "vague";
    }
    const WordFrequency frequency = frequency_of(words.front().folded);
    return !frequency.is_of_ending && frequency.prose >= vague_frequency;
}

}  // namespace rolecall
