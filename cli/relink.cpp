#include "pipeline/linking/relink.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_relink(const Arguments& arguments) {
    const auto workspace = arguments.workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const bool is_dry_run = arguments.has("--dry-run");
    const auto show = [](const Record& record, const LinkChange& change) {
        const auto line =
            fmt::format("{}  {}: {} \"{}\": {} -> {}", short_id(record.id), record.source.path, change.field,
                        change.name, change.before.value_or("none"), change.after.value_or("none"));
        print(one_line(line) + '\n');
    };
    const auto report = relink_stale(store, reference, {.is_dry_run = is_dry_run, .on_change = show});
    print(fmt::format("{} {} of {} stale records.\n", is_dry_run ? "Would change" : "Changed", report.changed,
                      report.stale));
    return ExitStatus::done;
}

const Listed relink_command({
    .name = "relink",
    .summary = "Apply the reference data to stored records again. Reads no CV",
    .options = {{"--dry-run", "Print the changes, and store nothing"}},
    .examples = {"rolecall relink --dry-run", "rolecall relink"},
    .run = run_relink,
});

}  // namespace
}  // namespace rolecall::cli
