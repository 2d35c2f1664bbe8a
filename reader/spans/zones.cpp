#include "reader/spans/zones.hpp"

#include <algorithm>

#include "reader/spans/tagging.hpp"
#include "reader/spans/word_features.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::array section_labels{Label::work, Label::education, Label::skills};

Features brief_line_features(const ReaderInput& cv, const Tokens& tokens, int number) {
    const Range range = tokens.of_line(number);
    const Line& line = cv.line(number);
    Features features = brief_features(tokens, range);
    features.add("bullet", is_bullet(line.text));
    features.add("gap", line.gap_above < 15 ? 0 : std::min(line.gap_above, 300));
    if (range.empty()) {
        return features;
    }
    features.add("larger", tokens.body_size == 0 ? 0 : 1.0 * tokens[range.first].size / tokens.body_size - 1);
    features.add("about_others", is_about_others(cv.outline, number));
    features.add("tabs", tokens[range.end - 1].cell);
    features.add("ends_in_stop", (tokens[range.end - 1].after & dot) != 0);
    features.add("ends_in_colon", (tokens[range.end - 1].after & colon) != 0);
    if (cv.is_dated(number)) {
        const DateRange& dates = *cv.entry_dates[number - 1].front().range;
        features.add("entry_date", dates.shape == RangeShape::lone ? 1 : 2);
        features.add("work_date", dates.in_work_history);
    }
    return features;
}

/// The words up to a line's first tab or colon.
Range lead_of(const Tokens& tokens, int number) {
    const Range line = tokens.of_line(number);
    int end = std::min(line.first + 1, line.end);
    while (end < line.end && (tokens[end].before & (tab | colon | date_edge)) == 0) {
        ++end;
    }
    return {line.first, end};
}

void add_word(LineScores& line, const Tag& tag) {
    Scores word;
    for (int index = 0; index < tagged_labels; ++index) {
        const auto label = static_cast<Label>(index);
        word[label] = tag[label];
        word[Label::any] += label >= Label::work ? word[label] : 0;
    }
    Scores zone;
    zone[Label::work] = word[Label::dates];
    zone[Label::education] = word[Label::study_dates];
    for (const Field field : fields) {
        zone[field.zone] += word[field.label];
    }
    std::ranges::transform(line.most.values, word.values, line.most.values.begin(), std::ranges::max);
    std::ranges::transform(line.zone.values, zone.values, line.zone.values.begin(), std::ranges::max);
}

/// A heading that is only likely moves the section only so far.
void follow_headings(Zones& zones) {
    Scores section;
    int heading_line = 0;
    for (int number = 1; number <= zones.cv.count(); ++number) {
        LineScores& line = zones.lines[number];
        const double any = line.most[Label::any] < 0.1 ? 0 : std::min(line.most[Label::any], 1.);
        for (const Label label : section_labels) {
            section[label] = (1 - any) * section[label] + (any > 0 ? line.most[label] : 0);
        }
        heading_line = any > 0.5 ? number : heading_line;
        line.section = section;
        line.heading_line = heading_line;
    }
}

/// The letters of the applicant's addresses, in which the name often stands.
std::string address_letters(const ReaderInput& cv) {
    constexpr std::size_t most_letters = 400;
    std::string letters;
    for (const Mention& email : cv.outline.emails) {
        if (letters.size() < most_letters && party_at(cv.outline, email.location.front()) == Party::applicant) {
            letters += fold(email.text.substr(0, email.text.find('@'))) + ' ';
        }
    }
    for (const Line& line : cv.document.lines) {
        if (const auto profile = line.text.find("/in/");
            profile != std::string::npos && letters.size() < most_letters) {
            letters += fold(line.text.substr(
                profile + 4, std::min<std::size_t>(line.text.find_first_of(" \t", profile) - profile - 4, 40)));
        }
    }
    return letters;
}

}  // namespace

Zones::Zones(const ReaderInput& source, const Model& model)
    : cv(source), tokens(tokens_of(source, model.corpus_words)), lines(source.document.lines.size() + 1) {
    const std::string addresses = address_letters(cv);
    for (auto& token : tokens.all) {
        token.in_address = token.folded.size() > 2 && addresses.find(token.folded) != std::string::npos;
    }
    int ranges = 0;
    int with_length = 0;
    for (int number = 1; number <= cv.count(); ++number) {
        lines[number].brief = brief_line_features(cv, tokens, number);
        if (cv.is_dated(number) && cv.entry_dates[number - 1].front().range->in_work_history) {
            const Range line = tokens.of_line(number);
            ++ranges;
            with_length += static_cast<int>(!line.empty() && tokens[line.first].date >= 0 && line.size() <= 10 &&
                                            cv.wording(number).ends_with(DateTerm::duration));
        }
    }
    tokens.is_export = 2 * with_length > ranges;
}

void tag(Zones& zones, const Tagger& tagger) {
    zones.tags = tag_words(zones.cv, zones.tokens, tagger);
    for (int index = 0; index < zones.tokens.size(); ++index) {
        add_word(zones.lines[zones.tokens[index].at.line], zones.tags[index]);
    }
    follow_headings(zones);
}

Features section_features(const Zones& zones, int number) {
    const LineScores& line = zones[number];
    Features features;
    for (const Label label : section_labels) {
        features.add("under", FeatureName(name_of(label)), line.section[label] < 0.02 ? 0 : line.section[label]);
    }
    features.add("outline", FeatureName(name_of(section_at(zones.cv.outline.sections, number).kind)));
    if (line.heading_line != 0) {
        features.add("heading", class_features(classes_in(zones.tokens, lead_of(zones.tokens, line.heading_line))));
        features.add("below_heading", std::min(number - line.heading_line + 1, 6));
    }
    return features;
}

std::size_t slot_of(const Zones& zones, int token) {
    const Token& own = zones.tokens[token];
    const int line = own.at.line;
    const Token& first = zones.tokens[zones.tokens.segments[own.segment].first];
    std::size_t place = 0;
    for (const int offset : {2, -1, 1, 0}) {
        place = zones.cv.is_dated(line + offset) ? static_cast<std::size_t>(offset + 2) : place;
    }
    const std::size_t marks = first.before & separators & ~(style_change | date_edge | closing | full_stop);
    const auto cell = static_cast<std::size_t>(std::min(own.cell, 7));
    return ((style_of(own) * 8 + place) * 8 + cell) * (separators + 1) + marks;
}

}  // namespace rolecall::builtin
