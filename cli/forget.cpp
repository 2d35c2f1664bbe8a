#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "pipeline/batch/erasure.hpp"
#include "store/upload_log.hpp"

namespace rolecall::cli {
namespace {

Subject chosen_subject(const Arguments& arguments, Store& store) {
    const auto days = arguments.number("--older-than", {.least = 0});
    const auto email = arguments.text("--email");
    const auto named = arguments.list("ID");
    const auto external_id = arguments.text("--external-id");
    if ((days ? 1 : 0) + (email ? 1 : 0) + (external_id ? 1 : 0) + (named.empty() ? 0 : 1) != 1) {
        throw Error("say whom to forget in one way: by ID, --email ADDRESS, --external-id ID or --older-than DAYS.");
    }
    if (external_id) {
        if (store.with_external_id(trim(*external_id)).empty()) {
            tell("No CV has that external id. Case and leading zeros count.\n");
        }
        return find_candidate(store, *external_id);
    }
    if (email) {
        return find_subject(store, *email);
    }
    if (days) {
        const auto ids = store.older_than(*days);
        return {with_earlier_failures(store, {ids.begin(), ids.end()})};
    }
    return find_named(store, named);
}

/// A line for each place where a file lies. Empty without files.
std::string listing(std::string_view heading, const Ids& ids, const Workspace& workspace, Store& store) {
    std::string text = ids.empty() ? "" : fmt::format("{}\n", heading);
    for (const auto& id : ids) {
        const auto places = store.places(id);
        for (const auto& place : places) {
            const bool is_upload = place.file.starts_with(absolute_file(workspace.artefacts(id)));
            const auto file = place.member.empty() ? place.file : fmt::format("{}/{}", place.file, place.member);
            text +=
                fmt::format("  {}  {}\n", short_id(id),
                            one_line(is_upload ? place.path + " (an upload, whose copy goes with its record)" : file));
        }
        if (places.empty()) {
            text += fmt::format("  {}  (its file has since changed)\n", short_id(id));
        }
    }
    return text;
}

/// Those that were skipped or refused, of people who may have no record at all. True if there were any.
bool forget_unread_uploads(const Arguments& arguments, Store& store) {
    if (const auto email = arguments.text("--email")) {
        return erase_upload_names_like(store, *email);
    }
    if (const auto external_id = arguments.text("--external-id")) {
        return erase_upload_names_under(store, trim(*external_id));
    }
    const auto days = arguments.number("--older-than", {.least = 0});
    return days && erase_unread_uploads(store, *days);
}

ExitStatus run_forget(const Arguments& arguments) {
    const auto workspace = arguments.existing_workspace();
    Store store(workspace);
    const auto subject = chosen_subject(arguments, store);
    const bool is_dry = arguments.has("--dry-run");
    const bool traces_only = arguments.has("--traces-only");
    const auto* verb = is_dry ? "Would erase" : "Erased";
    const auto traces = counted(traces_of(workspace, subject.own).size(), "trace");
    const auto cvs = counted(subject.own.size(), "CV");

    // The list comes first, as nothing can give it again if the erasure is cut short. It is one write, or `| head`
    // could end the command before the erasure.
    print(listing("Source files, which are left alone:", subject.own, workspace, store) +
          listing("These may be about the same person. They are kept unless you forget them by id:", subject.doubtful,
                  workspace, store));
    if (!is_dry && traces_only) {
        remove_traces_of(workspace, subject.own);
    } else if (!is_dry) {
        if (forget_unread_uploads(arguments, store) && subject.own.empty()) {
            store.scrub({});
        }
        erase(workspace, store, subject.own);
    }
    print(traces_only ? fmt::format("{} {} of {}. The records stay.\n", verb, traces, cvs)
                      : fmt::format("{} {}, with {}.\n", verb, cvs, traces));
    if (!is_dry && !traces_only && !subject.own.empty()) {
        print("The next `rolecall export --to` or `--since` withdraws what had gone out.\n");
    }
    return ExitStatus::done;
}

const Listed forget_command({
    .name = "forget",
    .summary = "Erase all that the workspace holds of a person",
    .options = {record_ids_option,
                {"--email", "Every CV of the person with this address", "ADDRESS"},
                {"--external-id", "Every CV of the candidate with this id of yours", "ID"},
                {"--older-than", "Every CV received, or else first read, more than this many days ago", "DAYS"},
                {"--traces-only", "Erase the traces, and keep the records"},
                {"--dry-run", "List what would be erased"}},
    .examples = {"rolecall forget --email maya@example.com", "rolecall forget --external-id 00417",
                 "rolecall forget --older-than 730 --dry-run", "rolecall forget --older-than 30 --traces-only"},
    .run = run_forget,
});

}  // namespace
}  // namespace rolecall::cli
