#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_ref_add(const Arguments& arguments) {
    const auto given = [&](std::string_view name) { return arguments.text(name).value_or(""); };
    refdata::Entry entry{.id = given("ID"),
                         .name = given("NAME"),
                         .country = given("--country"),
                         .domain = given("--domain"),
                         .parent = given("--parent"),
                         .code = given("--code")};
    for (const auto& alias : arguments.list("--alias")) {
        entry.other_names.push_back({.text = alias});
    }
    Reference reference(arguments.workspace().reference_file());
    const CurationRule rule{chosen_kind(arguments), RuleAction::add, entry.name, entry};
    if (reference.curate({changes_of({rule}, false)}).made.empty()) {
        throw Error(fmt::format("the id {} belongs to that entry already. Add a name to it with `rolecall ref alias`.",
                                entry.id));
    }
    print(printable(fmt::format("Added {} ({}). {}", entry.name, entry.id, relink_hint)));
    return ExitStatus::done;
}

const Listed ref_add_command({
    .name = "ref add",
    .summary = "Add one entry to your own list",
    .options = {kind_option(),
                {.name = "ID", .help = "An id of your choice", .required = true},
                {.name = "NAME", .help = "The name that records will show", .required = true},
                {.name = "--alias", .help = "Another name for it", .value = "NAME", .many = true},
                {"--domain", "An organisation's web domain", "DOMAIN"},
                {"--country", "An organisation's country", "COUNTRY"},
                {"--parent", "The id or name of an organisation's parent", "PARENT"},
                {"--code", "A title's ISCO-08 or SOC code", "CODE"}},
    .examples = {"rolecall ref add organisations C-2001 'Ravensworth Consulting Ltd' --alias Ravensworth --country GB",
                 "rolecall ref add titles T-900 'Prompt Engineer' --code 2519"},
    .run = run_ref_add,
});

}  // namespace
}  // namespace rolecall::cli
