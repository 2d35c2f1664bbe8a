#include "reader/lists.hpp"

#include <algorithm>
#include <set>

namespace rolecall::builtin {
namespace {

/// For calibrated estimates, the threshold with the best F1 lies below a half.
constexpr double least_item_probability = 0.3;
constexpr int words_of_a_level = 6;
constexpr int words_looked_at = 30;

bool is_language(const Zones& zones, int token) {
    return zones.tags[token][Label::language] > 0.5;
}

/// "Fluent", "B2".
bool is_level(const Token& token) {
    const std::string& word = token.folded;
    return token.terms.has(WordTerm::skill_level) ||
           (word.size() == 2 && word[0] >= 'a' && word[0] <= 'c' && (word[1] == '1' || word[1] == '2'));
}

/// The words up to the last that is a level, so that "not fluent" is kept whole.
std::string level_in(const Zones& zones, Range words) {
    while (!words.empty() && !is_level(zones.tokens[words.end - 1])) {
        --words.end;
    }
    return words.empty() || words.size() > words_of_a_level ? "" : text_of(zones, {.head = words});
}

/// "French (B1)", but not the "basic" of "French, basic German".
std::string level_after(const Zones& zones, const Span& language) {
    const Tokens& tokens = zones.tokens;
    if ((tokens[language.end() - 1].after & (line_edge | comma | bar)) != 0) {
        return "";
    }
    Range words{language.end(), tokens.segments[tokens[language.end()].segment].end};
    words.end = std::min(words.end, words.first + words_looked_at);
    return zones.sum(words, Label::language) > 0.5 ? "" : level_in(zones, words);
}

/// "Native English". After "Fluent in" or "Fluent:" the level holds for a list of languages.
std::string level_before(const Zones& zones, const Span& language) {
    const Tokens& tokens = zones.tokens;
    const int limit =
        std::max(tokens.of_line(tokens[language.head.first].at.line).first, language.head.first - words_looked_at);
    int end = language.head.first;
    while (end > limit && (is_language(zones, end - 1) || tokens[end - 1].terms.has(WordTerm::joining))) {
        --end;
    }
    if (end == limit || !is_level(tokens[end - 1])) {
        return "";
    }
    const Range words{tokens.segments[tokens[end - 1].segment].first, end};
    const std::uint32_t marks = tokens[end - 1].after & separators & ~(style_change | cue_edge);
    const bool is_own = marks == 0 && tokens[end].segment == tokens[language.head.first].segment;
    const bool opens_list = (marks & colon) != 0 || (marks == 0 && tokens[end].terms.has(WordTerm::joining));
    return (is_own || opens_list) && zones.sum(words, Label::language) < 0.5 ? level_in(zones, words) : "";
}

std::string level_of(const Zones& zones, const Span& language) {
    const std::string after = level_after(zones, language);
    return after.empty() ? level_before(zones, language) : after;
}

/// Only where its line has one date and no other certificate. A word that leads up to it may be "expires" or "No.".
std::string date_of(const Zones& zones, const Span& certificate) {
    const Tokens& tokens = zones.tokens;
    const Range line = tokens.of_line(tokens[certificate.head.first].at.line);
    if (line.size() > words_looked_at ||
        zones.sum(line, Label::certificate) > zones.sum(certificate.head, Label::certificate) + 0.3) {
        return "";
    }
    std::set<int> dates;
    for (int index = line.first; index < line.end; ++index) {
        dates.insert(certificate.head.overlaps({index, index + 1}) ? -1 : tokens[index].date);
    }
    if (dates.size() != 2) {
        return "";
    }
    const int first = tokens.dates[*dates.rbegin()].first;
    const bool is_set_off =
        first == certificate.end() || (tokens[first].before & (line_edge | tab | comma | dash | bar | opening)) != 0;
    return is_set_off ? zones.cv.outline.dates[*dates.rbegin()].start.text : "";
}

}  // namespace

void cite_lists(const Zones& zones, const std::vector<Span>& spans, Submission& submission) {
    std::set<std::pair<Label, std::string>> seen;
    for (const Span& span : spans) {
        const TextRange& at = zones.tokens[span.head.first].at;
        if (!span.is_best || span.probability < least_item_probability ||
            party_at(zones.cv.outline, at) != Party::applicant) {
            continue;
        }
        const std::string name = text_of(zones, span);
        if (!seen.emplace(span.label, fold(name)).second) {
            continue;
        }
        if (span.label == Label::skill) {
            submission.skills.push_back(name);
        } else if (span.label == Label::certificate) {
            submission.lists["certifications"].push_back({at.line, {{"name", name}, {"date", date_of(zones, span)}}});
        } else if (span.label == Label::language) {
            submission.lists["languages"].push_back({at.line, {{"name", name}, {"level", level_of(zones, span)}}});
        }
    }
}

}  // namespace rolecall::builtin
