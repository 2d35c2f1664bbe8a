#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "refdata/match.hpp"
#include "refdata/organisation_name.hpp"

namespace rolecall::refdata {
namespace {

constexpr auto organisations = ReferenceKind::organisations;

/// A stem that begins this many names is not one firm's.
constexpr int largest_family = 40;

bool is_labelled(const std::string& word, std::string_view label) {
    return organisation_words().label(word) == label;
}

bool is_descriptor(const std::string& word) {
    return is_labelled(word, "descriptor");
}

/// Narrows the names to those that pass, unless none does.
template <class Test>
void prefer(std::vector<Filed>& names, Test test) {
    if (std::ranges::any_of(names, test)) {
        std::erase_if(names, [&](const Filed& name) { return !test(name); });
    }
}

/// Several registers, each with one entry of that name and legal form, in one country, describe one company.
bool is_one_company(Database& database, const std::vector<Filed>& names) {
    std::set<std::string> countries;
    for (const auto& name : names) {
        const auto is_other = [&](const Filed& other) { return other.list == name.list && other.entry != name.entry; };
        if (name.type != NameType::name || std::ranges::any_of(names, is_other) ||
            organisation_name(name.text).forms != organisation_name(names.front().text).forms) {
            return false;
        }
        countries.insert(database.entry(name.entry).country);
    }
    countries.erase("");
    return countries.size() <= 1;
}

/// The entry that these names of one spelling leave no doubt about.
std::optional<Found> sole_bearer(Database& database, std::vector<Filed> names, const OrganisationName& query) {
    const auto has_same_form = [&](const Filed& name) { return organisation_name(name.text).forms == query.forms; };
    std::erase_if(names, [&](const Filed& name) { return forms_conflict(organisation_name(name.text), query); });
    prefer(names, [&](const Filed& name) { return name.type == NameType::curated && has_same_form(name); });
    prefer(names, [](const Filed& name) { return name.list == List::own; });
    if (!query.forms.empty()) {
        prefer(names, has_same_form);
    }
    std::erase_if(names, [&](const Filed& name) {
        return name.list != List::own && name.type != NameType::curated &&
               database.entry(name.entry).status == "withdrawn";
    });
    if (std::ranges::all_of(names, [](const Filed& name) { return is_hint(name.type); })) {
        return std::nullopt;
    }
    const bool is_shared = std::ranges::any_of(names, [&](const Filed& name) { return name.entry != names[0].entry; });
    if (is_shared && !is_one_company(database, names)) {
        return std::nullopt;
    }
    return Found{names.front().entry, name_of(names.front().type)};
}

/// "Cobham (United Kingdom)" is filed under "Cobham" too, but does not stand for every Cobham.
bool is_qualified(const Filed& name) {
    return name.text.ends_with(')');
}

/// "IBM India Pvt Ltd" is IBM, where the list has no entry of its own for it.
std::optional<Found> match_without_place(Database& database, const OrganisationName& query) {
    WordSpan stem = query.words;
    while (places().trailing(stem) > 0) {
        stem = stem.first(stem.size() - places().trailing(stem));
    }
    const auto key = joined(stem, "");
    // "Air India" and "Bank of Ireland" are not branches of an Air and a Bank.
    if (stem.size() == query.words.size() || key.size() < 3 || is_labelled(stem.back(), "article") ||
        std::ranges::none_of(stem, is_distinctive)) {
        return std::nullopt;
    }
    const auto names = database.names_keyed(organisations, key);
    const auto found = std::ranges::any_of(names, is_qualified) ? std::nullopt : sole_bearer(database, names, {});
    return found ? std::optional(Found{found->entry, "without_place"}) : std::nullopt;
}

/// "Akamai" is Akamai Technologies and "Scania Group" is Scania, where the word is coined and no one else's.
std::optional<Found> match_without_descriptor(Database& database, const OrganisationName& query) {
    WordSpan stem = query.words;
    while (!stem.empty() && is_descriptor(stem.back())) {
        stem = stem.first(stem.size() - 1);
    }
    const auto key = joined(stem, "");
    const auto is_coined = [](const std::string& word) { return word.size() >= 4 && is_distinctive(word); };
    if (std::ranges::none_of(stem, is_coined)) {
        return std::nullopt;
    }
    auto family = database.names_from(organisations, key, 1);
    const auto is_elsewhere = [&](const Filed& name) { return !joined(parted(name.words), "").starts_with(key); };
    if (family.empty() || is_elsewhere(family.front())) {
        return std::nullopt;
    }
    family = database.names_from(organisations, key, largest_family);
    std::erase_if(family, is_elsewhere);
    if (family.size() == largest_family) {
        return std::nullopt;
    }
    const auto opening = joined(stem) + ' ';
    std::erase_if(family, [&](const Filed& name) { return !(name.words + ' ').starts_with(opening); });
    prefer(family, [](const Filed& name) { return name.list == List::own; });
    // One name must be the other and more: Acme Software may well not be Acme Networks.
    const auto fits = [&](const Filed& name) {
        const Words words = parted(name.words);
        const auto [in_name, in_query] = std::ranges::mismatch(words, query.words);
        return !is_hint(name.type) && (in_name == words.end() || in_query == query.words.end()) &&
               std::all_of(in_name, words.end(), is_descriptor) && !forms_conflict(organisation_name(name.text), query);
    };
    if (std::ranges::none_of(family, fits) ||
        std::ranges::any_of(family, [&](const Filed& name) { return name.entry != family.front().entry; })) {
        return std::nullopt;
    }
    return Found{family.front().entry, "short_name"};
}

/// The names spelled as the query is. Where there are any, they alone decide.
std::vector<Filed> names_spelled(Database& database, std::string_view query, const OrganisationName& name) {
    auto names = database.names_keyed(organisations, joined(name.words, ""));
    const auto domain = domain_of(query);
    if (names.empty() && !domain.empty()) {
        names = database.names_keyed(organisations, domain);
    }
    if (const auto spellings = other_spellings(query); names.empty() && !spellings.empty() && !query.ends_with(')')) {
        names = database.names_keyed(organisations, joined(spellings.front(), ""));
    }
    // "Freelance" is no employer, though a register has a Freelance Ltd.
    if (organisation_words().label(name.words) == "nobody" && name.forms.empty()) {
        std::erase_if(names,
                      [&](const Filed& filed) { return filed.list != List::own && filed.type != NameType::curated; });
    }
    return names;
}

/// "Department of Physics", "Cloud Division", "London": a part that cannot be an organisation by itself.
bool is_unit_or_place(WordSpan words) {
    return is_labelled(words.front(), "unit") || is_labelled(words.back(), "unit") || !places().label(words).empty();
}

/// "Department of Physics, University of Leeds", "Google, Zurich", "Amazon Web Services (AWS)".
std::optional<Found> match_by_parts(Database& database, std::string_view query) {
    auto segments = segments_of(query);
    std::optional<Found> found;
    Words initials;
    Words unexplained;
    for (const auto segment : segments.size() > 1 ? segments : std::vector<std::string_view>()) {
        const auto name = organisation_name(segment);
        if (name.words.empty() || !places().label(name.words).empty()) {
            continue;
        }
        const auto names = names_spelled(database, segment, name);
        const auto part = std::ranges::any_of(names, is_qualified) ? std::nullopt : sole_bearer(database, names, name);
        initials.push_back(initials_of(name.words));
        if (part && found && part->entry != found->entry) {
            const auto is_parent = [&](RowId parent, RowId unit) {
                const Entry entry = database.entry(parent);
                const std::string named = database.entry(unit).parent;
                return named == entry.id || named == entry.name;
            };
            if (is_parent(found->entry, part->entry)) {
                found = part;
            } else if (!is_parent(part->entry, found->entry)) {
                return std::nullopt;
            }
        } else if (part) {
            found = part;
        } else if (!is_unit_or_place(name.words)) {
            unexplained.push_back(joined(name.words, ""));
        }
    }
    // Initials alone do not vouch for a long name that the list lacks: only the reverse holds.
    const auto is_initials = [&](const std::string& part) { return std::ranges::count(initials, part) > 0; };
    if (!found || !std::ranges::all_of(unexplained, is_initials)) {
        return std::nullopt;
    }
    return Found{found->entry, "part"};
}

}  // namespace

std::optional<Found> match_organisation(Database& database, std::string_view query) {
    const auto name = organisation_name(query);
    if (name.words.empty()) {
        return std::nullopt;
    }
    if (auto names = names_spelled(database, query, name); !names.empty()) {
        return sole_bearer(database, std::move(names), name);
    }
    if (const auto found = match_by_parts(database, query)) {
        return found;
    }
    if (const auto found = match_without_place(database, name)) {
        return found;
    }
    return match_without_descriptor(database, name);
}

}  // namespace rolecall::refdata
