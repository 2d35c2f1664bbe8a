// A command as plain data, so that CLI11 is compiled once and help and completion have one source.
#pragma once

#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/money.hpp"
#include "store/workspace.hpp"

namespace rolecall::cli {

/// docs/command-line.md says what counts as `failed` for each command.
enum class ExitStatus { done = 0, failed = 1, bad_usage = 2, stopped = 3 };

struct Option {
    std::string name;  ///< "--jobs", or "PATH" for a positional one.
    std::string help;
    std::string value{};  ///< "N", "FILE"; empty for a switch or a positional.
    std::vector<std::string> choices{};
    bool required = false;
    bool many = false;

    bool is_positional() const { return !name.starts_with('-'); }
    bool is_switch() const { return !is_positional() && value.empty(); }
};

struct Bounds {
    int least = 1;
    int most = std::numeric_limits<int>::max();
};

/// What the user typed, by option name. The typed readers throw an Error that names the option.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    explicit Arguments(Values values) : values_(std::move(values)) {}

    bool has(std::string_view name) const;
    std::optional<std::string> text(std::string_view name) const;
    std::vector<std::string> list(std::string_view name) const;
    std::optional<int> number(std::string_view name, Bounds bounds = {}) const;
    std::optional<Nanodollars> dollars(std::string_view name) const;
    std::optional<double> probability(std::string_view name) const;

    void refuse_together(std::string_view name, std::initializer_list<std::string_view> others,
                         std::string_view why) const;

    /// The folder that the user means, which need not exist.
    std::filesystem::path workspace_path() const;
    Workspace workspace() const { return Workspace(workspace_path()); }
    /// For a command that would do harm by answering from a new, empty one.
    Workspace existing_workspace() const;

private:
    Values values_;
};

struct Command {
    std::string name;  ///< "extract", "trace show", or empty for the program itself.
    std::string summary;
    std::vector<Option> options{};
    std::vector<std::string> examples{};
    std::function<ExitStatus(const Arguments&)> run{};  ///< Unset for a group such as "trace".
};

/// A command's file lists it by defining one of these.
struct Listed {
    explicit Listed(Command command);
};

/// In order of name, so a group comes before its commands.
const std::map<std::string, Command>& commands();

/// "trace show", for the group "trace" and the word "show".
std::string name_below(const Command& group, std::string_view word);

/// The words that may follow a group's name.
std::vector<std::string> commands_in(const Command& group);

/// Its own, and --workspace.
std::vector<Option> options_of(const Command& command);

/// All that start with "--".
std::vector<std::string> option_names(const Command& command);

}  // namespace rolecall::cli
