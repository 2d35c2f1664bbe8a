#include "refdata/namesakes.hpp"

#include <set>

#include "base/text.hpp"
#include "refdata/organisation_parts.hpp"

namespace rolecall::refdata {
namespace {

/// Several registers, each with one entry of that name and legal form, in one country, describe one company.
bool is_one_company(Catalogue& catalogue, const std::vector<Filed>& names) {
    std::set<std::string> countries;
    for (const auto& name : names) {
        const auto is_other = [&](const Filed& other) { return other.list == name.list && other.entry != name.entry; };
        if (name.type != NameType::name || std::ranges::any_of(names, is_other) ||
            organisation_name(name.text).forms != organisation_name(names.front().text).forms) {
            return false;
        }
        countries.insert(catalogue.entry(name.entry).country);
    }
    countries.erase("");
    return countries.size() <= 1;
}

/// ROR writes a company as "Oracle (United States)", and has one such record for each country.
std::string_view without_country(const Filed& name) {
    const std::string_view text = name.text;
    return name.list == List::ror && text.ends_with(')') ? text.substr(0, text.rfind('(')) : text;
}

/// Whether a register's name of one word is as likely to mean a firm that the register lacks. If so, it is only a hint.
bool is_too_common(Catalogue& catalogue, const Filed& name, const OrganisationName& query) {
    if (is_teams(name) || !is_public(name.list) || name.type == NameType::domain ||
        name.words.find(' ') != std::string::npos) {
        return false;
    }
    const auto forms = organisation_name(without_country(name)).forms;
    const bool has_other_form = !query.forms.empty() && std::ranges::find_first_of(forms, query.forms) == forms.end();
    if (name.type == NameType::name) {
        return has_other_form && is_everyday(name.words);
    }
    // An alias that shortens the name, as "Delta" does Delta Electronics.
    const Words own =
        organisation_name(without_country({.list = name.list, .text = catalogue.entry(name.entry).name})).words;
    if (joined(own) == name.words || (!query.forms.empty() && !has_other_form)) {
        return has_other_form && is_everyday(name.words);
    }
    const auto opens_another = [&](const Filed& other) {
        return other.list == name.list && other.type == NameType::name && other.words.starts_with(name.words + ' ') &&
               !other.words.starts_with(joined(own));
    };
    return is_everyday(name.words) ||
           (own.size() > 1 &&
            std::ranges::any_of(catalogue.names_starting(ReferenceKind::organisations, name.words, 40), opens_another));
}

/// A bare name means the parent and not its branches, and the legal entity rather than ROR's record for one country.
void drop_national_units(Catalogue& catalogue, std::vector<Filed>& names) {
    constexpr std::size_t most_namesakes = 200;
    if (names.size() > most_namesakes) {
        return;
    }
    std::set<std::string> parents;
    std::set<std::string> countries;
    std::set<RowId> national;
    for (const auto& name : names) {
        const Entry entry = catalogue.entry(name.entry);
        if (name.list == List::ror && entry.name.ends_with(')') && !is_teams(name)) {
            national.insert(name.entry);
            countries.insert(entry.country);
            parents.insert(is_hint(name.type) ? "" : entry.name);
        }
    }
    parents.erase("");
    const auto is_legal_entity = [&](const Filed& name) {
        const std::string country = catalogue.entry(name.entry).country;
        return name.list != List::ror && name.type == NameType::name &&
               (country.empty() || countries.contains(country));
    };
    const bool has_legal_entity = std::ranges::any_of(names, is_legal_entity);
    std::erase_if(names, [&](const Filed& name) {
        return national.contains(name.entry) &&
               (has_legal_entity || parents.contains(catalogue.entry(name.entry).parent));
    });
}

}  // namespace

bool are_several(const std::vector<Filed>& names) {
    return std::ranges::any_of(names, [&](const Filed& name) { return name.entry != names.front().entry; });
}

std::optional<Found> sole_bearer(Catalogue& catalogue, std::vector<Filed> names, const OrganisationName& query) {
    const auto has_same_form = [&](const Filed& name) { return organisation_name(name.text).forms == query.forms; };
    std::erase_if(names, [](const Filed& name) { return name.type == NameType::search_term; });
    // A team's list holds the employers that it meets. The starter data holds the famous one of many namesakes.
    std::erase_if(names, [&](const Filed& name) {
        return name.list == List::starter && !is_teams(name) && query.forms.empty() &&
               name.words.find(' ') == std::string::npos && is_everyday(name.words);
    });
    if (!query.forms.empty()) {
        std::erase_if(names, [&](const Filed& name) { return forms_conflict(organisation_name(name.text), query); });
    }
    prefer(names, [&](const Filed& name) { return name.type == NameType::curated && has_same_form(name); });
    prefer(names, is_teams);
    for (auto& name : names) {
        name.type = is_too_common(catalogue, name, query) ? NameType::acronym : name.type;
    }
    if (!query.forms.empty() && are_several(names)) {
        prefer(names, has_same_form);
    }
    std::erase_if(
        names, [&](const Filed& name) { return !is_teams(name) && catalogue.entry(name.entry).status == "withdrawn"; });
    if (are_several(names)) {
        drop_national_units(catalogue, names);
    }
    const auto firm = std::ranges::find_if_not(names, is_hint, &Filed::type);
    if (firm == names.end() || (are_several(names) && !is_one_company(catalogue, names))) {
        return std::nullopt;
    }
    return Found{firm->entry, name_of(firm->type)};
}

std::optional<Found> sole_whole(Catalogue& catalogue, const std::vector<Filed>& names, const OrganisationName& part) {
    auto found = sole_bearer(catalogue, names, part);
    const auto is_qualified = [&](const Filed& name) {
        const auto bracket = name.text.rfind('(');
        return name.entry == found->entry && name.text.ends_with(')') && bracket != std::string::npos &&
               folded_words(name.text.substr(bracket)) != initials_of(parted(name.words));
    };
    return found && std::ranges::any_of(names, is_qualified) ? std::nullopt : found;
}

}  // namespace rolecall::refdata
