#include "reader/confidence.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "reader/citations.hpp"
#include "reader/spans/word_features.hpp"
#include "record/outline/names.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t most_weak_points = 6;

struct WeakPoint {
    double risk = 0;
    ReaderFlag flag;
};

std::string quoted_span(const History& history, int span) {
    return '"' + text_of(history.zones, history.spans[span]) + '"';
}

ReaderFlag flag_about_part(const History& history, const Entry& entry, Label part) {
    const Choice& choice = entry.parts[part];
    const std::string_view name = name_of(part);
    const std::string rule = fmt::format("unsure_{}", name);
    if (choice.span == none) {
        const std::string rival = choice.rival == none ? "" : ", but it could be " + quoted_span(history, choice.rival);
        return {history.line_of(entry), fmt::format("No {} was found{}.", name, rival), rule};
    }
    const std::string rival =
        choice.rival == none ? "that may be something else" : "could be " + quoted_span(history, choice.rival);
    return {history.line_of_span(choice.span),
            fmt::format("The {} was read as {}, but {}.", name, quoted_span(history, choice.span), rival), rule};
}

/// Names the least likely of the choices that made the entry.
ReaderFlag flag_about(const History& history, const Entry& entry) {
    const int line = history.line_of(entry);
    const int title = entry.parts[Label::title].span;
    const int name = title != none ? title : entry.parts[Label::employer].span;
    const std::string subject = name != none
                                    ? quoted_span(history, name)
                                    : fmt::format(R"(The entry dated "{}")", history.range(entry.date).written);
    if (!entry.is_role) {
        return {line, subject + " was not read as a role, but could be one.", "unsure_not_role"};
    }
    const auto sureness = [&](Label part) {
        const Choice& choice = entry.parts[part];
        return part == Label::agency ? 1 - choice.rival_probability : choice.probability;
    };
    const Label part = std::ranges::min({Label::title, Label::employer, Label::agency}, {}, sureness);
    if (entry.date == none) {
        return {line, subject + " was read as a role, but no dates were found for it.", "unsure_undated"};
    }
    if (std::min(sureness(part), entry.probability) > (1 + entry.right[Label::close]) / 2) {
        return {line,
                fmt::format(R"({} was dated "{}", but its lines may say more.)", subject,
                            history.range(entry.date).written),
                "unsure_entry"};
    }
    if (entry.probability < sureness(part)) {
        return {line, subject + " was read as a role, but could be something else.", "unsure_role"};
    }
    return flag_about_part(history, entry, part);
}

ReaderFlag flag_about_person(const History& history, const NameChoice& choice) {
    const auto [name, rival] = choice;
    if (name == nullptr) {
        return {1, "No name was found.", "unsure_person"};
    }
    const std::string other = rival == nullptr ? "that may be something else, or only a part"
                                               : fmt::format(R"(could be "{}")", text_of(history.zones, *rival));
    return {history.zones.tokens[name->head.first].at.line,
            fmt::format(R"(The name was read as "{}", but {}.)", text_of(history.zones, *name), other),
            "unsure_person"};
}

/// Signs of a job that no entry accounts for.
struct Leftovers {
    double lines = 0;
    double likeliest_line = 0;
    int line = 0;
    double titles = 0;
    double employers = 0;
    double unread_dates = 0;  ///< Words that are tagged as a role's dates, but are no date to the outline.
    double dates = 0;
    double dated_entries = 0;  ///< Those that the outline finds in a work history.
    double unsure_lines = 0;
    double unknown_words = 0;  ///< Their share, which is high in a language that the lexicon lacks.
    double empty_section = 0;  ///< The score of a work heading with no role below it.
};

std::set<int> lines_in_heads(const History& history, const Submission& submission) {
    const Zones& zones = history.zones;
    std::set<int> used;
    for (const Entry& entry : history.entries) {
        for (const Label part : role_parts) {
            if (const int span = entry.parts[part].span; span != none && entry.is_role) {
                used.insert({history.line_of(entry), history.line_of_span(span),
                             zones.tokens[history.spans[span].end() - 1].at.line});
            }
        }
    }
    for (const auto& role : submission.roles) {
        used.insert(role.heading_line);
    }
    return used;
}

Leftovers leftovers_of(const History& history, const Submission& submission) {
    const Zones& zones = history.zones;
    const std::set<int> used = lines_in_heads(history, submission);
    Leftovers left;
    for (int number = 1; number <= zones.cv.count(); ++number) {
        const double score = used.contains(number) ? 0 : zones[number].zone[Label::work];
        const auto next = used.lower_bound(number);
        if (next == used.end() || zones[*next].heading_line != zones[number].heading_line) {
            left.empty_section = std::max(left.empty_section, zones[number].most[Label::work]);
        }
        left.lines += score;
        for (const double each : {zones[number].zone[Label::work], zones[number].most[Label::any]}) {
            left.unsure_lines += std::min(each, 1 - each);
        }
        left.line = score > left.likeliest_line ? number : left.line;
        left.likeliest_line = std::max(left.likeliest_line, score);
    }
    for (int index = 0; index < zones.tokens.size(); ++index) {
        const Token& token = zones.tokens[index];
        if (!used.contains(token.at.line)) {
            left.titles = std::max(left.titles, zones.tags[index][Label::title]);
            left.employers = std::max(left.employers, zones.tags[index][Label::employer]);
        }
        left.unknown_words +=
            token.shape == Shape::lower && token.frequency == 0 && token.corpus_count == 0 && token.date < 0
                ? 1. / zones.tokens.size()
                : 0;
        left.unread_dates = std::max(left.unread_dates, token.date < 0 ? zones.tags[index][Label::dates] : 0);
    }
    for (int date = 0; date < std::ssize(history.dates); ++date) {
        if (!used.contains(history.line_of_date(date))) {
            left.dates += history.dates[date];
            left.dated_entries += history.range(date).in_work_history && history.range(date).heads_entry ? 1 : 0;
        }
    }
    return left;
}

}  // namespace

void score_person(const History& history, const NameChoice& choice, Scorer& scorer, CitedPerson& person) {
    const Outline& outline = history.zones.cv.outline;
    Features features;
    features.start_from(choice.name == nullptr ? 1 : std::sqrt(choice.name->probability));
    features.add("name_score", choice.name == nullptr ? 0 : choice.name->probability);
    features.add("rival_name_score", choice.rival == nullptr ? 0 : choice.rival->probability);
    features.add("no_name", person.name.empty());
    features.add("name_words", words_of(person.name).size());
    features.add("name_in_email", name_words_in(person.email, person.name));
    features.add("no_email", person.email.empty());
    features.add("addresses", outline.emails.size());
    person.confidence = rounded(scorer.probability({Stage::entries, Label::person}, features, 0));
}

void score_record(const History& history, const NameChoice& name, Scorer& scorer, Submission& submission) {
    const double person = submission.person.confidence.value_or(0);
    std::vector<WeakPoint> points{{1 - person, flag_about_person(history, name)}};
    Scores all_right;
    all_right.values.fill(person);
    double least = 1;
    for (int roles = 0; const Entry& entry : history.entries) {
        all_right[Label::exact] *= entry.right[Label::exact];
        all_right[Label::close] *= entry.right[Label::close];
        least = std::min(least, entry.right[Label::close]);
        points.push_back(
            {1 - std::min(entry.right[Label::close], entry.right[Label::exact]), flag_about(history, entry)});
        points.back().flag.role = entry.is_role ? std::optional(roles++) : std::nullopt;
    }
    const Leftovers left = leftovers_of(history, submission);
    if (left.line != 0) {
        points.push_back(
            {std::max(left.titles, left.employers) * left.likeliest_line / 2,
             {left.line, "This line may name a job, but was not read as part of any role.", "unsure_line"}});
    }
    Features features;
    features.start_from(std::sqrt(all_right[Label::close] * least));
    features.add("doubt_of_close", 1 - all_right[Label::close]);
    features.add("doubt_of_exact", 1 - all_right[Label::exact]);
    features.add("doubt_of_weakest", 1 - least);
    features.add("no_roles", submission.roles.empty());
    features.add("empty_work_section", left.empty_section);
    features.add("unsure_lines", left.unsure_lines);
    features.add("unused_dates", left.dates);
    features.add("unused_entries", left.dated_entries);
    features.add("doubt_of_person", 1 - person);
    features.add("unknown_words", left.unknown_words);
    features.add("leftover_lines", left.lines);
    features.add("leftover_line", left.likeliest_line);
    features.add("leftover_title", left.titles);
    features.add("leftover_employer", left.employers);
    features.add("unread_dates", left.unread_dates);
    submission.confidence = rounded(scorer.probability({Stage::record, Label::close}, features, 0));

    // A reviewer is shown the places that account for most of the risk.
    submission.weak_points.clear();
    std::ranges::stable_sort(points, std::greater(), &WeakPoint::risk);
    for (auto& [risk, flag] : points) {
        if (submission.weak_points.size() < most_weak_points && risk >= std::min(points.front().risk / 3, 0.25)) {
            submission.weak_points.push_back(std::move(flag));
        }
    }
    std::ranges::stable_sort(submission.weak_points, {}, &ReaderFlag::line);
}

}  // namespace rolecall::builtin
