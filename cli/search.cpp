#include "search/search.hpp"

#include <fmt/format.h>

#include "cli/ranking_table.hpp"
#include "cli/shared_options.hpp"
#include "search/search_json.hpp"

namespace rolecall::cli {
namespace {

/// The shell has taken the quotes from `title:"data engineer"` where that is one argument among several.
std::string query_from(const std::vector<std::string>& words) {
    std::string query;
    for (std::string word : words) {
        if (words.size() > 1 && word.find(' ') != std::string::npos && word.find('"') == std::string::npos) {
            word.insert(word.find(':') + 1, "\"").append("\"");
        }
        query += word + ' ';
    }
    return query;
}

ExitStatus run_search(const Arguments& arguments) {
    const search::SearchRequest request{.query = query_from(arguments.list("QUERY")),
                                        .all = arguments.has("--all"),
                                        .limit = static_cast<std::size_t>(arguments.number("--limit").value_or(20))};
    const Workspace workspace = arguments.existing_workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const auto result = search::find(store, reference, request);
    const Terminal terminal(stdout);
    for (const auto& hit : result.hits) {
        print(wants_json_lines(arguments) ? json_text(to_json(hit)) + '\n' : hit_text(hit, terminal));
    }
    tell(result.total > result.hits.size()
             ? fmt::format("{} of {}. --limit shows more.\n", result.hits.size(), counted(result.total, "record"))
             : counted(result.total, "record") + ".\n");
    return ExitStatus::done;
}

const Listed search_command({
    .name = "search",
    .summary = "Find stored records by words, phrases and fields, best first",
    .options = {{.name = "QUERY",
                 .help = "Words, \"phrases\", AND, OR, NOT, and fields such as employer:, title:, skill: and degree:",
                 .required = true,
                 .many = true},
                {"--limit", "How many to show (default: 20)", "N"},
                {"--all", "Add failed, rejected and superseded records"},
                json_lines_option},
    .examples = {"rolecall search 'employer:H&M'", "rolecall search 'title:engineer skill:python>=3 NOT place:leeds'"},
    .run = run_search,
});

}  // namespace
}  // namespace rolecall::cli
