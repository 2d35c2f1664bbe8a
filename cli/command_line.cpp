#include "cli/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "base/version.hpp"
#include "cli/terminal.hpp"
#include "cli/usage.hpp"

namespace rolecall::cli {
namespace {

using Apps = std::map<std::string, CLI::App*>;

constexpr int name_columns = 26;

std::string beside_name(std::string_view help) {
    return wrapped(help, std::clamp(Terminal(stdout).columns(), 60, 120) - name_columns - 1);
}

void declare(CLI::App& app, const Option& option) {
    const std::string help =
        beside_name(option.choices.empty() ? option.help : option.help + ". One of " + in_words(option.choices));
    CLI::Option* declared = option.is_switch() ? app.add_flag(option.name) : app.add_option(option.name);
    declared->description(help)->type_name(option.value)->required(option.required)->take_all();
    if (option.is_positional()) {
        declared->option_text(" ");
    }
    if (option.is_positional() && option.many) {
        // With allow_extra_args, CLI11 would read a folder called "[a,b]" as a list. So it is told to want more words
        // than a command line can have, which take_all never enforces.
        declared->expected(1'000'000, -1);
    }
}

void declare(CLI::App& app, const Command& command) {
    for (const auto& option : options_of(command)) {
        declare(app, option);
    }
    std::string footer = "Examples:";
    for (const auto& example : command.examples) {
        footer += "\n  " + example;
    }
    app.description(beside_name(command.summary))->footer(footer)->group("Commands");
    app.require_subcommand(0, 1)->allow_extras();
}

Apps declare_commands(CLI::App& program) {
    program.set_help_flag("-h,--help", "Print this help");
    program.set_version_flag("--version", fmt::format("rolecall {}", program_version()), "Print the version");
    program.get_formatter()->column_width(name_columns);
    program.get_formatter()->label("Positionals", "Arguments");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    Apps apps{{"", &program}};
    for (const auto& [name, command] : commands()) {
        declare(*apps.at(name), command);
        for (const auto& word : commands_in(command)) {
            apps[name_below(command, word)] = apps.at(name)->add_subcommand(word);
        }
    }
    return apps;
}

Typed typed_into(const Apps& apps) {
    Typed typed;
    for (const auto& [name, app] : apps) {
        // What follows a word that was not understood may mean something else.
        if (!app->parsed() || !typed.unknown.empty()) {
            continue;
        }
        typed.command = &commands().at(name);
        typed.unknown = app->remaining();
        std::erase(typed.unknown, "--");
        for (const auto* option : app->get_options()) {
            if (option->count() > 0) {
                typed.values[option->get_name()] = option->results();
            }
        }
    }
    return typed;
}

}  // namespace

ExitStatus run_command_line(std::vector<std::string> words) {
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    CLI::App program("", "rolecall");
    const Apps apps = declare_commands(program);
    std::optional<std::string> lack;
    try {
        program.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::Success& help_or_version) {
        std::ostringstream text;
        program.exit(help_or_version, text);
        print(text.str());
        return ExitStatus::done;
    } catch (const CLI::ArgumentMismatch&) {
        lack = words.back() + " needs a value.";
    } catch (const CLI::ParseError& error) {
        lack = fmt::format("{}.", error.what());
    }

    Typed typed = typed_into(apps);
    if (const auto mistake = mistake_in(typed); mistake || lack) {
        throw usage_error(*typed.command, mistake ? *mistake : *lack);
    }
    if (!typed.command->run) {
        tell(program.help());
        return ExitStatus::bad_usage;
    }
    return typed.command->run(Arguments(std::move(typed.values)));
}

}  // namespace rolecall::cli
