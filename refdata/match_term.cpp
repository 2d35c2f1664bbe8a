// Titles and skills: a term is tried as written, then in ever plainer forms that mean the same.
#include <algorithm>

#include "refdata/everyday_titles.hpp"
#include "refdata/job_title.hpp"
#include "refdata/loose_names.hpp"
#include "refdata/match.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall::refdata {
namespace {

struct Form {
    Words words;
    std::string_view matched_by{};  ///< Empty for the term as written.
    bool is_cut = false;            ///< Whether it leaves out a part that may narrow the job.
};

/// A person's word comes first, then the team's list; within a list, a name comes before another entry's alias.
auto standing(const Filed& name) {
    return std::tuple(name.type != NameType::curated, name.list, name.type != NameType::name);
}

/// The first form that is in the list settles it: one that several entries share is no match.
std::optional<Found> match_forms(Catalogue& catalogue, ReferenceKind kind, const std::vector<Form>& forms) {
    std::vector<Filed> names;
    std::string_view matched_by;
    bool is_cut = false;
    Words tried{""};
    for (const auto& form : forms) {
        auto key = joined(form.words, "");
        if (std::ranges::find(tried, key) != tried.end()) {
            continue;
        }
        auto found = catalogue.names_keyed(kind, tried.emplace_back(std::move(key)));
        std::erase_if(found, [](const Filed& name) { return is_hint(name.type); });
        std::ranges::stable_sort(found, {}, standing);
        if (!found.empty() && (names.empty() || is_teams(found.front()))) {
            names = std::move(found);
            matched_by = form.matched_by;
            is_cut = form.is_cut;
            if (is_teams(names.front())) {
                break;
            }
        }
    }
    if (names.empty()) {
        return std::nullopt;
    }
    const bool is_public_alias = is_public(names.front().list) && names.front().type == NameType::alias;
    // Two steps from the name are one too many: a "Managing Director, Equities" is no chief executive.
    if (is_public_alias && is_cut) {
        return std::nullopt;
    }
    // Where a public list and the everyday titles agree, others that share the alias do not count.
    if (kind == ReferenceKind::titles && is_public_alias) {
        const auto meant = occupation_meant(catalogue, names.front().text);
        if (meant && std::ranges::count(names, *meant, &Filed::entry) > 0) {
            return Found{*meant, matched_by.empty() ? "alias" : matched_by};
        }
    }
    const auto is_rival = [&](const Filed& name) {
        return standing(name) == standing(names.front()) && name.entry != names.front().entry;
    };
    if (std::ranges::any_of(names, is_rival) || is_loose_name(catalogue, kind, names.front())) {
        return std::nullopt;
    }
    return Found{names.front().entry, matched_by.empty() ? name_of(names.front().type) : matched_by};
}

Words concatenated(WordSpan first, WordSpan second) {
    Words words(first.begin(), first.end());
    words.insert(words.end(), second.begin(), second.end());
    return words;
}

void add_plain_forms(const Words& words, std::vector<Form>& forms, std::string_view matched_by) {
    const Words bare = without_circumstances(words);
    const Words occupation = without_circumstances(without_seniority(bare));
    forms.push_back({words, matched_by});
    for (const auto& plain : {bare, occupation, in_masculine(occupation)}) {
        forms.push_back({plain, matched_by.empty() ? "plain_form" : matched_by});
    }
}

/// "Director of Marketing" and "Marketing Director" are one title.
void add_inversions(const Words& words, std::vector<Form>& forms) {
    const WordSpan all = words;
    if (all.size() > 2 && is_role(all[0]) && all[1] == "of") {
        forms.push_back({concatenated(all.subspan(2), all.first(1)), "word_order"});
    } else if (all.size() > 1 && (all.back() == "director" || all.back() == "head" || all.back() == "manager")) {
        forms.push_back({concatenated(Words{all.back(), "of"}, all.first(all.size() - 1)), "word_order"});
    }
}

/// "Engineer, Software", or "Software Engineer - Payments", whose second part names no other job.
void add_parts(std::string_view query, std::vector<Form>& forms) {
    std::vector<Words> parts;
    for (const auto segment : segments_of(query)) {
        if (auto words = without_circumstances(without_seniority(title_words(segment))); !words.empty()) {
            parts.push_back(std::move(words));
        }
    }
    if (parts.empty()) {
        return;
    }
    const Words& head = parts.front();
    const auto names_job = [&](const Words& part) { return part != head && std::ranges::any_of(part, is_role); };
    const bool offers_choice = query.find('/') != std::string_view::npos && parts.size() > 1;
    if (offers_choice || std::ranges::any_of(parts, names_job)) {
        return;
    }
    if (parts.size() == 2) {
        forms.push_back({concatenated(parts[1], head), "word_order"});
        forms.push_back({concatenated(concatenated(head, Words{"of"}), parts[1]), "word_order"});
    }
    // Alone, "Director" or "Engineer" says too little.
    if (head.size() > 1 || parts.size() == 1) {
        const std::size_t earlier = forms.size();
        add_plain_forms(head, forms, "plain_form");
        for (auto& form : std::span(forms).subspan(earlier)) {
            form.is_cut = parts.size() > 1;
        }
    }
}

}  // namespace

std::optional<Found> match_title(Catalogue& catalogue, std::string_view query) {
    const Words words = title_words(query);
    std::vector<Form> forms;
    add_plain_forms(words, forms, {});
    add_inversions(without_circumstances(without_seniority(words)), forms);
    add_parts(query, forms);
    for (auto& form : forms) {
        form.words = in_singular(std::move(form.words));
    }
    return match_forms(catalogue, ReferenceKind::titles, forms);
}

std::optional<Found> match_skill(Catalogue& catalogue, std::string_view query) {
    const Words words = skill_words(query);
    std::vector<Form> forms{{words}, {without_level(words), "plain_form"}};
    // "Amazon Web Services (AWS)" says one thing twice.
    if (const auto parts = segments_of(query); parts.size() == 2) {
        const auto first = match_skill(catalogue, parts[0]);
        const auto second = match_skill(catalogue, parts[1]);
        if (first && second && first->entry == second->entry) {
            forms.push_back({skill_words(parts[0]), "plain_form"});
        }
    }
    return match_forms(catalogue, ReferenceKind::skills, forms);
}

}  // namespace rolecall::refdata
