#include "refdata/loose_names.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "refdata/everyday_titles.hpp"
#include "refdata/job_title.hpp"
#include "refdata/organisation_name.hpp"
#include "refdata/skill_name.hpp"
#include "refdata/spelling.hpp"
#include "refdata/starter.hpp"
#include "refdata/term_query.hpp"
#include "refdata/title_translation.hpp"

namespace rolecall::refdata {
namespace {

/// It has all the name's words, and no other job or rank: "marine cargo inspector" for "cargo inspector".
bool narrows_title(const Words& alias, const Words& name) {
    const Words stems = stems_of(name);
    const auto is_other_job = [&](const std::string& word) {
        return is_role(word) && !std::ranges::binary_search(stems, stem_of(word));
    };
    return !stems.empty() && std::ranges::includes(stems_of(alias), stems) && std::ranges::none_of(alias, is_other_job);
}

/// It is one of the jobs that the name lists: "payroll clerk" of "Payroll and Timekeeping Clerks".
bool is_listed_in(const Words& alias, std::string_view name) {
    const auto conjunction = name.rfind(" and ");
    if (conjunction == std::string_view::npos) {
        return false;
    }
    const Words all = title_words(name);
    const Words stems = stems_of(alias);
    const Words first = stems_of(title_words(name.substr(0, std::min(conjunction, name.find(',')))));
    const Words last = stems_of(title_words(name.substr(conjunction)));
    if (first.empty() || last.empty() || (alias.size() == 1 && title_vocabulary().label(alias.front()) == "role")) {
        return false;
    }
    // The first is a job by itself, as in "Accountants and Auditors", or shares the last word.
    const bool is_first =
        std::ranges::includes(stems, first) && std::ranges::includes(stems_of(all), stems) &&
        (stem_of(alias.back()) == stem_of(all.back()) || (stems == first && name[conjunction - 1] == 's'));
    return is_first || (stems == last && (alias.size() > 1 || name[conjunction - 1] == 's'));
}

bool restates_title(const std::string& alias, std::string_view name) {
    const Words words = in_singular(title_words(alias));
    return !words.empty() && (narrows_title(words, title_words(name)) || is_listed_in(words, name));
}

/// "Installing" for "install", "Postgres" for "PostgreSQL".
bool is_cognate(const std::string& a, const std::string& b) {
    return a == b || (std::min(a.size(), b.size()) >= 3 && (a.starts_with(b) || b.starts_with(a)));
}

/// It has all the name's words, or one is the other's initials.
bool restates_skill(const std::string& alias, std::string_view name) {
    const Words written = skill_words(alias);
    const Words listed = skill_words(name);
    const Words stems = stems_of(written);
    const auto is_in_alias = [&](const std::string& word) {
        return std::ranges::any_of(stems, [&](const std::string& stem) { return is_cognate(stem, word); });
    };
    const auto abbreviates = [](const Words& letters, const Words& words) {
        const auto initials = initials_of(words);
        return letters.size() == 1 && !initials.empty() && (letters[0] == initials || letters[0] == initials + 's');
    };
    return std::ranges::all_of(stems_of(listed), is_in_alias) || abbreviates(written, listed) ||
           abbreviates(listed, written);
}

/// One word that is the name in another language may be a false friend: "Manager" in German, "auditor" in Spanish.
bool is_doubtful_translation(Catalogue& catalogue, const Filed& name) {
    if (name.words.find(' ') != std::string::npos) {
        return false;
    }
    const std::string shown = catalogue.entry(name.entry).name;
    if (std::ranges::includes(stems_of({&name.words, 1}), stems_of(title_words(shown))) ||
        restates_title(in_english(name.text), shown)) {
        return false;
    }
    const auto is_others = [&](const Filed& other) { return other.entry != name.entry; };
    return is_role(name.words) || is_role(std::string(trim(split(in_english(name.text), ',').front()))) ||
           std::ranges::any_of(catalogue.names_keyed(ReferenceKind::titles, name.words), is_others);
}

/// ESCO's "ML" and "SPARK" are programming languages. On a CV they are short for skills that the starter data knows.
bool is_short_for_another_skill(Catalogue& catalogue, const Filed& name) {
    constexpr auto skills = ReferenceKind::skills;
    if (!is_short_acronym(name.text)) {
        return false;
    }
    static const auto full_names = [] {
        std::map<std::string, std::string> by_alias;
        for (const auto& entry : starter_entries(skills)) {
            for (const auto& other : entry.other_names) {
                by_alias.emplace(key_of(skills, other.text), key_of(skills, entry.name));
            }
        }
        return by_alias;
    }();
    const auto full = full_names.find(key_of(skills, name.text));
    return full != full_names.end() &&
           std::ranges::count(catalogue.names_keyed(skills, full->second), name.entry, &Filed::entry) == 0;
}

}  // namespace

bool is_loose_name(Catalogue& catalogue, ReferenceKind kind, const Filed& name) {
    const bool is_title = kind == ReferenceKind::titles;
    // O*NET gives a skill no aliases, so those are cut from its name.
    if (is_teams(name) || !is_public(name.list) || (!is_title && name.list == List::onet)) {
        return false;
    }
    if (name.type == NameType::name) {
        return is_title ? is_doubtful_translation(catalogue, name) : is_short_for_another_skill(catalogue, name);
    }
    const std::string english = is_title ? in_english(name.text) : "";
    const auto is_restated = [&](const Name& main) {
        return main.type == NameType::name &&
               (is_title ? restates_title(name.text, main.text) || restates_title(english, main.text)
                         : restates_skill(name.text, main.text));
    };
    return std::ranges::none_of(catalogue.names_of(name.entry), is_restated) &&
           (english.empty() || occupation_meant(catalogue, english) != name.entry);
}

}  // namespace rolecall::refdata
