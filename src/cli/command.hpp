// A command as plain data, so that CLI11 is compiled once and help and completion have one source.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/workspace.hpp"

namespace rolecall::cli {

struct Option {
    std::string name;  ///< "--jobs", or "PATH" for a positional one.
    std::string help;
    std::string value{};  ///< "N", "FILE"; empty for a switch or a positional.
    std::vector<std::string> choices{};
    bool required = false;
    bool many = false;
};

/// Every command takes it.
inline const Option shared_workspace_option{
    "--workspace", "Where state lives (default: $ROLECALL_WORKSPACE, else ./.rolecall)", "DIR"};

/// What the user typed, by option name. The typed readers throw an Error that names the option.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    explicit Arguments(Values values) : values_(std::move(values)) {}

    bool has(std::string_view name) const;
    std::optional<std::string> text(std::string_view name) const;
    std::vector<std::string> list(std::string_view name) const;
    std::optional<int> number(std::string_view name, int least = 1) const;
    std::optional<double> amount(std::string_view name) const;

    /// The folder that the user means, which need not exist.
    std::filesystem::path workspace_path() const;
    Workspace workspace() const { return Workspace(workspace_path()); }

private:
    Values values_;
};

struct Command {
    std::string name;  ///< "extract", or "trace show".
    std::string summary;
    std::vector<Option> options{};
    std::vector<std::string> examples{};
    std::function<int(const Arguments&)> run{};  ///< Gives the exit status. Unset for a group such as "trace".
};

/// A command's file lists it by defining one of these.
struct Listed {
    explicit Listed(Command command);
};

/// In order of name, so a group comes before its commands.
const std::map<std::string, Command>& commands();

}  // namespace rolecall::cli
