#include "search/targets.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lexicon/language_codes.hpp"
#include "refdata/job_title.hpp"
#include "search/job_words.hpp"
#include "search/products.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

void add_word(Target& target, WeightedWord word) {
    const auto is_known = [&](const WeightedWord& other) {
        return std::ranges::count(other.forms, word.forms.front()) > 0;
    };
    if (!word.forms.front().empty() && !is_personal(word.forms.front()) &&
        (target.requirement.kind == RequirementKind::title || std::ranges::none_of(target.words, is_known))) {
        std::ranges::move(other_genders_of(word.forms.front()), std::back_inserter(word.forms));
        std::erase_if(word.forms, is_personal);
        target.words.push_back(std::move(word));
    }
}

void resolve_title(Target& target, Reference& reference) {
    constexpr double generic_weight = 0.5;
    const Lookup found = reference.lookup(ReferenceKind::titles, target.requirement.value, 1);
    if (const auto occupation = found.match ? found.candidates.front() : found.nearest) {
        target.id = occupation->id;
        target.code = occupation->code;
        target.certainty = found.match ? 1 : occupation->score;
    }
    const auto terms = title_terms(target.requirement.value);
    target.names.push_back(refdata::joined(terms));
    for (std::size_t at = 0; at < terms.size(); ++at) {
        auto changed = terms;
        for (const auto& form : other_genders_of(terms[at])) {
            changed[at] = form;
            target.names.push_back(refdata::joined(changed));
        }
    }
    for (const auto& term : terms) {
        if (term == "it" || !is_listed(JobList::stop, term)) {
            // The last word names the trade, as in "primary school teacher", unless it is one that all trades use.
            const double own_weight = &term == &terms.back() ? 2 : 1;
            const bool is_generic = is_listed(JobList::generic, term);
            add_word(target, {term, derivations_of(term), is_generic ? generic_weight : own_weight,
                              related_title_words(term), is_generic});
        }
    }
    for (const auto& product : respelled_products_in(target.requirement.value)) {
        for (auto& word : target.words) {
            if (word.written == phrase_of(product)) {
                word.product = product;
            }
        }
    }
}

void resolve(Target& target, Reference& reference) {
    const std::string& value = target.requirement.value;
    switch (target.requirement.kind) {
        case RequirementKind::title:
            resolve_title(target, reference);
            break;
        case RequirementKind::years:
            target.least = std::stoi(value);
            break;
        case RequirementKind::degree:
            target.least = degree_level(value).value();
            break;
        case RequirementKind::language:
            target.id = language_code_within(value);
            break;
        case RequirementKind::skill:
            target.product = is_product(value) ? value : "";
            if (const Lookup found = reference.match(ReferenceKind::skills, value); found.match) {
                target.id = *found.match;
                const std::string& name = found.candidates.front().name;
                target.names.push_back(phrase_of(name));
                target.product = is_product(name) ? name : target.product;
            }
            break;
        case RequirementKind::certificate:
            for (const auto& term : terms_of(value)) {
                if (term.size() > 1 && !is_listed(JobList::certificate, term) && !is_listed(JobList::stop, term)) {
                    add_word(target, {term, inflections_of(term)});
                }
            }
            break;
        case RequirementKind::keywords:
            for (const std::string spaced = collapse_spaces(value); const auto word : split(spaced, ' ')) {
                add_word(target, {std::string(word), inflections_of(phrase_of(word))});
            }
            break;
    }
}

}  // namespace

std::vector<std::string> title_terms(std::string_view title) {
    return terms_of(refdata::joined(refdata::without_seniority(refdata::title_words(title))));
}

std::vector<Target> targets_of(const Requirements& requirements, Reference& reference) {
    double all = 0;
    for (const auto& requirement : requirements) {
        all += requirement.weight;
    }
    std::vector<Target> targets;
    for (const auto& requirement : requirements) {
        targets.push_back({requirement, 100 * requirement.weight / all, {phrase_of(requirement.value)}});
        resolve(targets.back(), reference);
    }
    return targets;
}

}  // namespace rolecall::search
