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
#include "traces/trace.hpp"
#include "traces/trace_file.hpp"

namespace rolecall {
namespace {

const std::string& system_user() {
    static const std::string name = [] {
        const passwd* entry = getpwuid(geteuid());
        return entry != nullptr ? valid_utf8(entry->pw_name) : fmt::format("user {}", geteuid());
    }();
    return name;
}

Document document_of(Store& store, std::string_view id) {
    auto text = store.text(id);
    auto* document = text ? std::get_if<Document>(&text->parsed) : nullptr;
    return document != nullptr ? std::move(*document) : Document();
}

std::vector<json::value> events_of(const Record& record, const Workspace& workspace) {
    try {
        const auto files = trace_files(workspace.traces(), record.run.trace_id);
        return files.size() == 1 ? read_trace(files.front().path).events : std::vector<json::value>();
    } catch (const Error&) {
        return {};  // A damaged trace must not keep its record from review.
    }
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
    store.database().write([&] {
        const Corrected result =
            correct(store.as_seen(review).record, correction, document_of(store, review.id).lines, linker);
        if (!result.problems.empty()) {
            throw CorrectionRefused(result.problems, Objection::invalid);
        }
        if (!result.doubts.empty()) {
            throw CorrectionRefused(result.doubts, Objection::implausible);
        }
        aliases = result.aliases;
        // Two steps, so that undoing the decision keeps the corrections.
        const auto decision = std::exchange(review.decision, std::nullopt);
        review.revision =
            store.review(review, [&](Record& record) { record = result.record; }, result.origins).revision;
        review.decision = decision;
        store.review(review, decision == Decision::accept ? close_review : nullptr);
    });
    keep_aliases(store, reference, aliases, review.reviewer);
}

void submit_reversals(Store& store, Reversal reversal, std::vector<Review> reviews) {
    store.database().write([&] {
        for (auto& review : reviews) {
            review.reviewer = reviewer_name(review.reviewer);
            reversal == Reversal::undo ? store.undo(review) : store.reopen(review);
        }
    });
}

std::vector<OpenDoubt> doubts_of(const Record& record, Store& store, const Workspace& workspace) {
    const Document document = record.status == Status::needs_review ? document_of(store, record.id) : Document();
    return open_doubts(record, document.lines.empty()
                                   ? Alternatives()
                                   : alternatives_in(events_of(record, workspace), document, record.experience.as_of));
}

void submit_reviews(Store& store, Reference& reference, const std::vector<Review>& reviews) {
    store.database().write([&] {
        for (const auto& review : reviews) {
            submit_review(store, reference, review);
        }
    });
}

}  // namespace rolecall
