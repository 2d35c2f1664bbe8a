#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"
#include "refdata/reference.hpp"

namespace rolecall::cli {
namespace {

json::value stats_json(Reference& reference) {
    json::array lists;
    for (const auto& list : reference.lists()) {
        lists.push_back({{"kind", name_of(list.kind)},
                         {"list", list.list},
                         {"entries", list.entries},
                         {"names", list.names},
                         {"curated_aliases", list.curated_aliases}});
    }
    json::array idle;
    for (const auto& alias : reference.idle_aliases()) {
        idle.push_back({{"kind", name_of(alias.kind)}, {"id", alias.id}, {"alias", alias.alias}});
    }
    return {{"version", reference.version()}, {"lists", lists}, {"idle_aliases", idle}};
}

ExitStatus run_ref_stats(const Arguments& arguments) {
    Reference reference(arguments.workspace().reference_file());
    if (arguments.has("--json")) {
        print(json_text(stats_json(reference)) + '\n');
        return ExitStatus::done;
    }
    constexpr std::string_view row = "{:<15}{:<17}{:>9}{:>10}{:>17}\n";
    print(fmt::format(row, "Kind", "List", "Entries", "Names", "Curated aliases"));
    for (const auto& list : reference.lists()) {
        print(fmt::format(row, name_of(list.kind), list.list, list.entries, list.names, list.curated_aliases));
    }
    print(fmt::format("\nVersion {}\n", reference.version()));
    print(idle_aliases_text(reference, {}));
    return ExitStatus::done;
}

const Listed ref_stats_command({
    .name = "ref stats",
    .summary = "Show which lists are loaded, and the version of the reference data",
    .options = {{"--json", "Print JSON"}},
    .examples = {"rolecall ref stats"},
    .run = run_ref_stats,
});

}  // namespace
}  // namespace rolecall::cli
