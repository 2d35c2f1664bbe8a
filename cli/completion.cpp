// The shells' scripts ask the program for each completion, so they never go out of date.
#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"

namespace rolecall::cli {
namespace {

using Words = std::vector<std::string>;

/// Empty for what only files and folders complete.
Words words_after(std::span<const std::string_view> before, std::string_view begun) {
    const Command* command = &commands().at("");
    std::size_t positionals = 0;
    std::optional<Words> values;  // Set while an option awaits its value.
    for (const auto word : before) {
        if (word.empty() || std::exchange(values, std::nullopt)) {
            continue;
        }
        const auto options = options_of(*command);
        if (const auto below = commands().find(name_below(*command, word)); below != commands().end()) {
            command = &below->second;
        } else if (!word.starts_with('-')) {
            ++positionals;
        } else if (const auto option = std::ranges::find(options, word, &Option::name);
                   option != options.end() && !option->is_switch()) {
            values = option->choices;
        }
    }
    if (values) {
        return *values;
    }
    if (begun.starts_with('-')) {
        return option_names(*command);
    }
    for (const auto& option : command->options) {
        if (option.is_positional() && positionals-- == 0) {
            return option.choices;
        }
    }
    return commands_in(*command);
}

/// One to a line. The line starts with the program's name, and ends at the cursor.
std::string completions(std::string_view line) {
    const auto words = split(line, ' ');
    std::string text;
    if (words.size() > 1) {
        for (const auto& word : words_after(std::span(words).subspan(1, words.size() - 2), words.back())) {
            text += word.starts_with(words.back()) ? word + '\n' : "";
        }
    }
    return text;
}

constexpr std::string_view bash_script = R"bash(_rolecall() {
    mapfile -t COMPREPLY < <(rolecall completion bash --after="${COMP_LINE:0:COMP_POINT}")
}
complete -o default -F _rolecall rolecall
)bash";

constexpr std::string_view zsh_script = R"zsh((( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
_rolecall() {
    compadd -- ${(f)"$(rolecall completion zsh --after="${words[1,CURRENT-1]} $PREFIX")"} || _files
}
compdef _rolecall rolecall
)zsh";

constexpr std::string_view fish_script = R"fish(function __rolecall
    rolecall completion fish --after=(commandline -cp | string collect)
end
complete -c rolecall -n '__rolecall | string length -q' -f -a '(__rolecall)'
)fish";

ExitStatus run_completion(const Arguments& arguments) {
    const std::map<std::string, std::string_view> scripts{
        {"bash", bash_script}, {"zsh", zsh_script}, {"fish", fish_script}};
    const auto line = arguments.text("--after");
    print(line ? completions(*line) : scripts.at(*arguments.text("SHELL")));
    return ExitStatus::done;
}

const Listed completion_command({
    .name = "completion",
    .summary = "Print a script that makes the shell complete commands and options",
    .options = {{.name = "SHELL", .help = "Your shell", .choices = {"bash", "zsh", "fish"}, .required = true},
                {"--after", "Print the words that may end this command line, as the script asks", "LINE"}},
    .examples = {"source <(rolecall completion bash)", "source <(rolecall completion zsh)",
                 "rolecall completion fish | source"},
    .run = run_completion,
});

}  // namespace
}  // namespace rolecall::cli
