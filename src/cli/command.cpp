#include "cli/command.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "base/environment.hpp"
#include "base/error.hpp"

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

std::optional<int> Arguments::number(std::string_view name, int least) const {
    const auto typed = text(name);
    const auto value = typed ? parse_number<int>(*typed) : std::nullopt;
    if (typed && (!value || *value < least)) {
        throw Error(fmt::format("{} takes a whole number from {}, not \"{}\".", name, least, *typed));
    }
    return value;
}

std::optional<double> Arguments::amount(std::string_view name) const {
    const auto typed = text(name);
    const auto value = typed ? parse_number<double>(*typed) : std::nullopt;
    if (typed && (!value || std::isnan(*value) || *value < 0 || *value > 1e9)) {
        throw Error(fmt::format("{} takes an amount such as 2.50, not \"{}\".", name, *typed));
    }
    return value;
}

std::filesystem::path Arguments::workspace_path() const {
    const std::string set(environment_variable("ROLECALL_WORKSPACE"));
    return text("--workspace").value_or(set.empty() ? ".rolecall" : set);
}

Listed::Listed(Command command) {
    const std::string name = command.name;
    listed_commands().emplace(name, std::move(command));
}

const std::map<std::string, Command>& commands() {
    return listed_commands();
}

}  // namespace rolecall::cli
