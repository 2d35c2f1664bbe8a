#include "search/requirements.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "record/degree.hpp"
#include "search/job_text.hpp"
#include "search/job_words.hpp"
#include "search/search.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

constexpr double heaviest_weight = 1000;
/// Of all the skills together, so that a long list does not outweigh the trade.
constexpr double most_for_skills = 20;

bool is_double(const Requirement& a, const Requirement& b) {
    const bool is_single = a.kind == RequirementKind::years || a.kind == RequirementKind::degree;
    return a.kind == b.kind && (is_single || phrase_of(a.value) == phrase_of(b.value));
}

/// "Forklift" in "forklift licence" is no requirement of its own.
bool is_part_of(const Requirement& skill, const Requirement& whole) {
    return skill.kind == RequirementKind::skill && whole.kind == RequirementKind::certificate &&
           skill.line == whole.line && holds(phrase_of(whole.value), {phrase_of(skill.value)});
}

/// Empty for one that can be scored.
std::string fault_in(const Requirement& requirement) {
    constexpr std::size_t longest_name = 12;
    static const RE2 years(R"([1-9]|[1-3]\d|40)");
    const auto& [kind, value, required, weight, line] = requirement;
    const auto terms = terms_of(value);
    if (std::isnan(weight) || weight < 0 || weight > heaviest_weight) {
        return fmt::format("its weight must be from 0 to {}", heaviest_weight);
    }
    if (terms.empty()) {
        return "its value has no words";
    }
    if (const auto most = kind == RequirementKind::keywords ? 2 * most_keywords : longest_name; terms.size() > most) {
        return fmt::format("its value may have {} words", most);
    }
    if (kind == RequirementKind::years && !RE2::FullMatch(value, years)) {
        return "years are a whole number from 1 to 40";
    }
    if (kind == RequirementKind::degree && !degree_level(value)) {
        return "a degree is a level such as bachelor, master, phd or 6";
    }
    if (std::ranges::all_of(terms, is_personal)) {
        return "personal details never enter a score";
    }
    return "";
}

}  // namespace

double usual_weight(RequirementKind kind, bool required) {
    const double full = [&] {
        switch (kind) {
            case RequirementKind::title:
            case RequirementKind::keywords:
                return 35;
            case RequirementKind::years:
                return 8;
            case RequirementKind::skill:
            case RequirementKind::certificate:
                return 4;
            default:
                return 3;
        }
    }();
    return required ? full : full / 2;
}

std::optional<int> degree_level(std::string_view text) {
    if (text.size() == 1 && text[0] >= '1' && text[0] <= '0' + highest_degree_level) {
        return text[0] - '0';
    }
    return degree_facts(text).level;
}

void check_job_length(const Document& job) {
    std::size_t bytes = 0;
    for (const auto& line : job.lines) {
        bytes += line.text.size();
    }
    if (bytes > longest_job_bytes) {
        throw BadRequest(
            fmt::format("a job description may have {} bytes of text, and this has {}.", longest_job_bytes, bytes));
    }
}

Requirements completed(Requirements found, const Document& job) {
    std::ranges::stable_sort(found, {}, [](const Requirement& each) { return std::pair(each.kind, !each.required); });
    found.resize(std::min(found.size(), 10 * most_requirements));
    Requirements kept;
    double for_skills = 0;
    for (auto& requirement : found) {
        requirement.weight = usual_weight(requirement.kind, requirement.required);
        if (kept.size() + 1 < most_requirements && fault_in(requirement).empty() &&
            std::ranges::none_of(found, [&](const Requirement& other) { return is_part_of(requirement, other); }) &&
            std::ranges::none_of(kept, [&](const Requirement& other) { return is_double(requirement, other); })) {
            for_skills += requirement.kind == RequirementKind::skill ? requirement.weight : 0;
            kept.push_back(requirement);
        }
    }
    for (auto& requirement : kept) {
        if (requirement.kind == RequirementKind::skill && for_skills > most_for_skills) {
            requirement.weight = std::round(10 * requirement.weight * most_for_skills / for_skills) / 10;
        }
    }
    if (const auto words = keywords_of(clauses_of(job)); !words.empty()) {
        kept.push_back({.kind = RequirementKind::keywords,
                        .value = fmt::to_string(fmt::join(words, " ")),
                        .weight = usual_weight(RequirementKind::keywords, true)});
    }
    if (kept.empty()) {
        throw BadRequest(
            "the job description asks for nothing that can be looked for. Give the job's title and duties.");
    }
    return kept;
}

bool is_grounded(const Requirement& requirement, const Document& job) {
    const auto number = static_cast<std::size_t>(requirement.line.value_or(0));
    if (number < 1 || number > job.lines.size() || !fault_in(requirement).empty()) {
        return false;
    }
    const auto terms =
        phrase_of(job.lines[number - 1].text + ' ' + (number < job.lines.size() ? job.lines[number].text : ""));
    if (requirement.kind == RequirementKind::degree) {
        return holds(terms, job_words(JobList::degree)) || degree_facts(job.lines[number - 1].text).level;
    }
    Phrases spellings{phrase_of(requirement.value)};
    if (const auto& numbers = job_words(JobList::number);
        requirement.kind == RequirementKind::years && std::stoul(requirement.value) <= numbers.size()) {
        spellings.push_back(numbers[std::stoul(requirement.value) - 1]);
    }
    return holds(terms, spellings);
}

std::string label_of(const Requirement& requirement) {
    constexpr std::array levels{
        "Primary school",     "Lower secondary school", "Secondary school", "Post-secondary course",
        "Associate's degree", "Bachelor's degree",      "Master's degree",  "Doctorate"};
    switch (requirement.kind) {
        case RequirementKind::years:
            return requirement.value + (requirement.value == "1" ? " year" : " years");
        case RequirementKind::degree:
            return levels.at(degree_level(requirement.value).value() - 1);
        case RequirementKind::keywords:
            return "The job's words";
        default:
            return requirement.value;
    }
}

void check_requirements(const Requirements& requirements) {
    if (requirements.size() > most_requirements) {
        throw BadRequest(fmt::format("a job may have {} requirements.", most_requirements));
    }
    for (std::size_t number = 1; const auto& requirement : requirements) {
        if (const auto fault = fault_in(requirement); !fault.empty()) {
            throw BadRequest(fmt::format("requirement {} ({}): {}.", number, name_of(requirement.kind), fault));
        }
        ++number;
    }
    if (std::ranges::none_of(requirements, [](const Requirement& each) { return each.weight > 0; })) {
        throw BadRequest("give at least one requirement a weight above 0.");
    }
}

}  // namespace rolecall::search
