#include "cli/export_summary.hpp"

#include <fmt/core.h>

#include "cli/terminal.hpp"

namespace rolecall::cli {
namespace {

std::string held_back_text(const std::map<Standing, std::int64_t>& records, std::int64_t roles) {
    std::string causes;
    std::int64_t total = 0;
    for (const auto& [standing, count] : records) {
        causes += fmt::format("{}{} {}", total == 0 ? "" : ", ", count, name_of(standing));
        total += count;
    }
    std::string text = total == 0 ? "" : fmt::format("Held back {}: {}.\n", counted(total, "record"), causes);
    if (records.contains(Standing::needs_review)) {
        text += "`rolecall review list` shows what awaits review.\n";
    }
    if (roles > 0) {
        text += fmt::format("Held back {} that only a profile has, until a person accepts the record.\n",
                            counted(roles, "role"));
    }
    return text;
}

}  // namespace

std::string summary_text(const ExportSummary& summary, const ExportRequest& request) {
    std::string text =
        fmt::format("Exported {} with {}{}.\n", counted(summary.records, "record"), counted(summary.roles, "role"),
                    request.since ? ", and " + counted(summary.withdrawals, "withdrawal") : "");
    text += held_back_text(summary.held_back, summary.roles_held_back);
    if (summary.cursor.starts_with("0@")) {
        return text + "The workspace has no records. Run `rolecall extract`, or name another with --workspace.\n";
    }
    // After an export of a few records, the cursor would skip all the others.
    return request.ids.empty() ? text + fmt::format("For what changes next: --since {}\n", summary.cursor) : text;
}

std::string summary_text(const SyncSummary& summary) {
    std::string text =
        fmt::format("Exported to {}: {} added, {} updated, {} unchanged, {} withdrawn.\n", summary.destination,
                    summary.added, summary.updated, summary.unchanged, summary.withdrawn);
    text += held_back_text(summary.held_back, summary.roles_held_back);
    const auto left_out = [&](std::int64_t count, std::string_view why) {
        text += count == 0 ? "" : fmt::format("Skipped {}: {}.\n", counted(count, "record"), why);
    };
    left_out(summary.outdated, "another workspace gave a later reading, a model's, or a person's decision");
    left_out(summary.superseded_elsewhere, "another workspace gave a newer CV for the same external id");
    left_out(summary.doubtful,
             "another workspace gave a fuller or a corrected CV for the same external id. `rolecall review accept` "
             "lets the newer one replace it");
    left_out(summary.erased_elsewhere, "erased in another workspace, so run `rolecall forget` in this one too");
    return text;
}

std::string summary_text(const Subject& subject, Store& store) {
    std::string text =
        fmt::format("Exported all that is held on {} of this person.\n", counted(subject.own.size(), "file"));
    if (!subject.doubtful.empty()) {
        text +=
            "Left out, as they may be other people's, though they give the address, bear the name or share an id:\n";
    }
    for (const auto& id : subject.doubtful) {
        const auto places = store.places(id);
        text += fmt::format("  {}  {}\n", short_id(id), places.empty() ? "" : one_line(places.front().path));
    }
    return text;
}

}  // namespace rolecall::cli
