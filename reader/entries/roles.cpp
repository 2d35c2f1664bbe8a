#include "reader/entries/roles.hpp"

#include <algorithm>
#include <set>

#include "reader/entries/decoding.hpp"
#include "reader/entries/role_dates.hpp"
#include "reader/spans/word_features.hpp"

namespace rolecall::builtin {
namespace {

constexpr int entries_looked_at = 25;
constexpr int words_looked_at = 40;
constexpr std::array main_parts{Label::title, Label::employer};

double first_guess(const History& history, const Entry& entry) {
    return entry.date != none
               ? history.dates[entry.date]
               : entry.parts[Label::title].probability * entry.parts[Label::employer].probability / 2 + 0.05;
}

std::string key_of_part(const History& history, const Entry& entry, Label part) {
    const int span = entry.parts[part].span;
    return span == none ? "" : key_of(history.zones.tokens, history.spans[span]);
}

/// From 0 to 1: how much of the shorter name the other holds.
double similarity(const Tokens& tokens, const Span& a, const Span& b) {
    double shared = 0;
    for (int word = a.head.first; word < a.head.end; ++word) {
        const auto first = tokens.all.begin() + b.head.first;
        const auto end = first + b.head.size();
        shared += std::ranges::find(first, end, tokens[word].folded, &Token::folded) != end ? 1 : 0;
    }
    return std::min(1., shared / std::min(a.head.size(), b.head.size()));
}

/// Another entry may tell of the same job, or have the better claim to a name.
Features overlap_features(const History& history, int index, int step) {
    const Entry& entry = history.entries[index];
    ByLabel<std::array<double, 3>> most;
    double same_dates = 0;
    for (int at = index + step;
         at >= 0 && at < std::ssize(history.entries) && std::abs(at - index) <= entries_looked_at; at += step) {
        const Entry& other = history.entries[at];
        const double weight = first_guess(history, other);
        const bool is_same_time =
            entry.date != none && other.date != none && history.range(entry.date).start.date &&
            history.range(other.date).start.date &&
            are_compatible(*history.range(entry.date).start.date, *history.range(other.date).start.date);
        same_dates = std::max(same_dates, is_same_time ? weight : 0);
        for (const Label part : main_parts) {
            const int own = entry.parts[part].span;
            const int its = other.parts[part].span;
            if (own != none && its != none) {
                const double alike = weight * similarity(history.zones.tokens, history.spans[own], history.spans[its]);
                auto& [shared, named_alike, retold] = most[part];
                shared = std::max(shared, own == its ? weight * other.parts[part].probability : 0);
                named_alike = std::max(named_alike, own != its ? alike : 0);
                retold = std::max(retold, is_same_time ? alike : 0);
            }
        }
    }
    Features features;
    features.add("same_start", same_dates);
    for (const Label part : main_parts) {
        features.add(FeatureName(name_of(part)), "shared", most[part][0]);
        features.add(FeatureName(name_of(part)), "alike", most[part][1]);
        features.add(FeatureName(name_of(part)), "retold", most[part][2]);
    }
    return features;
}

Features choice_features(const History& history, const Entry& entry, Label part) {
    const Choice& choice = entry.parts[part];
    Features features;
    features.add("score", choice.probability);
    features.add("rival", choice.rival_probability);
    features.add("close_rivals", choice.close);
    features.add("far_rivals", choice.far);
    features.add("score_of_close", choice.probability + choice.close);
    features.add("missing", choice.span == none);
    if (choice.span != none) {
        const Span& span = history.spans[choice.span];
        std::uint32_t marks = 0;
        for (int word = span.head.first + 1; word < span.head.end; ++word) {
            marks |= history.zones.tokens[word].before & (separators | arrow);
        }
        features.add("within", mark_features(marks));
        features.add("span_score", span.probability);
        features.add("word_score", span.word_score);
        features.add("tagged", span.first_pass);
        features.add("words", span.head.size() + span.tail.size());
        features.add("lines_away", std::min(std::abs(history.line_of_span(choice.span) - history.line_of(entry)), 8));
        features.add("line_score", history.zones[history.line_of_span(choice.span)].zone[Label::work]);
    }
    return features;
}

Features entry_features(const History& history, int index) {
    const Entry& entry = history.entries[index];
    Features features;
    features.add("undated", entry.date == none);
    features.add("first_guess", first_guess(history, entry));
    for (const Label part : {Label::title, Label::employer, Label::agency}) {
        features.add(FeatureName(name_of(part)), choice_features(history, entry, part));
    }
    features.add("tagged_optional", history.zones.tags[history.position_of(entry)][Hint::optional]);
    features.add("earlier", overlap_features(history, index, -1));
    features.add("later", overlap_features(history, index, 1));
    return features;
}

void add_head_words(Features& features, const History& history, const Entry& entry) {
    const Tokens& tokens = history.zones.tokens;
    for (const Label part : main_parts) {
        if (const int span = entry.parts[part].span; span != none) {
            features.add(FeatureName(name_of(part)), class_features(classes_in(tokens, history.spans[span].head)));
        }
    }
    std::uint64_t head = 0;
    const std::set<int> lines = head_lines_of(history, entry);
    for (const int line : lines) {
        head |= classes_in(tokens, tokens.of_line(line));
    }
    features.add("head", class_features(head));
    features.add("below_head", class_features(classes_in(tokens, tokens.of_line(*lines.rbegin() + 1))));
}

/// The word on each side of a name, if no role accounts for it.
Features beside_features(const Zones& zones, const std::vector<bool>& is_used, const Span& span) {
    const Tokens& tokens = zones.tokens;
    Features features;
    for (const int step : {-1, 1}) {
        const int word = step < 0 ? span.head.first - 1 : span.end();
        if (word >= 0 && word < tokens.size() && !is_used[word] && tokens[word].date < 0) {
            Features beside = mark_features((step < 0 ? tokens[word].after : tokens[word].before) & separators);
            beside.add("score", zones.tags[word][span.label]);
            beside.add("line_score", zones[tokens[word].at.line].zone[Label::work]);
            features.add(step < 0 ? FeatureName("before") : FeatureName("after"), beside);
        }
    }
    return features;
}

/// The words of an entry's head, and of the lines beside it, that no role accounts for.
Features leftover_features(const History& history, const std::vector<bool>& is_used, const Entry& entry) {
    const Tokens& tokens = history.zones.tokens;
    Scores most;
    int count = 0;
    int numbers = 0;
    int other_dates = 0;
    std::uint64_t classes = 0;
    for (const int line : head_lines_of(history, entry)) {
        const Range range = tokens.of_line(line);
        for (int word = range.first; word < std::min(range.end, range.first + words_looked_at); ++word) {
            if (tokens[word].date >= 0) {
                other_dates += static_cast<int>(tokens[word].date != entry.date);
            } else if (!is_used[word]) {
                ++count;
                numbers +=
                    static_cast<int>(tokens[word].shape == Shape::number || tokens[word].shape == Shape::alphanumeric);
                classes |= tokens[word].classes;
                for (const Label label : {Label::title, Label::employer, Label::dates}) {
                    most[label] = std::max(most[label], history.zones.tags[word][label]);
                }
            }
        }
    }
    Features features = class_features(classes);
    features.add("words", count);
    features.add("numbers", numbers);
    features.add("other_dates", other_dates);
    features.add("dates_score", most[Label::dates]);
    features.add("title_score", most[Label::title]);
    features.add("employer_score", most[Label::employer]);
    for (const Label part : main_parts) {
        if (const int span = entry.parts[part].span; span != none) {
            features.add(FeatureName(name_of(part)), beside_features(history.zones, is_used, history.spans[span]));
        }
    }
    return features;
}

}  // namespace

void score_roles(History& history, Scorer& scorer) {
    const Zones& zones = history.zones;
    choose_entries(history);
    double dated = 0;
    for (const double probability : history.dates) {
        dated += probability;
    }
    std::set<std::pair<std::string, std::string>> told;
    for (int index = 0; Entry & entry : history.entries) {
        Features features = entry_features(history, index);
        // The tagger takes "Welding Inspector Course" for a title, so such an entry starts from even odds.
        const int title = entry.parts[Label::title].span;
        const bool ends_as_course =
            title != none && zones.tokens[history.spans[title].end() - 1].terms.has(WordTerm::study);
        features.start_from(std::min(first_guess(history, entry), ends_as_course ? 0.5 : 1));
        features.add("dated_roles", std::min(dated, 5.));
        const int line = history.line_of(entry);
        if (entry.date != none) {
            features.add(date_features(history, entry.date));
        } else {
            features.add(section_features(zones, line));
            features.add("line", zones[line].brief);
        }
        add_head_words(features, history, entry);
        entry.probability = scorer.probability({Stage::roles, Label::work}, features, index++);
        const std::string names =
            key_of_part(history, entry, Label::title) + '\n' + key_of_part(history, entry, Label::employer);
        const DateRange* range = entry.date == none ? nullptr : &history.range(entry.date);
        const auto text = [](const std::optional<PartialDate>& date) { return date ? iso_text(*date) : ""; };
        const std::string dates =
            range == nullptr ? "" : text(range->start.date) + text(range->end ? range->end->date : std::nullopt);
        const bool is_own = zones.cv.outline.second_cv == 0 || line < zones.cv.outline.second_cv;
        entry.is_role = is_own && entry.probability > 0.5 && names != "\n" && told.emplace(names, dates).second;
    }
}

void score_entries(History& history, Scorer& scorer) {
    const std::vector<bool> is_used = words_of_roles(history);
    std::optional<PartialDate> latest;
    double roles = 0;
    double sureness = 0;
    const auto names_score = [](const Entry& entry) {
        return entry.parts[Label::title].probability * entry.parts[Label::employer].probability;
    };
    for (const Entry& entry : history.entries) {
        if (entry.is_role && entry.date != none) {
            latest = std::max(latest, history.range(entry.date).start.date);
            sureness += names_score(entry);
            ++roles;
        }
    }
    for (int index = 0; Entry & entry : history.entries) {
        Features features = entry_features(history, index);
        add_head_words(features, history, entry);
        features.add("is_role", entry.is_role);
        features.add("role_score", entry.probability);
        features.add("all_roles", sureness / std::max(roles, 1.));
        features.add("leftover", leftover_features(history, is_used, entry));
        features.add(section_features(history.zones, history.line_of(entry)));
        if (entry.date != none) {
            const DateRange& range = history.range(entry.date);
            const Range own = history.zones.tokens.dates[entry.date];
            const bool is_lone = range.shape == RangeShape::lone;
            features.add("lone", is_lone);
            features.add("lone_and_latest", is_lone && range.start.date == latest);
            features.add("order_ambiguous", range.order_ambiguous);
            features.add("date_wraps", range.ranges.size() > 1);
            features.add("open_without_word", range.shape == RangeShape::open && !range.end);
            features.add("date_before", mark_features(history.zones.tokens[own.first].before));
            features.add("date_after", mark_features(history.zones.tokens[own.end - 1].after));
        }
        for (const Label measure : {Label::exact, Label::close}) {
            double guess = entry.is_role ? entry.probability : 1 - entry.probability;
            for (const Label part : {Label::title, Label::employer, Label::agency}) {
                const Choice& choice = entry.parts[part];
                const double right = choice.probability + (measure == Label::close ? choice.close : 0);
                const double total =
                    std::max(choice.probability + choice.close + choice.far, part == Label::agency ? 0 : 1.);
                guess *= entry.is_role && total > 0 ? std::max(right / total, 0.1) : 1;
            }
            Features asked = features;
            asked.start_from(guess);
            asked.add("guess", guess);
            entry.right[measure] = scorer.probability({Stage::entries, measure}, asked, index);
        }
        ++index;
    }
}

}  // namespace rolecall::builtin
