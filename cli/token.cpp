#include <fmt/core.h>

#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "store/tokens.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_token_add(const Arguments& arguments) {
    Store store(arguments.workspace());
    print(add_token(store, *arguments.text("NAME"), arguments.has("--read-only")) + '\n');
    tell(
        "This token is not shown again. It opens `rolecall serve` as /?token=TOKEN, and the API as "
        "\"Authorization: Bearer TOKEN\".\n");
    return ExitStatus::done;
}

ExitStatus run_token_revoke(const Arguments& arguments) {
    Store store(arguments.existing_workspace());
    revoke_token(store, *arguments.text("NAME"));
    print("Revoked. A running server refuses it from now on.\n");
    return ExitStatus::done;
}

std::string token_json(const ReviewerToken& token) {
    return json_text(json::object{{"name", token.name},
                                  {"read_only", token.is_read_only},
                                  {"created_at", token.created_at},
                                  {"revoked_at", or_null(token.revoked_at)}});
}

std::string token_line(const ReviewerToken& token) {
    return fmt::format("{}  {:10}  made {:.10}{}", fitted(token.name, 32),
                       token.is_read_only ? "read-only" : "may review", token.created_at,
                       token.revoked_at ? fmt::format(", revoked {:.10}", *token.revoked_at) : "");
}

ExitStatus run_token_list(const Arguments& arguments) {
    Store store(arguments.workspace());
    const auto tokens = reviewer_tokens(store);
    for (const auto& token : tokens) {
        print((wants_json_lines(arguments) ? token_json(token) : token_line(token)) + '\n');
    }
    if (tokens.empty()) {
        tell("No reviewer has a token of their own. `rolecall token add NAME` makes one.\n");
    }
    return ExitStatus::done;
}

const Option reviewer_name_option{.name = "NAME", .help = "The reviewer, as the logs name them", .required = true};

const Listed token_command({.name = "token",
                            .summary = "Give each reviewer a token of their own for `serve`",
                            .examples = {"rolecall token add 'Ana Silva'", "rolecall token revoke 'Ana Silva'"}});

const Listed token_add_command({
    .name = "token add",
    .summary = "Make a reviewer's token, and print it once",
    .options = {reviewer_name_option, {"--read-only", "It may view and download, and change nothing"}},
    .examples = {"rolecall token add 'Ana Silva'", "rolecall token add Reporting --read-only"},
    .run = run_token_add,
});

const Listed token_list_command({
    .name = "token list",
    .summary = "List who has a token, and who had one",
    .options = {json_lines_option},
    .examples = {"rolecall token list"},
    .run = run_token_list,
});

const Listed token_revoke_command({
    .name = "token revoke",
    .summary = "End a reviewer's access at once",
    .options = {reviewer_name_option},
    .examples = {"rolecall token revoke 'Ana Silva'"},
    .run = run_token_revoke,
});

}  // namespace
}  // namespace rolecall::cli
