#include "refdata/job_title.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall::refdata {
namespace {

/// A label is a level, then marks such as "/kept", which lexicon/languages/en.txt explains.
Glossary seniority_phrases() {
    return Glossary(MatchList::seniority);
}

Glossary gender_markers() {
    return Glossary(MatchList::gender_marker);
}

/// The "in" of "Entwickler*in", "Entwickler/-in" or "Entwickler(in)".
bool is_gender_ending(std::string_view gap, const std::string& word) {
    static constexpr auto marks = std::to_array<std::string_view>({"/", "/-", "*", ":", "_", "(", "(-", "·", "."});
    return gender_markers().label(word) == "ending" && std::ranges::find(marks, gap) != marks.end() &&
           (gap != "." || word != "a");
}

Words without_gender_markers(WordSpan words) {
    Words kept;
    while (!words.empty()) {
        const std::size_t count = gender_markers().leading(words);
        const bool is_marker = count > 0 && gender_markers().label(words.first(count)) == "marker";
        if (!is_marker) {
            kept.push_back(words.front());
        }
        words = words.subspan(is_marker ? count : 1);
    }
    return kept;
}

/// "C.E.O." and "R&D" are one word each.
Words with_letters_joined(const Words& words) {
    Words kept;
    bool after_letter = false;
    for (const auto& word : words) {
        const bool is_letter = word.size() == 1;
        if (is_letter && after_letter) {
            kept.back() += word;
        } else {
            kept.push_back(word);
        }
        after_letter = is_letter;
    }
    return kept;
}

struct Levelled {
    Words occupation;
    std::string_view seniority;
};

bool has_mark(std::string_view label, std::string_view mark) {
    return label.find(mark) != std::string_view::npos;
}

/// "Chief ... Officer", whatever stands between.
bool is_chief_officer(WordSpan words) {
    const auto officer = std::ranges::find(words, "officer");
    return words.front() == "chief" && officer != words.end() && officer - words.begin() > 1 &&
           std::none_of(words.begin(), officer, is_role);
}

Levelled part_seniority(WordSpan words) {
    Levelled parts;
    std::string_view implied;
    while (!words.empty()) {
        const auto phrase = words.first(std::max<std::size_t>(seniority_phrases().leading(words), 1));
        auto label = seniority_phrases().label(phrase);
        label = label.empty() && is_chief_officer(words) ? "executive/kept" : label;
        const auto level = label.substr(0, label.find('/'));
        words = words.subspan(phrase.size());
        const bool opens = has_mark(label, "/first") && parts.occupation.empty() && !words.empty();
        const bool closes = has_mark(label, "/last") && words.empty();
        const bool is_misplaced = (has_mark(label, "/first") || has_mark(label, "/last")) && !opens && !closes;
        if (label.empty() || has_mark(label, "/kept") || closes || is_misplaced) {
            parts.occupation.insert(parts.occupation.end(), phrase.begin(), phrase.end());
            implied = implied.empty() && !is_misplaced ? level : implied;
        } else if (parts.seniority.empty() || parts.seniority == "senior") {
            parts.seniority = level.empty() ? parts.seniority : level;
        }
    }
    // A senior vice president is first of all an executive.
    if (!implied.empty() && (parts.seniority.empty() || parts.seniority == "senior")) {
        parts.seniority = implied;
    }
    return parts;
}

bool is_helper(const std::string& word) {
    return has_mark(seniority_phrases().label(word), "/helper");
}

/// "Reporting to the CFO", "CIO Advisory": the rank beside this word is another's.
bool serves_rank(const std::string& word) {
    return has_mark(seniority_phrases().label(word), "/serves");
}

/// Whether the word names someone, or a team, who works for that superior.
bool serves_as(const std::string& word, WordSpan superior) {
    return is_helper(word) || (serves_rank(word) && superior.back() == "officer");
}

/// One that has assistants.
bool is_high(std::string_view level) {
    return level == "executive" || level == "director" || level == "head";
}

bool names_person(WordSpan words) {
    return std::ranges::any_of(words, is_role) || is_high(part_seniority(words).seniority);
}

}  // namespace

Words title_words(std::string_view text) {
    constexpr Glossary abbreviations(MatchList::title_abbreviation);
    Words words;
    std::size_t previous_end = 0;
    for (auto& word : technical_words(text)) {
        const auto gap = text.substr(previous_end, word.begin - previous_end);
        const bool follows_word = !words.empty() && words.back().size() > 3;
        previous_end = word.end;
        if (!follows_word || !(is_gender_ending(gap, word.folded) || gap == "'" || gap == "’") ||
            word.folded.size() > 5) {
            words.push_back(std::move(word.folded));
        }
    }
    words = abbreviations.expand(with_letters_joined(without_gender_markers(words)));
    std::erase(words, "and");
    return words;
}

std::string_view seniority_of(std::string_view text) {
    Words own;
    std::string_view of_first_part;
    for (const auto segment : segments_of(text)) {
        const Words words = without_circumstances(without_superior(title_words(segment)));
        const auto level = part_seniority(words).seniority;
        // In "Executive Assistant (CEO)", the rank is another's.
        if (own.empty() || !is_high(level) || !serves_as(own.back(), words)) {
            of_first_part = own.empty() ? level : of_first_part;
            own.insert(own.end(), words.begin(), words.end());
        }
    }
    return of_first_part.empty() || of_first_part == "senior" ? part_seniority(own).seniority : of_first_part;
}

Words without_superior(WordSpan words) {
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
        const auto own = words.first(at);
        const bool joins = title_vocabulary().label(words[at]) == "joiner" && words[at] != "cum" && words[at] != "or";
        const bool reports = words[at] == "to" && (serves_rank(own.back()) || names_person(own));
        if (joins && (serves_as(own.back(), words) || reports) && names_person(words.subspan(at + 1))) {
            return {own.begin(), own.end()};
        }
        const auto rest = words.subspan(at);
        if (!joins && rest.front() == "office" && is_high(part_seniority(own).seniority) && is_role(own.back())) {
            return {rest.begin(), rest.end()};
        }
    }
    if (words.size() > 1) {
        const auto superior = words.first(words.size() - 1);
        // A "Director Front Office" or "VP Customer Support" runs it.
        const bool serves = words.back() == "office" ? is_role(superior.back()) : serves_as(words.back(), superior);
        if (serves && is_high(part_seniority(superior).seniority) && std::ranges::count(superior, "of") == 0) {
            return {words.back()};
        }
    }
    return {words.begin(), words.end()};
}

Words without_seniority(WordSpan words) {
    return part_seniority(words).occupation;
}

Words without_circumstances(WordSpan words) {
    const auto terms = [](WordSpan phrase) { return title_vocabulary().label(phrase) == "terms" ? phrase.size() : 0; };
    for (std::size_t before = 0; before != words.size();) {
        before = words.size();
        words = words.subspan(terms(words.first(title_vocabulary().leading(words))));
        const std::size_t place = places().trailing(words);
        words = words.first(words.size() - std::max(place, terms(words.last(title_vocabulary().trailing(words)))));
        if (place > 0 && !words.empty() && title_vocabulary().label(words.back()) == "joiner") {
            words = words.first(words.size() - 1);
        }
    }
    return {words.begin(), words.end()};
}

Words without_fillers(WordSpan words) {
    Words kept;
    while (!words.empty()) {
        const auto phrase = words.first(std::max<std::size_t>(title_vocabulary().leading(words), 1));
        if (title_vocabulary().label(phrase) != "filler") {
            kept.insert(kept.end(), phrase.begin(), phrase.end());
        }
        words = words.subspan(phrase.size());
    }
    return kept;
}

Words in_masculine(WordSpan words) {
    constexpr Glossary endings(MatchList::feminine_ending);
    constexpr std::size_t shortest_stem = 2;
    Words changed(words.begin(), words.end());
    for (auto& word : changed) {
        for (std::size_t cut = shortest_stem; cut < word.size(); ++cut) {
            if (const auto masculine = endings.label(word.substr(cut)); !masculine.empty()) {
                word.erase(cut).append(masculine);
                break;
            }
        }
    }
    return changed;
}

Words in_singular(Words words) {
    if (!words.empty() && words.back().size() > 4 && words.back().ends_with('s')) {
        // Only people: "electronics" and "sales" are no plurals.
        const std::string singular = words.back().substr(0, words.back().size() - 1);
        static constexpr auto endings = std::to_array<std::string_view>({"er", "or", "ist", "ant", "ent", "ian"});
        if (is_role(singular) ||
            std::ranges::any_of(endings, [&](auto ending) { return singular.ends_with(ending); })) {
            words.back() = singular;
        }
    }
    return words;
}

bool is_role(const std::string& word) {
    const auto label = title_vocabulary().label(word);
    return label == "role" || label == "trade";
}

bool is_leader(const std::string& word) {
    const auto label = Glossary(MatchList::related_word).label(word);
    return label == "manager" || label == "leader";
}

bool is_deputy(const std::string& word) {
    return has_mark(seniority_phrases().label(word), "/deputy");
}

Glossary title_vocabulary() {
    return Glossary(MatchList::title_word);
}

}  // namespace rolecall::refdata
