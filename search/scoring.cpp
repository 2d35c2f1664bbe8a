#include "search/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <unordered_map>

#include "base/text.hpp"
#include "search/job_words.hpp"
#include "search/products.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

/// A title that is less like the job's is another trade's.
constexpr double least_similarity = 0.15;

struct Credit {
    double share = 0;  ///< Of the requirement's points.
    std::string text = "Not found in the CV.";
    std::optional<Citation> citation{};
};

std::string_view as_written(const Career& career, const WorkLine& line) {
    const auto found = career.written.find(line.number);
    return found == career.written.end() ? std::string_view() : found->second;
}

double word_similarity(std::string_view title, std::string_view written, const Target& job) {
    constexpr double derived = 0.85;
    constexpr double related = 0.5;
    auto terms = title_terms(title);
    for (const auto& term : Phrases(terms)) {
        std::ranges::move(other_genders_of(term), std::back_inserter(terms));
    }
    const auto has_any = [&](const Phrases& words) { return std::ranges::find_first_of(terms, words) != terms.end(); };
    double all = 0;
    double found = 0;
    bool has_trade = std::ranges::all_of(job.words, &WeightedWord::is_generic);
    for (const auto& word : job.words) {
        all += word.weight;
        if (has_any(word.forms) && (word.product.empty() || spells_product(written, word.product))) {
            found += (has_any({word.forms.front()}) ? 1 : derived) * word.weight;
        } else if (has_any(word.related)) {
            found += related * word.weight;
        } else {
            continue;
        }
        has_trade = has_trade || !word.is_generic;
    }
    return has_trade && all > 0 ? std::pow(found / all, 1.5) : 0;
}

double occupation_similarity(const Position& position, const Target& job) {
    constexpr std::array by_shared_digits{0.0, 0.0, 0.0, 0.25, 0.6};
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(position.code, job.code).in1 - position.code.begin());
    // ISCO's managers of one minor group have different trades: finance, personnel, planning.
    if (job.code.starts_with('1') && shared < 4) {
        return 0;
    }
    const bool is_same = !job.id.empty() && position.occupation == job.id;
    return (is_same ? 1 : by_shared_digits.at(std::min<std::size_t>(shared, 4))) * position.certainty * job.certainty;
}

/// Either sign will do, and the two together are surer.
double similarity(const Position& position, const Target& job) {
    const double either =
        1 - (1 - word_similarity(position.title, position.title, job)) * (1 - occupation_similarity(position, job));
    return either < least_similarity ? 0 : either;
}

/// From 1 for the latest work down to a half, by the months worked since.
double recency(const Position& position) {
    constexpr double undated = 0.8;
    constexpr double months_to_fade = 48;
    return position.months.empty() ? undated : 0.5 + 0.5 * std::exp(-position.months.front() / months_to_fade);
}

/// Each month counts once, as much as its likeliest role is like the job.
double relevant_months(const Career& career, const std::vector<double>& similarities) {
    std::vector<double> months;
    for (std::size_t index = 0; index < career.positions.size(); ++index) {
        for (const std::size_t month : career.positions[index].months) {
            months.resize(std::max(months.size(), month + 1));
            months[month] = std::max(months[month], similarities[index]);
        }
    }
    return std::accumulate(months.begin(), months.end(), 0.0);
}

Credit find_title(const Career& career, const Target& job, const std::vector<double>& similarities) {
    constexpr double for_depth = 0.25;
    constexpr double months_of_depth = 36;
    constexpr double mentioned = 0.4;
    Credit best;
    const auto consider = [&](double share, std::string_view text, const Citation& citation) {
        if (share > best.share) {
            best = {share, std::string(text), citation};
        }
    };
    for (std::size_t index = 0; index < career.positions.size(); ++index) {
        const Position& position = career.positions[index];
        consider(similarities[index] * recency(position), fmt::format("Closest job held: {}.", position.title),
                 position.citation);
    }
    // The record may lack a role that the text has.
    for (const auto& line : career.lines) {
        if (const double share = line.is_headline ? word_similarity(line.phrase, as_written(career, line), job) : 0;
            share >= least_similarity) {
            consider(share, "The CV's headline is like the job's title.", {line.number});
        }
        if (holds(line.phrase, job.names)) {
            consider(mentioned, "The CV mentions this job.", {line.number});
        }
    }
    const double depth = std::min(best.share, relevant_months(career, similarities) / months_of_depth);
    best.share = (1 - for_depth) * best.share + for_depth * depth;
    return best;
}

Credit find_years(const Career& career, const Target& years, const std::vector<double>& similarities) {
    const double found = relevant_months(career, similarities) / 12;
    if (found == 0) {
        return {.text = "Not found in the CV: it dates no such work."};
    }
    const auto& likeliest = career.positions[std::ranges::max_element(similarities) - similarities.begin()];
    // Many years in a neighbouring trade are not a few in this one.
    return {std::min({1.0, found / years.least, 1.5 * std::ranges::max(similarities)}),
            found >= years.least
                ? fmt::format("Has {} or more years of this or related work.", years.least)
                : fmt::format("Has {:.1f} years of such work, with related jobs counted in part.", found),
            likeliest.citation};
}

Credit find_named(const Career& career, const std::vector<Credential>& credentials, const Target& target) {
    // "R" and "Go" are too often something else, so they count only where the record has them.
    Phrases sure = target.names;
    std::erase_if(sure,
                  [](const std::string& name) { return name.size() <= 2 && name.find('#') == std::string::npos; });
    const Phrases product{phrase_of(target.product)};
    const bool is_sought = std::erase(sure, product.front()) > 0;
    const auto line = std::ranges::find_if(career.lines, [&](const WorkLine& each) {
        return holds(each.phrase, sure) ||
               (is_sought && holds(each.phrase, product) && mentions_product(as_written(career, each), target.product));
    });
    const auto mention = line == career.lines.end() ? std::nullopt : std::optional(Citation{line->number});
    for (const auto& each : credentials) {
        if ((!each.id.empty() && each.id == target.id) || holds(each.phrase, sure) ||
            (is_sought && holds(each.phrase, product) ? spells_product(each.citation.text, target.product)
                                                      : each.phrase == target.names.front())) {
            return {1, "The CV has it.", each.citation.line ? each.citation : mention.value_or(each.citation)};
        }
    }
    return mention && target.requirement.kind == RequirementKind::skill ? Credit{1, "The CV has it.", mention}
                                                                        : Credit();
}

Credit find_language(const Career& career, const Target& language) {
    Credit found = find_named(career, career.languages, language);
    if (found.citation) {
        return found;
    }
    // Only beside a word such as "fluent", as the name alone may be a nationality.
    const auto line = std::ranges::find_if(career.lines, [&](const WorkLine& each) {
        return holds(each.phrase, language.names) && holds(each.phrase, job_words(JobList::speaking));
    });
    return line != career.lines.end() ? Credit{1, "The CV has it.", Citation{line->number}} : Credit();
}

Credit find_certificate(const Career& career, const Target& target) {
    const auto names_it = [&](const std::string& phrase) {
        return holds(phrase, target.names) ||
               (!target.words.empty() &&
                std::ranges::all_of(target.words, [&](const WeightedWord& word) { return holds(phrase, word.forms); }));
    };
    if (const auto held = std::ranges::find_if(career.certificates, names_it, &Credential::phrase);
        held != career.certificates.end()) {
        return {1, "The CV has it.", held->citation};
    }
    Credit best;
    for (const auto& line : career.lines) {
        if (names_it(line.phrase) && holds(line.phrase, job_words(JobList::certificate))) {
            return {1, "The CV has it.", Citation{line.number}};
        }
        if (!best.citation && names_it(line.phrase)) {
            best = {0.5, "The CV mentions it, but not as a certificate.", Citation{line.number}};
        }
    }
    return best;
}

Credit find_degree(const Career& career, const Target& degree) {
    const auto highest = std::ranges::max_element(career.degrees, {}, &Credential::level);
    if (highest == career.degrees.end()) {
        return {};
    }
    if (highest->level >= degree.least) {
        return {1, "Has a degree of this level or above.", highest->citation};
    }
    return {highest->level + 1 == degree.least ? 0.5 : 0, "The highest degree is of a lower level.", highest->citation};
}

Credit find_keywords(const Career& career, const Target& keywords) {
    constexpr std::size_t most_named = 8;
    constexpr double enough = 0.7;
    std::unordered_map<std::string_view, int> first_lines;
    for (const auto& line : career.lines) {
        for (const auto term : split(line.phrase, ' ')) {
            first_lines.try_emplace(term, line.number);
        }
    }
    double all = 0;
    double found = 0;
    std::map<int, double> by_line;
    std::multimap<double, std::string_view, std::greater<>> named;
    for (const auto& word : keywords.words) {
        all += word.weight;
        const auto form =
            std::ranges::find_if(word.forms, [&](const std::string& each) { return first_lines.contains(each); });
        if (form != word.forms.end() && word.weight > 0) {
            found += word.weight;
            by_line[first_lines.at(*form)] += word.weight;
            named.emplace(word.weight, word.written);
        }
    }
    if (named.empty()) {
        return {};
    }
    std::vector<std::string_view> words;
    for (auto at = named.begin(); at != named.end() && words.size() < most_named; ++at) {
        words.push_back(at->second);
    }
    // Any long CV has a few of the words by chance, so a few count for little. Dividing by its length would count
    // against a long career.
    return {
        std::pow(std::min(1.0, found / all / enough), 1.5),
        fmt::format("Has {} of the {} words, such as {}.", named.size(), keywords.words.size(), fmt::join(words, ", ")),
        Citation{std::ranges::max_element(by_line, {}, [](const auto& line) { return line.second; })->first}};
}

std::vector<double> similarities_to(const Career& career, const Target& job) {
    std::vector<double> similarities(career.positions.size());
    std::ranges::transform(career.positions, similarities.begin(),
                           [&](const Position& each) { return similarity(each, job); });
    return similarities;
}

/// To the likest of the job's titles. Without any, all work counts.
std::vector<double> similarities_to_any(const Career& career, const std::vector<Target>& targets) {
    std::optional<std::vector<double>> best;
    for (const auto& target : targets) {
        if (target.requirement.kind == RequirementKind::title) {
            auto own = similarities_to(career, target);
            std::ranges::transform(own, best.value_or(own), own.begin(), std::ranges::max);
            best = std::move(own);
        }
    }
    return best.value_or(std::vector(career.positions.size(), 1.0));
}

Credit credit_for(const Career& career, const Target& target, const std::vector<Target>& targets) {
    switch (target.requirement.kind) {
        case RequirementKind::title:
            return find_title(career, target, similarities_to(career, target));
        case RequirementKind::years:
            return find_years(career, target, similarities_to_any(career, targets));
        case RequirementKind::skill:
            return find_named(career, career.skills, target);
        case RequirementKind::language:
            return find_language(career, target);
        case RequirementKind::certificate:
            return find_certificate(career, target);
        case RequirementKind::degree:
            return find_degree(career, target);
        default:
            return find_keywords(career, target);
    }
}

}  // namespace

std::vector<Reason> reasons_for(const Career& career, const std::vector<Target>& targets) {
    std::vector<Reason> reasons;
    for (const auto& target : targets) {
        auto [share, text, citation] = credit_for(career, target, targets);
        // Rounded down, so that no sum passes 100.
        const auto points = [&](double of) { return std::floor(100 * of * target.out_of + 1e-6) / 100; };
        reasons.push_back({target.requirement, points(share), points(1), std::move(text), std::move(citation)});
    }
    return reasons;
}

}  // namespace rolecall::search
