#include "pipeline/review/desk.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "pipeline/linking/relink.hpp"
#include "refdata/spelling.hpp"
#include "store/browse.hpp"
#include "store/database.hpp"

namespace rolecall {
namespace {

const std::string& system_user() {
    static const std::string name = [] {
        const passwd* entry = getpwuid(geteuid());
        return entry != nullptr ? valid_utf8(entry->pw_name) : fmt::format("user {}", geteuid());
    }();
    return name;
}

std::vector<Line> lines_of(Store& store, std::string_view id) {
    auto text = store.text(id);
    auto* document = text ? std::get_if<Document>(&text->parsed) : nullptr;
    return document != nullptr ? std::move(document->lines) : std::vector<Line>();
}

/// Relinks at once the records whose unmatched employer they name. Others follow when they are next shown or exported.
void keep_aliases(Store& store, Reference& reference, const std::vector<Alias>& aliases, const std::string& author) {
    std::set<std::string> keys;
    for (const auto& alias : aliases) {
        const CurationRule rule{alias.kind, RuleAction::link, alias.text, {.id = alias.id}, author};
        reference.curate({.changes = {{rule}}, .overwrites = true});
        if (alias.kind == ReferenceKind::organisations) {
            keys.insert(refdata::key_of(alias.kind, alias.text));
        }
    }
    std::set<std::string> ids;
    for (const auto& employer : keys.empty() ? std::vector<std::string>() : unmatched_employers(store)) {
        if (keys.contains(refdata::key_of(ReferenceKind::organisations, employer))) {
            std::ranges::move(records_with_unmatched(store, employer), std::inserter(ids, ids.end()));
        }
    }
    for (const auto& id : ids) {
        with_current_links(store, reference, store.load(id));
    }
}

}  // namespace

std::string reviewer_name(std::string_view typed) {
    return trim(typed).empty() ? system_user() : collapse_spaces(typed);
}

void submit_review(Store& store, Reference& reference, Review review, const Correction& correction) {
    const Linker linker{[&](ReferenceKind kind, const std::string& id) { return reference.find(kind, id); },
                        [&](Record& record) { relink(record, reference); }};
    review.reviewer = reviewer_name(review.reviewer);
    std::vector<Alias> aliases;
    store.review(review, [&](Record& record) {
        Corrected result = correct(record, correction, lines_of(store, review.id), linker);
        if (!result.problems.empty()) {
            throw CorrectionRefused(result.problems, Objection::invalid);
        }
        if (!result.doubts.empty()) {
            throw CorrectionRefused(result.doubts, Objection::implausible);
        }
        record = std::move(result.record);
        aliases = std::move(result.aliases);
        if (review.decision == Decision::accept) {
            close_review(record);
        }
    });
    keep_aliases(store, reference, aliases, review.reviewer);
}

void submit_reviews(Store& store, Reference& reference, const std::vector<Review>& reviews) {
    store.database().write([&] {
        for (const auto& review : reviews) {
            submit_review(store, reference, review);
        }
    });
}

}  // namespace rolecall
