#include "reader/entries/warning_signs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr int most_words_searched = 40;
constexpr int most_roles_compared = 30;

std::string name_text(const History& history, const Entry& entry, Label part) {
    const int span = entry.parts[part].span;
    return span == none ? "" : text_of(history.zones, history.spans[span]);
}

/// "2O15", "20008", "2k10".
bool has_misspelt_year(const Tokens& tokens, int line) {
    const auto [first, end] = tokens.of_line(line);
    return std::any_of(tokens.all.begin() + first, tokens.all.begin() + std::min(end, first + most_words_searched),
                       [](const Token& token) {
                           const std::string_view word = token.folded;
                           const bool opens_as_year = word.starts_with("20") || word.starts_with("19") ||
                                                      word.starts_with("2o") || word.starts_with("2k");
                           const bool is_beside_range = ((token.before | token.after) & (dash | date_edge)) != 0;
                           return token.date < 0 && opens_as_year && word.size() >= 4 && word.size() <= 5 &&
                                  has_digit(word.substr(word.size() - 1)) &&
                                  (is_beside_range || token.shape == Shape::alphanumeric);
                       });
}

/// "Took over as head of the desk", "started out as a porter".
bool tells_of_post(const Wording& wording) {
    constexpr std::size_t words_to_title = 4;
    for (std::size_t place = 0; place < std::min<std::size_t>(wording.size(), most_words_searched); ++place) {
        const std::size_t cue = wording.length_at(place, {CueTerm::other_job, CueTerm::promoted});
        for (std::size_t next = place + cue; cue > 0 && next < place + cue + words_to_title; ++next) {
            if (wording.covers(next, WordTerm::title)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether more words follow a title, in its own type and after a comma or a dash, than it has, and no role has them.
bool has_long_tail(const History& history, const Entry& entry) {
    static const std::uint64_t explained = classes_of(type_terms.with({WordTerm::verb, WordTerm::sentence}));
    const Tokens& tokens = history.zones.tokens;
    const Span& title = history.spans[entry.parts[Label::title].span];
    const auto is_named = [&](int word) {
        return std::ranges::any_of(role_parts, [&](Label part) {
            const int span = entry.parts[part].span;
            return span != none && history.spans[span].overlaps({.head = {word, word + 1}});
        });
    };
    constexpr std::uint32_t ends_tail = line_edge | tab | style_change | date_edge | bar | colon | opening;
    int end = title.end();
    if ((tokens[end - 1].after & (comma | dash)) == 0) {
        return false;
    }
    while ((tokens[end - 1].after & ends_tail) == 0 && end - title.end() < most_words_searched) {
        if (is_named(end) || (tokens[end].classes & explained) != 0) {
            return false;
        }
        ++end;
    }
    return end - title.end() >= std::max(title.head.size(), 3);
}

/// "Copper Inns Market Drayton, Shropshire": a region follows with no town before it, unless the name holds one.
bool may_end_in_town(const Tokens& tokens, const Span& employer) {
    static const std::uint64_t regions = classes_of({WordTerm::region, WordTerm::region_code});
    static const std::uint64_t endings = classes_of(
        {WordTerm::organisation, WordTerm::legal_form, WordTerm::employer, WordTerm::school, WordTerm::field});
    const Token& last = tokens[employer.end() - 1];
    return employer.head.size() > 2 && (last.after & separators) == comma && (last.classes & endings) == 0 &&
           (tokens[employer.end()].classes & regions) != 0 &&
           !meaning_of(tokens[employer.end()].folded).terms.has({WordTerm::country, WordTerm::town});
}

struct Signs {
    void add_if(bool condition, std::string rule, std::string_view reason) {
        if (condition) {
            found.push_back({line, fmt::format(R"("{}" {}.)", subject, reason), std::move(rule)});
        }
    }

    int line = 0;
    std::string subject;
    std::vector<Doubt> found{};
};

void add_signs_in_dates(Signs& signs, const History& history, const Entry& entry) {
    const DateRange& range = history.range(entry.date);
    const Token& first = history.zones.tokens[history.position_of(entry)];
    const bool has_end = range.end && range.end->date;
    signs.subject = range.written;
    signs.add_if(!range.start.date || (range.shape == RangeShape::closed && !has_end), "placeholder_date",
                 "holds a placeholder for a date");
    const bool alone_has_month =
        range.start.date && range.start.date->month != 0 && has_end && range.end->date->month == 0;
    signs.add_if(alone_has_month && (first.before & ~case_change) == date_edge && first.shape != Shape::number,
                 "month_or_name", "opens with a month that may be the last word of a name");
    const bool alone_lacks_month =
        has_end && range.start.date && range.start.date->month == 0 && range.end->date->month != 0;
    signs.add_if(alone_lacks_month && (first.before & ~case_change) == date_edge, "month_or_name",
                 "follows a word that may be its month");
    if (const int employer = entry.parts[Label::employer].span; employer != none) {
        const int line = history.line_of_span(employer);
        const auto& beside = history.zones.cv.entry_dates[line - 1];
        signs.add_if(line < history.line_of(entry) && beside.size() == 1 && !covers(*beside.front().range, range) &&
                         months_between(*beside.front().range, range) >= 0 &&
                         history.dates[beside.front().range - &history.range(0)] > 0.5 &&
                         entry.parts[Label::title].span != none &&
                         history.line_of_span(entry.parts[Label::title].span) > line + 1,
                     "employer_of_another", "lies outside the dates of the employer that it was given");
    }
}

/// Against an earlier role.
void add_signs_in_pair(Signs& signs, const History& history, const Entry& entry, const Entry& earlier) {
    const DateRange& range = history.range(entry.date);
    const DateRange& other = history.range(earlier.date);
    const int title = entry.parts[Label::title].span;
    const int employer = entry.parts[Label::employer].span;
    const bool shares_employer = employer != none && employer == earlier.parts[Label::employer].span;
    const bool shares_title = title != none && title == earlier.parts[Label::title].span;
    const bool is_run_on = range.start.line == other.start.line && !are_listed_together(other, range, history.zones.cv);
    signs.subject = range.written;
    signs.add_if(shares_title && (range.shape == RangeShape::lone || is_run_on || other.shape == RangeShape::lone ||
                                  name_text(history, entry, Label::title).find(" / ") != std::string::npos),
                 "title_dated_twice", "may be a part of other dates, or those of another title");
    const std::string name = folded_words(name_text(history, entry, Label::employer));
    const std::string other_name = folded_words(name_text(history, earlier, Label::employer));
    signs.add_if(has_same_values(range, other) && range.shape != RangeShape::lone && !shares_employer &&
                     (name.starts_with(other_name) || other_name.starts_with(name)),
                 "told_twice", "are also the dates of another role, which may be the same job");
    const int its_title = earlier.parts[Label::title].span;
    signs.add_if(shares_employer && title != none && its_title != none &&
                     history.line_of_span(its_title) < history.line_of_span(employer) &&
                     history.line_of_span(employer) < history.line_of_span(title),
                 "employer_of_another", "dates a role that names no employer of its own");
}

}  // namespace

std::vector<Doubt> signs_of_no_job(const History& history, const Entry& entry) {
    const Cv& cv = history.zones.cv;
    const Wording title(name_text(history, entry, Label::title));
    const Wording employer(name_text(history, entry, Label::employer));
    const auto lines = head_lines_of(history, entry);
    const int below = std::min(*lines.rbegin() + 1, cv.count());
    const bool is_at_school = employer.has({WordTerm::school, WordTerm::licensor}) || employer.size() == 0;
    const bool is_studied = title.ends_with({WordTerm::study, WordTerm::degree}) && !title.has(WordTerm::joining) &&
                            (!title.ends_with(WordTerm::title) || (is_at_school && title.size() == 1));
    const bool is_attended = is_at_school && title.ends_with(WordTerm::no_post) && !title.ends_with(WordTerm::title);
    const Terms disowning{WordTerm::no_job, WordTerm::career_break};
    const bool is_in_name = employer.has(disowning) ||
                            (title.has(disowning) && !title.starts_with(disowning) && !title.ends_with(disowning));
    const bool is_disowned =
        (!is_in_name && std::ranges::any_of(lines, [&](int line) { return cv.wording(line).has(disowning); })) ||
        (!cv.is_dated(below) && cv.wording(below).size() < 8 && cv.wording(below).has(WordTerm::no_job) &&
         history.zones[below].heading[Label::any] < 0.5);
    Signs signs{history.line_of(entry), name_text(history, entry, title.size() > 0 ? Label::title : Label::employer)};
    signs.add_if(!title.has(type_terms) && (is_studied || is_attended), "course", "may be a course, and no job");
    signs.add_if(is_membership(title) && title.size() == 1, "membership", "may be a membership, and no job");
    signs.add_if(title.ends_with(WordTerm::honour) || employer.has(WordTerm::licensor), "prize",
                 "may be a prize or a licence, and no job");
    signs.add_if(is_disowned, "disowned", "stands by words that say that it was no job");
    return std::move(signs.found);
}

std::vector<Doubt> signs_of_misreading(const History& history, int index) {
    const Entry& entry = history.entries[index];
    Signs signs{history.line_of(entry), name_text(history, entry, Label::title)};
    signs.add_if(holds_any(signs.subject, {"→", "->", "=>", " then ", " · ", " • ", " | "}) ||
                     Wording(signs.subject).has(CueTerm::promoted),
                 "two_titles", "seems to be more than one title");
    signs.add_if(!signs.subject.empty() && has_long_tail(history, entry), "long_tail",
                 "may be only the start of the title");
    signs.subject = name_text(history, entry, Label::employer);
    const Wording employer(signs.subject);
    const bool is_named = employer.has({WordTerm::employer, WordTerm::legal_form});
    signs.add_if(employer.starts_with(WordTerm::stand_in) ||
                     (!is_named && employer.size() <= 3 && employer.ends_with(WordTerm::workplaces) &&
                      employer.consists_of({WordTerm::workplaces, WordTerm::field, WordTerm::joining})),
                 "stand_in", "seems to name no employer");
    signs.add_if(
        employer.size() > 0 && may_end_in_town(history.zones.tokens, history.spans[entry.parts[Label::employer].span]),
        "town_in_name", "may end in the name of a town");
    signs.subject = name_text(history, entry, signs.subject.empty() ? Label::title : Label::employer);
    signs.add_if(std::ranges::any_of(head_lines_of(history, entry),
                                     [&](int line) { return has_misspelt_year(history.zones.tokens, line); }),
                 "misspelt_year", "stands by what may be a misspelt year");
    if (entry.date != none) {
        add_signs_in_dates(signs, history, entry);
        for (int earlier = index - 1; earlier >= std::max(0, index - most_roles_compared) && signs.found.empty();
             --earlier) {
            if (history.entries[earlier].is_role && history.entries[earlier].date != none) {
                add_signs_in_pair(signs, history, entry, history.entries[earlier]);
            }
        }
    }
    return std::move(signs.found);
}

std::vector<Doubt> signs_of_unread_jobs(const History& history) {
    const Zones& zones = history.zones;
    std::set<int> heads;
    std::vector<const DateRange*> ranges;
    for (const Entry& entry : history.entries) {
        if (entry.is_role) {
            heads.merge(head_lines_of(history, entry));
            if (entry.date != none && std::ssize(ranges) < most_roles_compared) {
                ranges.push_back(&history.range(entry.date));
            }
        }
    }
    std::set<int> dated_apart;
    for (const DateRange& date : zones.cv.outline.dates) {
        if (std::ranges::none_of(ranges, [&](const DateRange* role) { return months_between(*role, date) <= 0; })) {
            dated_apart.insert(date.start.line);
        }
    }
    std::vector<Doubt> signs;
    for (int number = 1; number <= zones.cv.count(); ++number) {
        const Wording& wording = zones.cv.wording(number);
        const bool is_at_work = zones[number].section[Label::work] > 0.5 &&
                                is_for_roles(section_at(zones.cv.outline.sections, number).kind);
        if (!is_at_work || heads.contains(number) || wording.has({WordTerm::career_break, WordTerm::no_job})) {
            continue;
        }
        const char* rule = nullptr;
        if (has_misspelt_year(zones.tokens, number)) {
            rule = "misspelt_year";
        } else if (tells_of_post(wording)) {
            rule = "job_in_sentence";
        } else if (dated_apart.contains(number) && !zones.cv.is_dated(number) &&
                   wording.has(
                       {WordTerm::title, HeadingTerm::work, LabelTerm::title, TypeTerm::volunteer, DateTerm::season})) {
            rule = "year_of_no_role";
        }
        if (rule != nullptr) {
            signs.push_back({number, "This line may tell of a job that is in no role.", rule});
        }
    }
    return signs;
}

Features sign_features(const std::vector<Doubt>& signs) {
    std::set<std::string_view> rules;
    for (const Doubt& sign : signs) {
        rules.insert(sign.rule);
    }
    Features features;
    for (const auto rule : rules) {
        features.add(FeatureName(rule), 1);
    }
    features.add("count", rules.size());
    return features;
}

}  // namespace rolecall::builtin
