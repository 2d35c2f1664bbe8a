#include <fmt/format.h>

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
Words words_after(const Words& typed) {
    std::string name;
    std::size_t positionals = 0;
    const Option* awaiting = nullptr;
    std::vector<Option> options{shared_workspace_option};
    for (const auto& word : std::span(typed).first(typed.size() - 1)) {
        const std::string longer = name.empty() ? word : fmt::format("{} {}", name, word);
        if (std::exchange(awaiting, nullptr) != nullptr) {
            continue;
        }
        if (const auto command = commands().find(longer); command != commands().end()) {
            name = longer;
            options = command->second.options;
            options.push_back(shared_workspace_option);
        } else if (const auto option = std::ranges::find(options, word, &Option::name); word.starts_with('-')) {
            awaiting = option != options.end() && !option->value.empty() ? &*option : nullptr;
        } else {
            ++positionals;
        }
    }
    if (awaiting != nullptr) {
        return awaiting->choices;
    }

    const bool wants_option = typed.back().starts_with('-');
    Words words{"--help"};
    for (const auto& option : options) {
        if (option.name.starts_with('-')) {
            words.push_back(option.name);
        } else if (!wants_option && positionals-- == 0) {
            return option.choices;
        }
    }
    if (wants_option) {
        return words;
    }
    words.clear();
    const std::string group = name.empty() ? "" : name + ' ';
    for (const auto& [other, command] : commands()) {
        if (other.starts_with(group) && other.find(' ', group.size()) == std::string::npos) {
            words.push_back(other.substr(group.size()));
        }
    }
    return words;
}

constexpr std::string_view bash_script = R"bash(_rolecall() {
    local IFS=$'\n'
    COMPREPLY=($(rolecall completion bash --after="${COMP_LINE:0:COMP_POINT}"))
}
complete -o default -F _rolecall rolecall
)bash";

constexpr std::string_view fish_script =
    R"fish(complete -c rolecall -a '(rolecall completion fish --after=(commandline -cp))'
)fish";

// The scripts ask the program for each completion, so they never go out of date.
int complete(const Arguments& arguments) {
    const Terminal out(stdout);
    if (const auto line = arguments.text("--after")) {
        Words typed;
        for (const auto word : split(*line, ' ')) {
            std::erase(typed, "");
            typed.emplace_back(word);
        }
        typed.erase(typed.begin());
        for (const auto& word : typed.empty() ? Words() : words_after(typed)) {
            out.write(word.starts_with(typed.back()) ? word + '\n' : "");
        }
        return 0;
    }
    const std::string shell = *arguments.text("SHELL");
    out.write(shell == "zsh" ? "autoload -U +X bashcompinit && bashcompinit\n" : "");
    out.write(shell == "fish" ? fish_script : bash_script);
    return 0;
}

const Listed completion_command({
    .name = "completion",
    .summary = "Print a script that makes the shell complete commands and options",
    .options = {{.name = "SHELL", .help = "Your shell", .choices = {"bash", "zsh", "fish"}, .required = true},
                {"--after", "Print the words that may end this command line, as the script asks", "LINE"}},
    .examples = {"source <(rolecall completion bash)", "rolecall completion fish | source"},
    .run = complete,
});

}  // namespace
}  // namespace rolecall::cli
