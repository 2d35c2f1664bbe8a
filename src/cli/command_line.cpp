#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "base/version.hpp"
#include "cli/command.hpp"

namespace rolecall::cli {
namespace {

void declare(CLI::App& app, const Option& option) {
    if (option.name.starts_with('-') && option.value.empty()) {
        app.add_flag(option.name)->description(option.help);
        return;
    }
    auto* declared = app.add_option(option.name)->description(option.help);
    declared->type_name(option.value)->required(option.required);
    if (option.many) {
        declared->expected(1, -1)->allow_extra_args(!option.name.starts_with('-'))->take_all();
    }
    if (!option.choices.empty()) {
        declared->check(CLI::IsMember(option.choices));
    }
}

void declare(CLI::App& app, const Command& command) {
    for (const auto& option : command.options) {
        declare(app, option);
    }
    declare(app, shared_workspace_option);
    std::string footer;
    for (const auto& example : command.examples) {
        footer += (footer.empty() ? "Examples:\n  " : "\n  ") + example;
    }
    app.footer(footer);
    app.require_subcommand(0, 1);
}

}  // namespace

int run_command_line(int argc, char** argv) {
    CLI::App program("Turns CVs into checked, normalised, role-level work history.", "rolecall");
    program.set_version_flag("--version", "rolecall " + std::string(program_version()));
    declare(program, Command{.examples = {"rolecall extract cvs/", "rolecall export --format csv --output roles.csv"}});

    std::map<std::string, CLI::App*> apps{{"", &program}};
    for (const auto& [name, command] : commands()) {
        const auto space = name.rfind(' ');
        CLI::App* group = apps.at(space == std::string::npos ? "" : name.substr(0, space));
        declare(*(apps[name] = group->add_subcommand(name.substr(space + 1), command.summary)), command);
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : 2;
    }

    Arguments::Values values;
    std::string chosen;
    for (const auto& [name, app] : apps) {
        if (!app->parsed()) {
            continue;
        }
        chosen = name;
        for (const auto* option : app->get_options()) {
            if (option->count() > 0) {
                values[option->get_name()] = option->results();
            }
        }
    }
    if (chosen.empty() || !commands().at(chosen).run) {
        std::fputs(program.help().c_str(), stderr);
        return 2;
    }
    return commands().at(chosen).run(Arguments(std::move(values)));
}

}  // namespace rolecall::cli
