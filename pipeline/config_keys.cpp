#include "pipeline/config_keys.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/error.hpp"

namespace rolecall {
namespace {

[[noreturn]] void refuse_at(const toml::source_region& where, std::string_view problem) {
    throw Error(fmt::format("{}, line {}: {}. See docs/configuration.md.", where.path ? *where.path : "",
                            where.begin.line, problem));
}

}  // namespace

toml::table parse_toml(std::string_view text, const std::filesystem::path& file) {
    try {
        return toml::parse(text, file.string());
    } catch (const toml::parse_error& error) {
        refuse_at(error.source(),
                  fmt::format(R"(this is not TOML ({}). Write lines such as offline = true and model = "claude")",
                              error.description()));
    }
}

const toml::node* ConfigKeys::find(std::string_view key) {
    asked_.emplace(key);
    return table_->get(key);
}

template <class Value>
std::optional<Value> ConfigKeys::exactly(std::string_view key, std::string_view wanted) {
    const toml::node* node = find(key);
    check(key, node == nullptr || node->is<Value>(), wanted);
    return node != nullptr ? node->value_exact<Value>() : std::nullopt;
}

std::optional<bool> ConfigKeys::flag(std::string_view key) {
    return exactly<bool>(key, "true or false, without quotes");
}

std::optional<std::string> ConfigKeys::text(std::string_view key) {
    return exactly<std::string>(key, "text in quotes");
}

std::optional<std::vector<std::string>> ConfigKeys::texts(std::string_view key) {
    const toml::node* node = find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    check(key, node->is_array(), "a list");
    std::vector<std::string> found;
    for (const auto& element : *node->as_array()) {
        check(key, element.is_string(), "a list of texts in quotes");
        found.push_back(element.as_string()->get());
    }
    return found;
}

std::optional<int> ConfigKeys::whole(std::string_view key, int least, int most) {
    const std::string wanted = fmt::format("a whole number from {} to {}, without quotes", least, most);
    const auto number = exactly<std::int64_t>(key, wanted);
    check(key, !number || (*number >= least && *number <= most), wanted);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<std::int64_t> ConfigKeys::amount(std::string_view key, double scale, double most) {
    const toml::node* node = find(key);
    const auto number = node != nullptr && node->is_number() ? node->value<double>() : std::nullopt;
    check(key, node == nullptr || (number && *number >= 0 && *number <= most),
          fmt::format("a number from 0 to {:.0f}, without quotes", most));
    return number ? std::optional<std::int64_t>(std::llround(*number * scale)) : std::nullopt;
}

void ConfigKeys::within(std::string_view key, const std::function<void(ConfigKeys&)>& read) {
    if (const toml::node* node = find(key)) {
        check(key, node->is_table(), "a table");
        ConfigKeys inner(*node->as_table(), name_.empty() ? std::string(key) : fmt::format("{}.{}", name_, key));
        read(inner);
        inner.refuse_the_rest();
    }
}

std::vector<std::string> ConfigKeys::names() const {
    std::vector<std::string> found;
    for (const auto& entry : *table_) {
        found.emplace_back(entry.first.str());
    }
    return found;
}

void ConfigKeys::check(std::string_view key, bool holds, std::string_view wanted) const {
    if (!holds) {
        const toml::node* node = table_->get(key);
        refuse_at(node != nullptr ? node->source() : table_->source(), fmt::format("{} must be {}", key, wanted));
    }
}

void ConfigKeys::refuse_the_rest() const {
    for (const auto& entry : *table_) {
        if (!asked_.contains(entry.first.str())) {
            refuse_at(entry.first.source(), fmt::format("there is no key \"{}\" {}, which takes {}", entry.first.str(),
                                                        name_.empty() ? "at the top" : fmt::format("under [{}]", name_),
                                                        fmt::join(asked_, ", ")));
        }
    }
}

}  // namespace rolecall
