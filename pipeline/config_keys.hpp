// Typed access to a config file. Whatever is refused is an Error that names the file and the line.
#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace rolecall {

toml::table parse_toml(std::string_view text, const std::filesystem::path& file);

/// The keys of one table. It remembers which were asked for, so as to refuse the rest.
class ConfigKeys {
public:
    explicit ConfigKeys(const toml::table& table, std::string name = "") : table_(&table), name_(std::move(name)) {}

    std::optional<bool> flag(std::string_view key);
    std::optional<std::string> text(std::string_view key);
    std::optional<std::vector<std::string>> texts(std::string_view key);
    std::optional<int> whole(std::string_view key, int least, int most = 1'000'000'000);
    /// A number, in whole units of which `scale` make one.
    std::optional<std::int64_t> amount(std::string_view key, double scale, double most);

    /// Has `read` read a table below this one, if it is there.
    void within(std::string_view key, const std::function<void(ConfigKeys&)>& read);
    std::vector<std::string> names() const;

    /// Refuses with "`key` must be `wanted`".
    void check(std::string_view key, bool holds, std::string_view wanted) const;
    void refuse_the_rest() const;

private:
    const toml::node* find(std::string_view key);

    template <class Value>
    std::optional<Value> exactly(std::string_view key, std::string_view wanted);

    const toml::table* table_;
    std::string name_;  ///< Empty for the top of the file.
    std::set<std::string, std::less<>> asked_;
};

}  // namespace rolecall
