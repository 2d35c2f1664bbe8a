#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"
#include "refdata/reference.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_ref_alias(const Arguments& arguments) {
    const auto kind = chosen_kind(arguments);
    const auto id = arguments.text("ID").value();
    Reference reference(arguments.workspace().reference_file());
    for (const auto& alias : arguments.list("ALIAS")) {
        if (arguments.has("--remove")) {
            reference.remove_alias(kind, id, alias);
        } else {
            reference.add_alias(kind, id, alias);
        }
        const auto lookup = reference.match(kind, alias);
        const auto meaning =
            lookup.match ? fmt::format("{} ({})", lookup.candidates.front().name, *lookup.match) : "nothing for sure";
        print(printable(fmt::format("\"{}\" now means {}.\n", alias, meaning)));
    }
    print(relink_hint);
    return ExitStatus::done;
}

const Listed ref_alias_command({
    .name = "ref alias",
    .summary = "Teach the reference data another name for an entry, which outlives imports",
    .options = {kind_option(),
                {.name = "ID", .help = "The entry's id", .required = true},
                {.name = "ALIAS", .help = "The name as CVs write it", .required = true, .many = true},
                {"--remove", "Take the alias away again"}},
    .examples = {"rolecall ref alias organisations C-1042 'Northgate' 'NGB'",
                 "rolecall ref alias skills S-88 'Postgres' --remove"},
    .run = run_ref_alias,
});

}  // namespace
}  // namespace rolecall::cli
