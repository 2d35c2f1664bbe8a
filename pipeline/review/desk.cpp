#include "pipeline/review/desk.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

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

CurationRequest linking(const std::vector<Alias>& aliases, const std::string& author) {
    CurationRequest request;
    for (const auto& alias : aliases) {
        request.changes.push_back({{alias.kind, RuleAction::link, alias.text, {.id = alias.id}, author}});
    }
    return request;
}

/// A reviewer sees one CV, and must not overturn unawares what was decided for all.
void require_no_contrary_rule(Reference& reference, CurationRequest request) {
    request.is_dry_run = true;
    try {
        reference.curate(request);
    } catch (const CurationRefused& refused) {
        const auto& rule = refused.faults.front().conflict;
        const std::string message =
            rule ? fmt::format("It has been decided that {}. Link only this role, or change that rule under Unmatched.",
                               described(*rule))
                 : refused.what();
        throw CorrectionRefused({{"/roles", message}}, CorrectionFault::invalid);
    }
}

/// Relinks at once the records whose unmatched employer they name. Others follow when they are next shown or exported.
void keep_aliases(Store& store, Reference& reference, const CurationRequest& request) {
    reference.curate(request);
    std::set<std::string> keys;
    for (const auto& change : request.changes) {
        if (change.rule.kind == ReferenceKind::organisations) {
            keys.insert(refdata::key_of(change.rule.kind, change.rule.name));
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

/// The links that a person chose, each as the alias that it may have been kept as.
std::set<std::tuple<ReferenceKind, std::string, std::string>> chosen_links(const Record& record) {
    std::set<std::tuple<ReferenceKind, std::string, std::string>> links;
    for (const auto& role : record.roles) {
        for (const auto& [kind, name, link] :
             {std::tuple(ReferenceKind::organisations, role.employer, role.organisation),
              std::tuple(ReferenceKind::titles, role.title, role.occupation)}) {
            if (name && link && link->chosen_by == Chooser::person) {
                links.emplace(kind, *name, link->id);
            }
        }
    }
    return links;
}

/// Gives the removal of each alias that the undone step made, which would otherwise bring its link straight back.
std::vector<RuleChange> undo_step(Store& store, Reference& reference, const Review& review) {
    const auto chosen = chosen_links(store.as_seen(review).record);
    auto edits = store.reviews(review.id);
    std::erase_if(edits, [](const ReviewEntry& entry) { return entry.action != "edit" || entry.undone; });
    store.undo(review);
    const auto kept = chosen_links(store.load(review.id).value().record);
    std::vector<RuleChange> removals;
    for (const auto& [kind, name, id] : chosen) {
        if (edits.empty() || kept.contains({kind, name, id})) {
            continue;
        }
        for (const auto& rule : reference.rules(kind, name)) {
            if (rule.action == RuleAction::link && rule.name == name && rule.entry.id == id &&
                rule.author == edits.back().reviewer && rule.at >= edits.back().at) {
                removals.push_back({.rule = rule, .removes = true});
            }
        }
    }
    return removals;
}

}  // namespace

std::string reviewer_name(std::string_view typed) {
    return trim(typed).empty() ? system_user() : printable(collapse_spaces(typed));
}

void submit_review(Store& store, Reference& reference, Review review, const Correction& correction) {
    const Linker linker{[&](ReferenceKind kind, const std::string& id) { return reference.find(kind, id); },
                        [&](Record& record) { relink(record, reference); }};
    review.reviewer = reviewer_name(review.reviewer);
    CurationRequest aliases;
    store.database().write([&] {
        const Corrected result =
            correct(store.as_seen(review).record, correction, document_of(store, review.id).lines, linker);
        if (!result.problems.empty()) {
            throw CorrectionRefused(result.problems, CorrectionFault::invalid);
        }
        if (!result.warnings.empty()) {
            throw CorrectionRefused(result.warnings, CorrectionFault::implausible);
        }
        aliases = linking(result.aliases, review.reviewer);
        if (!aliases.changes.empty()) {
            require_no_contrary_rule(reference, aliases);
        }
        // Two steps, so that undoing the decision keeps the corrections.
        const auto decision = std::exchange(review.decision, std::nullopt);
        review.revision =
            store.review(review, [&](Record& record) { record = result.record; }, result.origins).revision;
        review.decision = decision;
        store.review(review, decision == Decision::accept ? close_review : nullptr);
    });
    if (!aliases.changes.empty()) {
        keep_aliases(store, reference, aliases);
    }
}

void submit_reversals(Store& store, Reference& reference, Reversal reversal, std::vector<Review> reviews) {
    CurationRequest removals;
    store.database().write([&] {
        for (auto& review : reviews) {
            review.reviewer = reviewer_name(review.reviewer);
            if (reversal == Reversal::undo) {
                std::ranges::move(undo_step(store, reference, review), std::back_inserter(removals.changes));
            } else {
                store.reopen(review);
            }
        }
    });
    if (!removals.changes.empty()) {
        reference.curate(removals);
    }
}

std::vector<OpenFlag> flags_of(const Record& record, Store& store, const Workspace& workspace) {
    const Document document = record.status == Status::needs_review ? document_of(store, record.id) : Document();
    return open_flags(record, document.lines.empty()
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
