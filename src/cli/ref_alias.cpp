#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "refdata/reference.hpp"

namespace rolecall::cli {
namespace {

int run_ref_alias(const Arguments& arguments) {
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
        fmt::print("{}\n", printable(fmt::format("\"{}\" now means {}.", alias, meaning)));
    }
    fmt::print("`rolecall relink` applies this to stored records.\n");
    return 0;
}

const Listed ref_alias(
    {.name = "ref alias",
     .summary = "Teach the reference data another name for an entry, which outlives imports",
     .options = {kind_option(),
                 {.name = "ID", .help = "The entry's id", .required = true},
                 {.name = "ALIAS", .help = "The name as CVs write it", .required = true, .many = true},
                 {"--remove", "Take the alias away again"}},
     .examples = {"rolecall ref alias organisations C-1042 'Northgate' 'NGB'",
                  "rolecall ref alias skills S-88 'Postgres' --remove"},
     .run = run_ref_alias});

}  // namespace
}  // namespace rolecall::cli
