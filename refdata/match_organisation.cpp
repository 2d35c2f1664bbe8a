#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "refdata/match.hpp"
#include "refdata/organisation_parts.hpp"

namespace rolecall::refdata {
namespace {

constexpr auto organisations = ReferenceKind::organisations;

/// A stem that begins this many names is not one firm's.
constexpr int largest_family = 40;
/// In a list larger than this, even a coined word is too often shared by chance.
constexpr std::int64_t largest_list_for_short_names = 100'000;

/// Narrows the names to those that pass, unless none does.
template <class Test>
void prefer(std::vector<Filed>& names, Test test) {
    if (std::ranges::any_of(names, test)) {
        std::erase_if(names, [&](const Filed& name) { return !test(name); });
    }
}

bool are_several(const std::vector<Filed>& names) {
    return std::ranges::any_of(names, [&](const Filed& name) { return name.entry != names.front().entry; });
}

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

/// The entry that these names of one spelling leave no doubt about.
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
    if (!query.forms.empty() && are_several(names)) {
        prefer(names, has_same_form);
    }
    std::erase_if(
        names, [&](const Filed& name) { return !is_teams(name) && catalogue.entry(name.entry).status == "withdrawn"; });
    const auto firm = std::ranges::find_if_not(names, is_hint, &Filed::type);
    if (firm == names.end() || (are_several(names) && !is_one_company(catalogue, names))) {
        return std::nullopt;
    }
    return Found{firm->entry, name_of(firm->type)};
}

/// For a part of the query. "Cobham (United Kingdom)" is filed under "Cobham" too, but is not every Cobham.
std::optional<Found> sole_whole(Catalogue& catalogue, const std::vector<Filed>& names, const OrganisationName& part) {
    auto found = sole_bearer(catalogue, names, part);
    const auto is_qualified = [&](const Filed& name) {
        const auto bracket = name.text.rfind('(');
        return name.entry == found->entry && name.text.ends_with(')') && bracket != std::string::npos &&
               folded_words(name.text.substr(bracket)) != initials_of(parted(name.words));
    };
    return found && std::ranges::any_of(names, is_qualified) ? std::nullopt : found;
}

/// The names spelled as the query is. Where there are any, they alone decide.
std::vector<Filed> names_spelled(Catalogue& catalogue, std::string_view query, const OrganisationName& name) {
    std::vector<Filed> names;
    const bool is_site = !site_name(query).empty();
    for (const auto& key : equivalent_keys(query, name)) {
        names = catalogue.names_keyed(organisations, key);
        // Swiss.com is not Swisscom.
        std::erase_if(
            names, [&](const Filed& filed) { return is_site && filed.text.find_first_of(". ") == std::string::npos; });
        if (!names.empty()) {
            break;
        }
    }
    // "Freelance" is no employer, though a register has a Freelance Ltd.
    if (organisation_words().label(name.words) == "nobody" && name.forms.empty()) {
        std::erase_if(names, [&](const Filed& filed) {
            return filed.type != NameType::curated &&
                   (filed.list != List::own || !organisation_name(filed.text).forms.empty());
        });
    }
    return names;
}

/// "IBM India Pvt Ltd" and "IBM Cloud Division" are IBM, where the list has no entry of their own.
std::optional<Found> match_as_unit(Catalogue& catalogue, const OrganisationName& query) {
    for (const auto stem : parent_names(query)) {
        if (const auto names = catalogue.names_keyed(organisations, joined(stem, "")); !names.empty()) {
            const auto found = sole_whole(catalogue, names, {});
            return found ? std::optional(Found{found->entry, "unit"}) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// "Akamai" is Akamai Technologies and "Scania Group" is Scania, where the word is coined and no one else's.
std::optional<Found> match_short_name(Catalogue& catalogue, const OrganisationName& query) {
    const auto stem = coined_stem(query);
    auto family =
        stem.empty() ? std::vector<Filed>() : catalogue.names_starting(organisations, joined(stem, ""), largest_family);
    if (family.size() == largest_family) {
        return std::nullopt;
    }
    const auto opening = joined(stem) + ' ';
    std::erase_if(family, [&](const Filed& name) { return !(name.words + ' ').starts_with(opening); });
    prefer(family, is_teams);
    // One name must be the other and more: Acme Software may well not be Acme Networks.
    const auto fits = [&](const Filed& name) {
        const Words words = parted(name.words);
        const auto [in_name, in_query] = std::ranges::mismatch(words, query.words);
        return !is_hint(name.type) && (in_name == words.end() || in_query == query.words.end()) &&
               std::all_of(in_name, words.end(), is_descriptor) && !forms_conflict(organisation_name(name.text), query);
    };
    if (std::ranges::none_of(family, fits) || are_several(family) ||
        catalogue.size_of(organisations, family.front().list) > largest_list_for_short_names) {
        return std::nullopt;
    }
    return Found{family.front().entry, "short_name"};
}

/// "Debian.org" is Debian, unless the list gives Debian another domain.
std::optional<Found> match_site_name(Catalogue& catalogue, std::string_view query) {
    const auto name = site_name(query);
    if (name.empty() || coined_stem({.words = {name}}).empty()) {
        return std::nullopt;
    }
    const auto found = sole_whole(catalogue, catalogue.names_keyed(organisations, name), {});
    const bool fits = found && catalogue.entry(found->entry).domain.empty();
    return fits ? std::optional(Found{found->entry, "domain"}) : std::nullopt;
}

/// Of two entries named together, the one that belongs to the other.
std::optional<Found> unit_of(Catalogue& catalogue, const Found& a, const Found& b) {
    const auto belongs_to = [&](const Found& unit, const Found& parent) {
        const Entry entry = catalogue.entry(parent.entry);
        const std::string named = catalogue.entry(unit.entry).parent;
        return unit.entry == parent.entry || named == entry.id || named == entry.name;
    };
    if (belongs_to(a, b)) {
        return a;
    }
    return belongs_to(b, a) ? std::optional(b) : std::nullopt;
}

/// "Department of Physics, University of Leeds", "Google, Zurich", "Amazon Web Services (AWS)".
std::optional<Found> match_by_parts(Catalogue& catalogue, std::string_view query) {
    const auto segments = segments_of(query);
    if (segments.size() < 2) {
        return std::nullopt;
    }
    std::optional<Found> found;
    Words initials;
    Words unexplained;
    for (const auto segment : segments) {
        const auto name = organisation_name(segment);
        if (name.words.empty() || is_aside(name.words)) {
            continue;
        }
        const auto part = sole_whole(catalogue, names_spelled(catalogue, segment, name), name);
        if (part) {
            found = found ? unit_of(catalogue, *found, *part) : part;
            if (!found) {
                return std::nullopt;
            }
            initials.push_back(initials_of(name.words));
        } else if (!is_unit(name.words)) {
            unexplained.push_back(joined(name.words, ""));
        }
    }
    // A long name vouches for its initials, but initials do not vouch for a long name that the list lacks.
    const auto is_initials = [&](const std::string& part) { return std::ranges::count(initials, part) > 0; };
    if (!found || !std::ranges::all_of(unexplained, is_initials)) {
        return std::nullopt;
    }
    return Found{found->entry, "part"};
}

}  // namespace

std::optional<Found> match_organisation(Catalogue& catalogue, std::string_view query) {
    const auto name = organisation_name(query);
    if (name.words.empty()) {
        return std::nullopt;
    }
    if (auto names = names_spelled(catalogue, query, name); !names.empty()) {
        return sole_bearer(catalogue, std::move(names), name);
    }
    auto found = match_by_parts(catalogue, query);
    found = found ? found : match_site_name(catalogue, query);
    found = found ? found : match_as_unit(catalogue, name);
    found = found ? found : match_short_name(catalogue, name);
    const auto spaced = with_last_word_apart(query);
    return found || spaced == query ? found : match_organisation(catalogue, spaced);
}

}  // namespace rolecall::refdata
