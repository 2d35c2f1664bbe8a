#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "mcp/stdio.hpp"
#include "pipeline/config.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_mcp(const Arguments& arguments) {
    mcp::ToolOptions options{.with_records = arguments.has("--records")};
    options.calls_per_minute = arguments.number("--calls-per-minute").value_or(options.calls_per_minute);
    const Workspace workspace = options.with_records ? arguments.existing_workspace() : arguments.workspace();
    if (options.with_records && read_config(workspace.config_file()).offline) {
        options.with_records = false;
        tell("The workspace's config.toml says offline = true, which overrides --records.\n");
    }
    mcp::ToolSet tools(workspace, options);
    mcp::Session session(tools);
    tell(fmt::format("Offering the {} of {} to an MCP client, until standard input ends.\n",
                     options.with_records ? "lookups and records" : "lookups", workspace.root().string()));
    mcp::serve_standard_input(session, print);
    return ExitStatus::done;
}

const Listed mcp_command({
    .name = "mcp",
    .summary = "Offer read-only tools to Claude and other agents, by the Model Context Protocol",
    .options = {{"--records",
                 "Add search, match, records and traces to the lookups, unless the config says offline = true. "
                 "The client may send them to its model"},
                {"--calls-per-minute", "The rate limit for tool calls (default: 600)", "N"}},
    .examples = {"rolecall mcp", "rolecall mcp --records --workspace /srv/hiring"},
    .run = run_mcp,
});

}  // namespace
}  // namespace rolecall::cli
