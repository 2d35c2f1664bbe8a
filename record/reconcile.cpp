#include "record/reconcile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "base/text.hpp"
#include "refdata/organisation_name.hpp"

namespace rolecall {
namespace {

using Date = std::optional<PartialDate>;
using Words = std::vector<std::string>;

Words name_words(std::string_view name) {
    static constexpr auto no_part_of_a_name = std::to_array<std::string_view>(
        {"dr", "prof", "mr", "mrs", "ms", "jr", "sr", "phd", "mba", "de", "la", "del", "da", "van", "von", "der"});
    Words words;
    for (auto& word : words_of(name)) {
        if (word.folded.size() > 1 && std::ranges::count(no_part_of_a_name, word.folded) == 0) {
            words.push_back(std::move(word.folded));
        }
    }
    return words;
}

bool is_same_employer(const Text& written, const ProfileRole& listed) {
    const Words words = refdata::organisation_name(written.value_or("")).words;
    return !words.empty() && words == refdata::organisation_name(listed.employer).words;
}

bool is_at_employer(const Role& role, const ProfileRole& listed) {
    return is_same_employer(role.employer, listed) ||
           (role.organisation && is_same_employer(role.organisation->name, listed));
}

/// People list agency work under the agency as often as under the client.
bool is_at_employer_or_agency(const Role& role, const ProfileRole& listed) {
    return is_at_employer(role, listed) || is_same_employer(role.employer_via, listed);
}

bool agree(const Date& a, const Date& b) {
    return a && b && are_compatible(*a, *b);
}

bool differ(const Date& a, const Date& b) {
    return a && b && !are_compatible(*a, *b);
}

bool is_over_before(const Date& end, const Date& start) {
    return end && start && is_surely_before(*end, *start);
}

bool has_title(const Role& role, const ProfileRole& listed) {
    return role.title && folded_words(*role.title) == folded_words(listed.title);
}

/// Zero for two different jobs. Stints that never meet are a rehire, not a conflict.
int similarity(const Role& role, const ProfileRole& listed) {
    if (!is_at_employer_or_agency(role, listed) || is_over_before(role.end, listed.start) ||
        is_over_before(listed.end, role.start)) {
        return 0;
    }
    // The day of a promotion belongs to both roles, and makes them no more alike.
    const bool only_touch = agree(role.end, listed.start) || agree(listed.end, role.start);
    return (has_title(role, listed) ? 4 : 0) + (agree(role.start, listed.start) ? 3 : 0) +
           (agree(role.end, listed.end) ? 2 : 0) + (only_touch ? 0 : 1);
}

/// For each of the profile's roles, the CV's role that it describes. The likeliest pairs are made first.
std::vector<std::optional<std::size_t>> pair_up(const std::vector<Role>& roles, const Profile& profile) {
    struct Pair {
        int similarity;
        std::size_t role;
        std::size_t listed;
    };
    std::vector<Pair> pairs;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        for (std::size_t listed = 0; listed < profile.roles.size(); ++listed) {
            if (const int score = similarity(roles[role], profile.roles[listed]); score > 0) {
                pairs.push_back({score, role, listed});
            }
        }
    }
    std::ranges::sort(pairs, {}, [](const Pair& pair) { return std::tuple(-pair.similarity, pair.role, pair.listed); });
    std::vector<std::optional<std::size_t>> partners(profile.roles.size());
    for (const auto& pair : pairs) {
        if (!partners[pair.listed] && std::ranges::find(partners, std::optional(pair.role)) == partners.end()) {
            partners[pair.listed] = pair.role;
        }
    }
    return partners;
}

/// One end of a role's span, as each source names it.
struct Edge {
    std::string_view name;
    Date Role::* written;
    Date ProfileRole::* listed;
};

constexpr std::array edges{Edge{"start", &Role::start, &ProfileRole::start},
                           Edge{"end", &Role::end, &ProfileRole::end}};

/// One source often lists as a single role what the other splits at a promotion. Their outer dates still agree.
bool is_split_differently(const Edge& edge, const Role& role, const ProfileRole& listed, const Record& record,
                          const Profile& profile) {
    const auto in_cv = [&](const Role& other) {
        return similarity(other, listed) > 0 && agree(other.*edge.written, listed.*edge.listed);
    };
    const auto in_profile = [&](const ProfileRole& other) {
        const bool both_open = edge.written == &Role::end && role.is_current && !other.end;
        return similarity(role, other) > 0 && (both_open || agree(role.*edge.written, other.*edge.listed));
    };
    return std::ranges::any_of(record.roles, in_cv) || std::ranges::any_of(profile.roles, in_profile);
}

void flag_conflicts(Record& record, std::size_t index, const ProfileRole& listed, const Profile& profile) {
    const Role& role = record.roles[index];
    const auto flag = [&](Severity severity, std::string_view field, std::string_view written, std::string_view other) {
        record.flags.push_back({FlagCode::enrichment_conflict, severity, static_cast<int>(index),
                                fmt::format(R"(The CV gives the {} as "{}" and the profile as "{}". The CV's is kept.)",
                                            field, written, other)});
    };
    for (const Edge& edge : edges) {
        const Date& written = role.*edge.written;
        const Date& other = listed.*edge.listed;
        const bool has_left = edge.written == &Role::end && role.is_current && !written && other;
        if ((has_left || differ(written, other)) && !is_split_differently(edge, role, listed, record, profile)) {
            flag(Severity::review, edge.name, written ? iso_text(*written) : "open", iso_text(*other));
        }
    }
    // Providers reword titles, so a difference there casts no doubt on the CV.
    if (role.title && !listed.title.empty() && !has_title(role, listed)) {
        flag(Severity::note, "title", *role.title, listed.title);
    }
}

void add_details(Role& role, const ProfileRole& listed, PartialDate as_of) {
    role.origin = Origin::both;
    for (const Edge& edge : edges) {
        Date& written = role.*edge.written;
        const Date& other = listed.*edge.listed;
        if (role.date_order_ambiguous || !agree(written, other) || precision_of(*other) <= precision_of(*written) ||
            is_surely_before(as_of, *other)) {
            continue;
        }
        const Date coarse = std::exchange(written, other);
        if (is_over_before(role.end, role.start)) {
            written = coarse;
        } else {
            role.enriched_fields.emplace_back(edge.name);
        }
    }
    if (!listed.domain.empty() && is_at_employer(role, listed)) {
        role.employer_domain = listed.domain;
        role.enriched_fields.emplace_back("employer_domain");
    }
}

void add_profile_role(Record& record, const ProfileRole& listed) {
    record.flags.push_back({FlagCode::enrichment_only_role, Severity::note, static_cast<int>(record.roles.size()),
                            "Only the profile has this role. Exports leave it out until a person accepts it."});
    record.roles.push_back({.employer = unless_empty(listed.employer),
                            .title = unless_empty(listed.title),
                            .start = listed.start,
                            .end = listed.end,
                            .raw = listed.raw,
                            .origin = Origin::enrichment,
                            .employer_domain = unless_empty(listed.domain)});
}

}  // namespace

bool is_same_person(std::string_view one_name, std::string_view other_name) {
    Words fewer = name_words(one_name);
    Words more = name_words(other_name);
    if (fewer.size() > more.size()) {
        fewer.swap(more);
    }
    if (fewer.size() < 2) {
        return !fewer.empty() && fewer == more;
    }
    const auto is_shortened = [](const std::string& a, const std::string& b) {
        return a.size() >= 3 && b.starts_with(a);
    };
    const bool first_names_agree = is_shortened(fewer[0], more[0]) || is_shortened(more[0], fewer[0]);
    return std::all_of(fewer.begin() + (first_names_agree ? 1 : 0), fewer.end(),
                       [&](const std::string& word) { return std::ranges::find(more, word) != more.end(); });
}

void reconcile(Record& record, const Profile& profile) {
    if (!record.person.name || !is_same_person(*record.person.name, profile.name)) {
        record.flags.push_back({FlagCode::enrichment_discarded, Severity::note, std::nullopt,
                                "The profile does not bear the name on this CV, so nothing was taken from it."});
        return;
    }
    const auto partners = pair_up(record.roles, profile);
    // Conflicts are judged before anything is added, so that the profile is compared with the CV alone.
    for (std::size_t listed = 0; listed < partners.size(); ++listed) {
        if (partners[listed]) {
            flag_conflicts(record, *partners[listed], profile.roles[listed], profile);
        }
    }
    for (std::size_t listed = 0; listed < partners.size(); ++listed) {
        if (partners[listed]) {
            add_details(record.roles[*partners[listed]], profile.roles[listed], record.experience.as_of);
        } else {
            add_profile_role(record, profile.roles[listed]);
        }
    }
}

}  // namespace rolecall
