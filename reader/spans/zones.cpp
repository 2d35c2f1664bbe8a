#include "reader/spans/zones.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "reader/spans/word_features.hpp"
#include "record/outline/names.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr int most_heading_words = 9;
constexpr std::array section_labels{Label::work, Label::education, Label::skills};
constexpr std::array zone_labels{Label::work, Label::education, Label::person};

Features brief_line_features(const Cv& cv, const Tokens& tokens, int number) {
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

/// How a line is set beside its neighbours.
Features setting_features(const Zones& zones, int number) {
    const Cv& cv = zones.cv;
    Features features;
    features.add("line", zones[number].brief);
    features.add("above", zones[number - 1].brief);
    features.add("below", zones[number + 1].brief);
    features.add("number", std::min(number, 30));
    features.add("from_end", std::min(cv.count() - number + 1, 6));
    features.add("export", zones.is_export);
    features.add("unstyled", zones.tokens.body_size == 0);
    for (const int other : {number - 1, number + 1}) {
        if (other >= 1 && other <= cv.count()) {
            const FeatureName side = other < number ? FeatureName("above") : FeatureName("below");
            const int indent_by = (cv.line(other).indent - cv.line(number).indent) / 4;
            const int size_by = (cv.line(other).size - cv.line(number).size) / 4;
            features.add(side, "indent_by", std::clamp(indent_by, -9, 9));
            features.add(side, "size_by", size_by);
        }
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

std::size_t line_style(const Zones& zones, int number) {
    const Range lead = lead_of(zones.tokens, number);
    if (lead.empty()) {
        return 0;
    }
    const Token& last = zones.tokens[lead.end - 1];
    return 8 * style_of(last) + (last.shape == Shape::capitals ? 4 : 0) + ((last.after & colon) != 0 ? 2 : 0) +
           (is_bullet(zones.cv.line(number).text) ? 1 : 0);
}

/// The lines that are set in one way. They tend to be of one kind.
struct StyleGroup {
    double lines = 0;
    double headings = 0;
    double heading_words = 0;
    double main_headings = 0;
    double near_dates = 0;
    double titles = 0;
    double words = 0;
};

bool is_outline_heading(const Cv& cv, int number) {
    const Section& section = section_at(cv.outline.sections, number);
    return section.first_line == number && section.heading_end > 0;
}

StyleGroup as_group(const Zones& zones, int number) {
    const Cv& cv = zones.cv;
    const Wording& wording = cv.wording(number);
    const bool is_heading = is_outline_heading(cv, number);
    const bool is_short = wording.size() <= 4;
    return {1,
            is_heading ? 1. : 0.,
            is_short && wording.has({HeadingTerm::work, HeadingTerm::education, HeadingTerm::skills, HeadingTerm::other,
                                     HeadingTerm::summary, HeadingTerm::contact})
                ? 1.
                : 0.,
            wording.is({HeadingTerm::work, HeadingTerm::education}) ? 1. : 0.,
            cv.is_dated(number - 1) || cv.is_dated(number) || cv.is_dated(number + 1) ? 1. : 0.,
            wording.has({WordTerm::title, WordTerm::legal_form}) ? 1. : 0.,
            static_cast<double>(std::min<std::size_t>(wording.size(), 20))};
}

std::vector<Features> style_features(const Zones& zones) {
    static constexpr auto measures =
        std::to_array<Named<double StyleGroup::*>>({{"headings", &StyleGroup::headings},
                                                    {"heading_words", &StyleGroup::heading_words},
                                                    {"main_headings", &StyleGroup::main_headings},
                                                    {"near_dates", &StyleGroup::near_dates},
                                                    {"titles", &StyleGroup::titles},
                                                    {"words", &StyleGroup::words}});
    std::map<std::size_t, StyleGroup> groups;
    std::vector<StyleGroup> own(1);
    for (int number = 1; number <= zones.cv.count(); ++number) {
        own.push_back(as_group(zones, number));
        StyleGroup& group = groups[line_style(zones, number)];
        ++group.lines;
        for (const auto& [name, measure] : measures) {
            group.*measure += own.back().*measure;
        }
    }
    std::vector<Features> all(own.size());
    for (int number = 1; number <= zones.cv.count(); ++number) {
        const StyleGroup& group = groups[line_style(zones, number)];
        all[number].add("lines", std::min(group.lines - 1, 12.));
        for (const auto& [name, measure] : measures) {
            all[number].add(name, (group.*measure - own[number].*measure) / std::max(group.lines - 1, 1.));
        }
    }
    return all;
}

/// The lines to the nearest entry's dates, and what stands beside those.
void add_nearest_date(Features& features, const Zones& zones, int number, int step) {
    constexpr int reach = 6;
    const FeatureName side = step < 0 ? FeatureName("date_above") : FeatureName("date_below");
    for (int distance = 1; distance <= reach; ++distance) {
        if (const int other = number + step * distance; zones.cv.is_dated(other)) {
            features.add(side, "lines", distance);
            features.add(side, "alone", zones.cv.holds_only_dates(other) ? 1 : 0);
            features.add(side, "of_work", zones.cv.entry_dates[other - 1].front().range->in_work_history ? 1 : 0);
            return;
        }
    }
}

/// Which kinds of words the next few lines hold.
Features features_ahead(const Zones& zones, int number) {
    static constexpr auto kinds = std::to_array<Named<WordTerm>>({{"titles", WordTerm::title},
                                                                  {"firms", WordTerm::legal_form},
                                                                  {"degrees", WordTerm::degree},
                                                                  {"schools", WordTerm::school}});
    Features features;
    for (const auto& [name, term] : kinds) {
        int count = 0;
        for (int other = number + 1; other <= std::min(number + 4, zones.cv.count()); ++other) {
            count += static_cast<int>(zones.cv.wording(other).has(term));
        }
        features.add(name, count);
    }
    return features;
}

/// A heading that is only likely moves the section only so far.
void follow_headings(Zones& zones) {
    Scores section;
    int heading_line = 0;
    for (int number = 1; number <= zones.cv.count(); ++number) {
        LineScores& line = zones.lines[number];
        double any = line.heading[Label::any];
        for (const Label label : section_labels) {
            any = std::max(any, line.heading[label]);
        }
        any = any < 0.1 ? 0 : any;
        for (const Label label : section_labels) {
            section[label] = (1 - any) * section[label] + (any > 0 ? line.heading[label] : 0);
        }
        heading_line = any > 0.5 ? number : heading_line;
        line.section = section;
        line.heading_line = heading_line;
    }
}

/// The letters of the applicant's addresses, in which the name often stands.
std::string address_letters(const Cv& cv) {
    constexpr std::size_t most_letters = 400;
    std::string letters;
    for (const Mention& email : cv.outline.emails) {
        if (letters.size() < most_letters && party_at(cv.outline, email.spot.front()) == Party::applicant) {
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

Zones::Zones(const Cv& source, const Model& model)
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
    is_export = 2 * with_length > ranges;
}

void score_headings(Zones& zones, Scorer& scorer) {
    const Cv& cv = zones.cv;
    const auto styles = style_features(zones);
    for (int number = 1; number <= cv.count(); ++number) {
        const Range lead = lead_of(zones.tokens, number);
        if (lead.empty() || lead.size() > most_heading_words || zones.tokens[lead.first].date >= 0) {
            continue;
        }
        Features features = setting_features(zones, number);
        features.add("lead", range_features(zones.tokens, lead));
        features.add("same_style", styles[number]);
        features.add("ahead", features_ahead(zones, number));
        features.add("outline_heading", is_outline_heading(cv, number));
        features.add("outline", FeatureName(name_of(section_at(cv.outline.sections, number).kind)));
        features.add("outline_above",
                     FeatureName(name_of(section_at(cv.outline.sections, std::max(1, number - 1)).kind)));
        features.add("heading_above", zones[number - 1].brief.all().empty() || is_outline_heading(cv, number - 1));
        add_nearest_date(features, zones, number, 1);
        for (const Label label : {Label::any, Label::work, Label::education, Label::skills}) {
            zones.lines[number].heading[label] = scorer.probability({Stage::headings, label}, features, number);
        }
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

void score_lines(Zones& zones, Scorer& scorer) {
    const Tokens& tokens = zones.tokens;
    const auto styles = style_features(zones);
    double work_heading = 0;
    int largest = 0;
    for (int number = 1; number <= zones.cv.count(); ++number) {
        work_heading = std::max(work_heading, zones[number].heading[Label::work]);
        largest = std::max(largest, zones.cv.line(number).size);
    }
    for (int number = 1; number <= zones.cv.count(); ++number) {
        const Range range = tokens.of_line(number);
        if (range.empty()) {
            continue;
        }
        Features features = setting_features(zones, number);
        features.add("words", range_features(tokens, range));
        features.add("opening", brief_features(tokens, tokens.segments[tokens[range.first].segment]));
        features.add("same_style", styles[number]);
        features.add(section_features(zones, number));
        features.add("has_work_heading", work_heading);
        features.add("opens_with_name", range.size() < 30 && !leading_name(zones.cv.line(number).text).empty());
        features.add("is_heading", zones[number].heading[Label::any]);
        features.add("is_largest", largest > tokens.body_size && zones.cv.line(number).size == largest);
        features.add("in_address", std::count_if(&tokens[range.first], &tokens[range.end - 1] + 1,
                                                 [](const Token& token) { return token.in_address; }));
        add_nearest_date(features, zones, number, -1);
        add_nearest_date(features, zones, number, 1);
        for (const Label label : zone_labels) {
            zones.lines[number].zone[label] = scorer.probability({Stage::lines, label}, features, number);
        }
    }
}

}  // namespace rolecall::builtin
