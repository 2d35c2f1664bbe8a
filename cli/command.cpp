#include "cli/command.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "pipeline/config.hpp"

namespace rolecall::cli {
namespace {

std::map<std::string, Command>& listed_commands() {
    static std::map<std::string, Command> listed;
    return listed;
}

template <class Number>
std::optional<Number> parse_number(const std::string& text) {
    Number value{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

}  // namespace

bool Arguments::has(std::string_view name) const {
    return values_.contains(name);
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto values = list(name);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> Arguments::list(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<int> Arguments::number(std::string_view name, Bounds bounds) const {
    const auto typed = text(name);
    const auto value = typed ? parse_number<int>(*typed) : std::nullopt;
    if (typed && (!value || *value < bounds.least || *value > bounds.most)) {
        throw Error(fmt::format("{} takes a whole number from {}{}, not \"{}\".", name, bounds.least,
                                bounds.most == Bounds().most ? "" : fmt::format(" to {}", bounds.most), *typed));
    }
    return value;
}

std::optional<Nanodollars> Arguments::dollars(std::string_view name) const {
    const auto typed = text(name);
    if (!typed) {
        return std::nullopt;
    }
    const auto value = parse_number<double>(*typed);
    if (!value || std::isnan(*value) || *value < 0 || *value > most_dollars) {
        throw Error(fmt::format("{} takes an amount such as 2.50, not \"{}\".", name, *typed));
    }
    return std::llround(*value * one_dollar);
}

std::optional<double> Arguments::probability(std::string_view name) const {
    const auto typed = text(name);
    const auto value = typed ? parse_number<double>(*typed) : std::nullopt;
    if (typed && (!value || std::isnan(*value) || *value < 0 || *value > 1)) {
        throw Error(fmt::format("{} takes a number from 0 to 1, such as 0.98, not \"{}\".", name, *typed));
    }
    return value;
}

void Arguments::refuse_together(std::string_view name, std::initializer_list<std::string_view> others,
                                std::string_view why) const {
    for (const auto other : others) {
        if (has(name) && has(other)) {
            throw Error(fmt::format("{} does not go with {}: {}.", other, name, why));
        }
    }
}

std::filesystem::path Arguments::workspace_path() const {
    const std::string set(environment_variable("ROLECALL_WORKSPACE"));
    std::string folder = text("--workspace").value_or(set.empty() ? ".rolecall" : set);
    if (folder.empty()) {
        throw Error("--workspace takes a folder, not an empty name.");
    }
    return folder;
}

Workspace Arguments::existing_workspace() const {
    if (!Workspace::exists_at(workspace_path())) {
        throw Error(fmt::format("there is no workspace at {}. Name it with --workspace.", workspace_path().string()));
    }
    return workspace();
}

Listed::Listed(Command command) {
    const std::string name = command.name;
    listed_commands().emplace(name, std::move(command));
}

const std::map<std::string, Command>& commands() {
    return listed_commands();
}

std::string name_below(const Command& group, std::string_view word) {
    return group.name.empty() ? std::string(word) : fmt::format("{} {}", group.name, word);
}

std::vector<std::string> commands_in(const Command& group) {
    std::vector<std::string> words;
    for (const auto& [name, command] : commands()) {
        if (auto word = name.substr(name.rfind(' ') + 1); !word.empty() && name == name_below(group, word)) {
            words.push_back(std::move(word));
        }
    }
    return words;
}

std::vector<Option> options_of(const Command& command) {
    auto options = command.options;
    options.push_back({"--workspace", "Where state lives (default: $ROLECALL_WORKSPACE, else ./.rolecall)", "DIR"});
    return options;
}

std::vector<std::string> option_names(const Command& command) {
    std::vector<std::string> names{"--help"};
    if (command.name.empty()) {
        names.emplace_back("--version");
    }
    for (const auto& option : options_of(command)) {
        if (!option.is_positional()) {
            names.push_back(option.name);
        }
    }
    return names;
}

}  // namespace rolecall::cli
