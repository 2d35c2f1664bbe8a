// The offline reading of a job description.
#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "lexicon/language_codes.hpp"
#include "lexicon/wording.hpp"
#include "record/degree.hpp"
#include "record/skill_mentions.hpp"
#include "search/job_text.hpp"
#include "search/job_words.hpp"
#include "search/products.hpp"
#include "search/requirements.hpp"
#include "search/targets.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

constexpr std::size_t longest_title = 7;

std::string between(std::string_view text, const Word& first, const Word& last) {
    const auto end = std::min(text.find_first_not_of("+#", last.end), text.size());
    return std::string(text.substr(first.begin, end - first.begin));
}

/// Whether the word before `at` belongs to the same name: it is no small word, and no mark stands between them.
bool continues_name(std::string_view text, const Wording& wording, std::size_t at) {
    const auto gap = wording.gap_before(text, at);
    const auto& before = wording.words()[at - 1].folded;
    return (gap == " " || gap == "-" || gap == "'" || gap == "’" || gap == "+ ") &&
           !is_listed(JobList::stop, phrase_of(before));
}

/// The first part of a line that names a job: "Sous Chef" of "Sous Chef - hotel restaurant".
Text title_in_heading(std::string text, bool is_labelled) {
    static const RE2 parting(R"( [-–—] | at |[,(|:\t])");
    RE2::GlobalReplace(&text, parting, "\n");
    const auto parts = split(text, '\n');
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const auto part = parts[at];
        const Wording wording(part);
        if (wording.size() <= longest_title && wording.has(WordTerm::title) &&
            !holds(phrase_of(part), job_words(JobList::seeking))) {
            // "Director, Marketing" names its trade after the comma.
            const bool lacks_trade = at + 1 < parts.size() && Wording(parts[at + 1]).has(WordTerm::field) &&
                                     std::ranges::all_of(title_terms(part), [](const std::string& term) {
                                         return is_listed(JobList::generic, term);
                                     });
            return lacks_trade ? fmt::format("{}, {}", trim(part), trim(parts[at + 1])) : std::string(trim(part));
        }
    }
    return is_labelled ? unless_empty(std::string(trim(parts.front()))) : Text();
}

/// "caring teacher" of "We are looking for a caring teacher for a class".
Text title_in_sentence(std::string_view text) {
    const Wording wording(text);
    for (std::size_t last = 0; last < wording.size(); ++last) {
        if (wording.covers(last, WordTerm::title) &&
            (last + 1 == wording.size() || !wording.covers(last + 1, WordTerm::title))) {
            auto first = last;
            while (first > 0 && last - first < 2 && continues_name(text, wording, first)) {
                --first;
            }
            return between(text, wording.words()[first], wording.words()[last]);
        }
    }
    return std::nullopt;
}

std::optional<Requirement> job_title(const Document& job, const std::vector<Clause>& clauses) {
    constexpr int last_heading = 5;
    const auto first_of = [&](const auto& title_at) -> std::optional<Requirement> {
        for (int number = 1; number <= static_cast<int>(job.lines.size()); ++number) {
            if (const Text title = title_at(job.lines[number - 1].text, number); title && !phrase_of(*title).empty()) {
                return Requirement{.kind = RequirementKind::title, .value = *title, .line = number};
            }
        }
        return std::nullopt;
    };
    const auto labelled = [](const std::string& text, int /*number*/) {
        const auto end = text.find_first_of(":\t");
        return end != std::string::npos && is_listed(JobList::title_label, phrase_of(text.substr(0, end)))
                   ? title_in_heading(std::string(trim(text.substr(end + 1))), true)
                   : Text();
    };
    const auto heading = [](const std::string& text, int number) {
        return number <= last_heading && terms_of(text).size() <= 2 * longest_title && !text.ends_with('.')
                   ? title_in_heading(text, false)
                   : Text();
    };
    const auto sought = [&](const std::string& /*text*/, int number) {
        const auto clause = std::ranges::find_if(clauses, [&](const Clause& each) {
            return each.line == number && holds(each.terms, job_words(JobList::seeking));
        });
        return clause == clauses.end() ? Text() : title_in_sentence(clause->text);
    };
    const auto first_line = [](const std::string& text, int number) {
        if (number > 1) {
            return Text();
        }
        return terms_of(text).size() <= longest_title ? title_in_heading(text, true) : title_in_sentence(text);
    };
    for (const auto& found : {first_of(labelled), first_of(heading), first_of(sought), first_of(first_line)}) {
        if (found) {
            return found;
        }
    }
    return std::nullopt;
}

Text years_in(const Clause& clause) {
    constexpr int most_years = 25;
    std::string count;
    std::string age;
    static const RE2 digits(
        R"((?:^| )(\d{1,2})(?: (?:to |or )?(?:\d+|more))? (?:year|yrs|jahre|jahren|ans|ano)( old| of age)?(?: |$))");
    if (!RE2::PartialMatch(clause.terms, digits, &count, &age)) {
        const auto& numbers = job_words(JobList::number);
        const auto named = std::ranges::find_if(numbers, [&](const std::string& number) {
            return holds(clause.terms, {number + " year", number + " or more year"});
        });
        count = std::to_string(named == numbers.end() ? 0 : named - numbers.begin() + 1);
    }
    const bool is_asked =
        holds(clause.terms, job_words(JobList::experience)) || clause.text.find("+ y") != std::string::npos;
    return is_asked && age.empty() && std::stoi(count) > 0 && std::stoi(count) <= most_years
               ? Text(std::to_string(std::stoi(count)))
               : Text();
}

/// The lowest that the clause would do with.
Text degree_in(const Clause& clause) {
    constexpr int bachelor = 6;
    if (!holds(clause.terms, job_words(JobList::degree))) {
        return std::nullopt;
    }
    static const RE2 alternatives(" or |/|,");
    static const RE2 no_degree(R"((?i)(scrum|quarter|head) ?master|master (data|plan|schedul))");
    std::string text = clause.text;
    RE2::GlobalReplace(&text, no_degree, "");
    RE2::GlobalReplace(&text, alternatives, "\n");
    std::optional<int> least;
    for (const auto part : split(text, '\n')) {
        if (const auto level = degree_facts(part).level) {
            least = std::min(*level, least.value_or(*level));
        }
    }
    if (!least && holds(clause.terms, {"degree"}) && !holds(clause.terms, {"degree of"})) {
        least = bachelor;
    }
    return least ? Text(std::to_string(*least)) : Text();
}

/// "food safety certificate", "Certified Public Accountant".
std::vector<std::string> certificates_in(const Clause& clause) {
    constexpr std::size_t longest_name = 3;
    const Wording wording(clause.text);
    const auto& words = wording.words();
    std::vector<std::string> names;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (!is_listed(JobList::certificate, phrase_of(words[at].folded))) {
            continue;
        }
        auto first = at;
        auto last = at;
        while (first > 0 && at - first < longest_name && continues_name(clause.text, wording, first)) {
            --first;
        }
        while (first == at && last + 1 < words.size() && last - at < longest_name &&
               wording.gap_before(clause.text, last + 1) == " " &&
               (!is_listed(JobList::stop, phrase_of(words[last + 1].folded)) ||
                (last == at && words[last + 1].folded == "in"))) {
            ++last;
        }
        if (first < last) {
            names.push_back(between(clause.text, words[first], words[last]));
        }
    }
    return names;
}

std::vector<std::string> languages_in(const Clause& clause, bool speaks) {
    const Wording wording(clause.text);
    std::vector<std::string> names;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        const Word& word = wording.words()[at];
        if ((speaks || wording.size() <= 3) && wording.covers(at, WordTerm::language) &&
            !language_code(word.folded).empty()) {
            names.push_back(between(clause.text, word, word));
        }
    }
    return names;
}

std::vector<std::string> skills_in(const Clause& clause, Reference& reference) {
    std::vector<std::string> names;
    for (auto& skill : reference.skills_in(clause.text)) {
        names.push_back(std::move(skill.written));
    }
    std::ranges::move(respelled_products_in(clause.text), std::back_inserter(names));
    std::vector<std::string> meant;
    for (const auto& mention : SkillNames(names).mentions_in(clause.text)) {
        if (const auto& name = names[mention.name]; !is_vague_skill(name) && language_code(name).empty()) {
            meant.push_back(name);
        }
    }
    return meant;
}

}  // namespace

Requirements read_requirements(const Document& job, Reference& reference) {
    check_job_length(job);
    const auto clauses = clauses_of(job);
    Requirements found;
    if (auto title = job_title(job, clauses)) {
        found.push_back(std::move(*title));
    }
    for (const auto& clause : clauses) {
        const auto add = [&](RequirementKind kind, const std::vector<std::string>& values) {
            for (const auto& value : values) {
                found.push_back({.kind = kind, .value = value, .required = clause.required, .line = clause.line});
            }
        };
        for (const auto& [kind, value] :
             {std::pair(RequirementKind::years, years_in(clause)), {RequirementKind::degree, degree_in(clause)}}) {
            if (value) {
                add(kind, {*value});
            }
        }
        const bool speaks = holds(phrase_of(job.lines[clause.line - 1].text), job_words(JobList::speaking));
        add(RequirementKind::language, languages_in(clause, speaks));
        add(RequirementKind::certificate, certificates_in(clause));
        add(RequirementKind::skill, skills_in(clause, reference));
    }
    return completed(std::move(found), job);
}

Requirements read_requirements(std::string_view job_text, Reference& reference) {
    Document job;
    for (const std::string text = valid_utf8(job_text); const auto line : split(text, '\n')) {
        if (!trim(line).empty()) {
            job.lines.push_back({.text = std::string(trim(line))});
        }
    }
    return read_requirements(job, reference);
}

}  // namespace rolecall::search
