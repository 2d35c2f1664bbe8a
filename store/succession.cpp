#include "store/succession.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "record/record_json.hpp"
#include "store/edits.hpp"

namespace rolecall {
namespace {

/// What the older CV has and the newer lacks.
struct Losses {
    std::ptrdiff_t roles = 0;
    bool latest_role = false;
    bool contact = false;
    bool education = false;
};

Losses losses_of(const Extent& newer, const Extent& older) {
    const auto is_lost = [&](const Post& post) {
        return std::ranges::none_of(newer.posts, [&](const Post& other) {
            return other.names == post.names || other.start.starts_with(post.start) ||
                   post.start.starts_with(other.start);
        });
    };
    const auto latest = std::ranges::max_element(older.posts, {}, &Post::start);
    const auto starts_earlier = [&](const Post& post) { return post.start < latest->start; };
    return {std::ranges::count_if(older.posts, is_lost),
            latest != older.posts.end() && is_lost(*latest) && std::ranges::all_of(newer.posts, starts_earlier),
            older.has_contact && !newer.has_contact, older.has_education && !newer.has_education};
}

std::vector<std::string> losses_in_words(const Losses& losses) {
    std::vector<std::string> words;
    if (losses.roles > 0) {
        words.push_back(fmt::format("{} of the roles", losses.roles));
    }
    if (losses.contact) {
        words.emplace_back("the contact details");
    }
    if (losses.education) {
        words.emplace_back("the education");
    }
    return words;
}

/// Whether the record has a role with the same names and start, and the same value in each of `fields`.
bool has_role(const json::value& record, const json::value& role, std::vector<std::string> fields) {
    std::erase(fields, "evidence");
    fields.insert(fields.end(), {"employer", "title", "start"});
    return std::ranges::any_of(array_at(record, "/roles"), [&](const json::value& other) {
        return std::ranges::all_of(fields, [&](const std::string& field) {
            const auto pointer =
                fmt::format("/{}{}", field, field == "organisation" || field == "occupation" ? "/id" : "");
            return json_at(other, pointer) == json_at(role, pointer);
        });
    });
}

/// The parts of the older record in which a reviewer set something that the newer does not say.
std::set<std::string> undone_parts(const Record& newer, const Record& older, const std::vector<ReviewEntry>& edits) {
    const auto now = to_json(newer);
    const auto then = to_json(older);
    std::set<std::string> parts;
    for (const auto& role : older.roles) {
        if (!role.corrected_fields.empty() && !has_role(now, to_json(role), role.corrected_fields)) {
            parts.emplace("roles");
        }
    }
    for (const auto& edit : edits) {
        const auto steps = split(edit.field, '/');
        bool is_undone = false;
        if (steps.at(1) != "roles") {
            is_undone = stated_at(now, edit.field) != stated_at(then, edit.field);
        } else if (steps.size() == 3 && edit.later == "null") {
            const auto removed = parse_json(edit.earlier).value();
            is_undone = has_role(now, removed, {}) && !has_role(then, removed, {});
        }
        if (is_undone) {
            parts.emplace(steps.at(1));
        }
    }
    return parts;
}

}  // namespace

Extent extent_of(const Record& record) {
    Extent extent{.has_contact = record.person.email || record.person.phone,
                  .has_education = !record.education.empty(),
                  .is_one_picture = record.source.route.value_or("").ends_with("ocr") && record.source.pages <= 1};
    for (const auto& role : record.roles) {
        if (role.start && role.origin != Origin::enrichment) {
            extent.posts.push_back({folded_words(role.employer.value_or("") + ' ' + role.title.value_or("")),
                                    iso_text(*role.start), role.end ? iso_text(*role.end) : "", role.is_current});
        }
    }
    return extent;
}

bool seems_part_of(const Extent& newer, const Extent& older) {
    const Losses losses = losses_of(newer, older);
    return losses.latest_role || losses_in_words(losses).size() >= (newer.is_one_picture ? 1U : 2U);
}

std::vector<Flag> succession_flags(const Record& newer, const Record& older, const std::vector<ReviewEntry>& reviews) {
    std::vector<Flag> flags;
    if (const auto now = extent_of(newer), then = extent_of(older); seems_part_of(now, then)) {
        flags.push_back(
            {.code = FlagCode::missing_page,
             .message = fmt::format("This may be only a part of a CV, or an old one: it lacks {} of {:.8}, an "
                                    "earlier CV with the same id. Accepting it replaces that record.",
                                    fmt::join(losses_in_words(losses_of(now, then)), " and "), older.id),
             .rule = "less_than_earlier_cv"});
    }
    auto edits = reviews;
    std::erase_if(edits, [](const ReviewEntry& entry) { return entry.action != "edit" || entry.undone; });
    if (!edits.empty()) {
        const auto undone = undone_parts(newer, older, edits);
        const auto outcome = undone.empty() ? "This one has the corrected values."
                                            : fmt::format(
                                                  "This one differs in what they set ({}), and accepting it "
                                                  "replaces that record.",
                                                  fmt::join(undone, ", "));
        flags.push_back(
            {FlagCode::earlier_corrections,
             undone.empty() ? Severity::note : Severity::review,
             {},
             fmt::format("A reviewer corrected {:.8}, an earlier CV with the same id. {}", older.id, outcome)});
    }
    return flags;
}

}  // namespace rolecall
