#include <algorithm>

#include "base/text.hpp"
#include "refdata/match.hpp"
#include "refdata/namesakes.hpp"
#include "refdata/organisation_parts.hpp"
#include "refdata/well_known.hpp"

namespace rolecall::refdata {
namespace {

constexpr auto organisations = ReferenceKind::organisations;

/// A stem that begins this many names is not one firm's.
constexpr int largest_family = 40;
/// In a list larger than this, even a coined word is too often shared by chance.
constexpr std::int64_t largest_list_for_short_names = 100'000;

/// The team's names outrank a register's, whichever spelling found them.
void keep_better(std::vector<Filed>& names, std::vector<Filed> others) {
    if (names.empty() || (std::ranges::none_of(names, is_teams) && std::ranges::any_of(others, is_teams))) {
        names = std::move(others);
    }
}

/// People call Amazon.com "Amazon", but not Care.com "Care".
std::vector<Filed> names_with_dot_com(Catalogue& catalogue, WordSpan words) {
    if (words.size() > 1 || words.front().size() < 4 || is_common_word(words.front())) {
        return {};
    }
    auto names = catalogue.names_keyed(organisations, words.front() + "com");
    std::erase_if(names, [](const Filed& name) { return !name.words.ends_with(" com"); });
    return names;
}

/// The names spelled as the query is. Where there are any, they alone decide.
std::vector<Filed> names_spelled(Catalogue& catalogue, std::string_view query, const OrganisationName& name) {
    std::vector<Filed> names;
    const bool is_site = !site_name(query).empty();
    for (const auto& key : equivalent_keys(query, name)) {
        auto found = catalogue.names_keyed(organisations, key);
        std::erase_if(found, [&](const Filed& filed) {
            // Swiss.com is not Swisscom.
            return filed.type == NameType::search_term ||
                   (is_site && filed.text.find_first_of(". ") == std::string::npos);
        });
        keep_better(names, std::move(found));
        if (std::ranges::any_of(names, is_teams)) {
            break;
        }
    }
    if (std::ranges::none_of(names, is_teams)) {
        keep_better(names, names_with_dot_com(catalogue, name.words));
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

/// The names that open with these words, or none if they are too many.
std::vector<Filed> family_of(Catalogue& catalogue, WordSpan stem) {
    auto family = catalogue.names_starting(organisations, joined(stem, ""), largest_family);
    if (family.size() == largest_family) {
        return {};
    }
    const auto opening = joined(stem) + ' ';
    std::erase_if(family, [&](const Filed& name) {
        return name.type == NameType::search_term || !(name.words + ' ').starts_with(opening);
    });
    prefer(family, is_teams);
    return family;
}

/// One entry's, in a list so small that nobody else is likely to share its opening.
bool is_one_firm(Catalogue& catalogue, const std::vector<Filed>& family) {
    return !family.empty() && !are_several(family) &&
           catalogue.size_of(organisations, family.front().list) <= largest_list_for_short_names;
}

/// "Akamai" is Akamai Technologies and "Scania Group" is Scania, where the word is coined and no one else's.
std::optional<Found> match_short_name(Catalogue& catalogue, const OrganisationName& query) {
    const auto stem = coined_stem(query);
    const auto family = stem.empty() ? std::vector<Filed>() : family_of(catalogue, stem);
    // One name must be the other and more: Acme Software may well not be Acme Networks.
    const auto fits = [&](const Filed& name) {
        const Words words = parted(name.words);
        const auto [in_name, in_query] = std::ranges::mismatch(words, query.words);
        // A register has subsidiaries without their parents. A team has the part that it meets.
        const auto is_left_off = [&](const std::string& word) {
            return is_descriptor(word) || (is_teams(name) && (is_generic(word) || has_han(word)));
        };
        return !is_hint(name.type) && (in_name == words.end() || in_query == query.words.end()) &&
               std::all_of(in_name, words.end(), is_left_off) && !forms_conflict(organisation_name(name.text), query);
    };
    if (std::ranges::none_of(family, fits) || !is_one_firm(catalogue, family)) {
        return std::nullopt;
    }
    return Found{family.front().entry, "short_name"};
}

/// "IBM India Pvt Ltd" and "IBM Cloud Division" are IBM, where the list has no entry of their own.
std::optional<Found> match_as_unit(Catalogue& catalogue, const OrganisationName& query) {
    for (const auto stem : parent_names(query)) {
        auto names = catalogue.names_keyed(organisations, joined(stem, ""));
        keep_better(names, names_with_dot_com(catalogue, stem));
        const auto found = names.empty() ? match_short_name(catalogue, {.words = {stem.begin(), stem.end()}})
                                         : sole_whole(catalogue, names, {});
        if (found || !names.empty()) {
            return found ? std::optional(Found{found->entry, "unit"}) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// "Zorvex Quillon" may be either firm's, or a venture of both.
bool names_another_firm(Catalogue& catalogue, WordSpan words) {
    return std::ranges::any_of(words, [&](const std::string& word) {
        return is_brand(word) && std::ranges::any_of(catalogue.names_keyed(organisations, word), is_teams);
    });
}

/// The team's entry for a famous employer, under any of that one's names.
std::optional<Found> teams_entry(Catalogue& catalogue, const WellKnown& employer, const OrganisationName& query) {
    std::vector<Filed> names;
    for (const auto& key : employer.keys) {
        std::ranges::copy_if(catalogue.names_keyed(organisations, key), std::back_inserter(names), is_teams);
    }
    return sole_whole(catalogue, names, query);
}

/// "Disney" is the team's The Walt Disney Company, and "IBM Watson" its IBM.
std::optional<Found> match_well_known(Catalogue& catalogue, std::string_view text, const OrganisationName& query) {
    if (catalogue.size_of(organisations, List::own) == 0 || segments_of(text).size() > 1) {
        return std::nullopt;
    }
    WordSpan opening = query.words;
    while (!opening.empty() && well_known(opening) == nullptr) {
        opening = opening.first(opening.size() - 1);
    }
    if (opening.empty()) {
        return std::nullopt;
    }
    const WellKnown& employer = *well_known(opening);
    const auto rest = WordSpan(query.words).subspan(opening.size());
    if (!is_unit_of_famous(query, opening.size(), joined(opening, "") == employer.keys.front()) ||
        names_another_firm(catalogue, rest)) {
        return std::nullopt;
    }
    // A branch has its own country's legal form.
    const auto found = teams_entry(catalogue, employer, rest.empty() ? query : OrganisationName());
    const auto family = family_of(catalogue, opening);
    const auto is_other = [&](const Filed& name) { return is_teams(name) && name.entry != found->entry; };
    // Initials and everyday words mean too much else to stand for another name.
    const bool is_slight = opening.size() == 1 && (opening.front().size() <= 3 || is_everyday(opening.front()));
    if (!found || std::ranges::any_of(family, is_other) || (is_slight && std::ranges::none_of(family, is_teams))) {
        return std::nullopt;
    }
    return Found{found->entry, rest.empty() ? "well_known" : "unit"};
}

/// "Samsung SDS" is the team's Samsung, where nothing else in its list goes by that brand.
std::optional<Found> match_by_brand(Catalogue& catalogue, std::string_view text, const OrganisationName& query) {
    const WordSpan words = query.words;
    if (words.size() < 2 || !is_brand(words.front()) || !vouches_for_rest(words.front(), query) ||
        segments_of(text).size() > 1) {
        return std::nullopt;
    }
    const auto family = family_of(catalogue, words.first(1));
    const auto opens_query = [&](const Filed& name) {
        const Words own = parted(name.words);
        // With a legal form of its own, "Roche Consulting Ltd" may be anyone's firm.
        return is_teams(name) && name.type == NameType::name && own.size() < words.size() &&
               std::ranges::equal(own, words.first(own.size())) && may_name_unit(own, words.subspan(own.size())) &&
               (query.forms.empty() || !is_generic(words.back()));
    };
    if (std::ranges::none_of(family, opens_query) || !is_one_firm(catalogue, family) ||
        names_another_firm(catalogue, words.subspan(1))) {
        return std::nullopt;
    }
    // Siemens Energy is no part of Siemens.
    if (const auto* famous = well_known(words); famous != nullptr && !famous->is_unit) {
        return std::nullopt;
    }
    return Found{family.front().entry, "unit"};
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
    found = found ? found : match_well_known(catalogue, query, name);
    found = found ? found : match_by_brand(catalogue, query, name);
    const auto spaced = with_last_word_apart(query);
    return found || spaced == query ? found : match_organisation(catalogue, spaced);
}

}  // namespace rolecall::refdata
