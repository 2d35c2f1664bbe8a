#include "pipeline/config.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const toml::source_region& where, std::string_view problem) {
    throw Error(fmt::format("{}, line {}: {}. See docs/configuration.md.", where.path ? *where.path : "",
                            where.begin.line, problem));
}

/// Typed access to a table, which remembers what was asked for so as to refuse the rest.
class Keys {
public:
    explicit Keys(const toml::table& table) : table_(&table) {}

    std::optional<bool> flag(std::string_view key) { return exactly<bool>(key, "true or false, without quotes"); }
    std::optional<std::string> text(std::string_view key) { return exactly<std::string>(key, "text in quotes"); }

    std::optional<int> whole(std::string_view key, int least, int most = 1'000'000'000) {
        const std::string wanted = fmt::format("a whole number from {} to {}", least, most);
        const auto number = exactly<std::int64_t>(key, wanted);
        check(key, !number || (*number >= least && *number <= most), wanted);
        return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
    }

    /// A number, in whole units of which `scale` make one.
    std::optional<std::int64_t> amount(std::string_view key, double scale, double most) {
        const toml::node* node = find(key);
        const auto number = node != nullptr && node->is_number() ? node->value<double>() : std::nullopt;
        check(key, node == nullptr || (number && *number >= 0 && *number <= most),
              fmt::format("a number from 0 to {:.0f}", most));
        return number ? std::optional<std::int64_t>(std::llround(*number * scale)) : std::nullopt;
    }

    std::optional<std::vector<std::string>> texts(std::string_view key) {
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

    /// Has `read` read a table below this one, if it is there.
    template <class Read>
    void within(std::string_view key, Read read) {
        if (const toml::node* node = find(key)) {
            check(key, node->is_table(), "a table");
            Keys inner(*node->as_table());
            read(inner);
            inner.refuse_the_rest();
        }
    }

    std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const auto& entry : *table_) {
            found.emplace_back(entry.first.str());
        }
        return found;
    }

    void check(std::string_view key, bool holds, std::string_view wanted) const {
        if (!holds) {
            const toml::node* node = table_->get(key);
            fail(node != nullptr ? node->source() : table_->source(), fmt::format("{} must be {}", key, wanted));
        }
    }

    void refuse_the_rest() const {
        for (const auto& entry : *table_) {
            if (!asked_.contains(entry.first.str())) {
                fail(entry.first.source(), fmt::format("there is no key \"{}\" here", entry.first.str()));
            }
        }
    }

private:
    const toml::node* find(std::string_view key) {
        asked_.emplace(key);
        return table_->get(key);
    }

    template <class Value>
    std::optional<Value> exactly(std::string_view key, std::string_view wanted) {
        const toml::node* node = find(key);
        check(key, node == nullptr || node->is<Value>(), wanted);
        return node != nullptr ? node->value_exact<Value>() : std::nullopt;
    }

    const toml::table* table_;
    std::set<std::string, std::less<>> asked_;
};

template <class Value, class Given>
void take(Value& value, std::optional<Given> given) {
    if (given) {
        value = std::move(*given);
    }
}

void read_prices(Keys& model, std::string_view key, std::optional<claude::Prices>& prices) {
    model.within(key, [&](Keys& keys) {
        const auto price = [&](std::string_view name) { return keys.amount(name, 1e6, 10'000); };
        const auto input = price("input");
        const auto output = price("output");
        if (!prices) {
            keys.check("input and output", input && output, "both given");
            prices = {.cache_read = *input};
        }
        take(prices->input, input);
        take(prices->output, output);
        take(prices->cache_read, price("cache_read"));
    });
}

void read_model(Keys& keys, const std::string& id, std::map<std::string, claude::Model>& models) {
    const auto like = keys.text("like");
    keys.check("like", !like || models.contains(*like), "the id of a known model");
    claude::Model model = models[like.value_or(id)];
    model.id = id;
    read_prices(keys, "prices", model.prices);
    read_prices(keys, "long_prompt_prices", model.long_prompt_prices);
    take(model.long_prompt_tokens, keys.whole("long_prompt_tokens", 0));
    take(model.efforts, keys.texts("efforts"));
    take(model.max_tokens, keys.whole("max_tokens", 1));
    if (const auto names = keys.texts("accepts")) {
        model.features.clear();
        for (const auto& name : *names) {
            const auto feature = enum_named<claude::Feature>(name);
            keys.check("accepts", feature.has_value(), "a list of cache_control, strict_tools and adaptive_thinking");
            model.features.push_back(*feature);
        }
    }
    keys.within("images", [&](Keys& images) {
        take(model.image_pixels, images.whole("pixels", 0, 8000));
        take(model.image_tokens, images.whole("tokens", 0, 100'000));
    });
    models[id] = std::move(model);
}

void read_usual_options(Keys& keys, const fs::path& folder, ServiceRequest& usual) {
    const auto path = [&](std::string_view key) {
        const auto written = keys.text(key);
        return written ? std::optional((folder / *written).string()) : std::nullopt;
    };
    usual.model = keys.text("model");
    usual.prompts_folder = path("prompts");
    take(usual.enrich, keys.flag("enrich"));
    usual.enrich_from = path("enrich_from");
    usual.concurrency = keys.whole("concurrency", 1);
    usual.budget = keys.amount("budget", one_dollar, 1e9);
    take(usual.redact, keys.flag("redact"));
    take(usual.batch_api, keys.flag("batch_api"));
}

void read_claude(Keys& keys, Config& config) {
    const auto seconds = [&](std::string_view key) {
        const auto count = keys.amount(key, 1000, 86'400);
        keys.check(key, count != 0, "above 0");
        return count ? std::optional(Milliseconds(*count)) : std::nullopt;
    };
    take(config.first_model, keys.text("first_model"));
    keys.check("first_model", !config.first_model.empty(), "a model's id");
    take(config.second_model, keys.text("second_model"));
    take(config.effort, keys.text("effort"));
    const auto is_listed = [&](const auto& entry) {
        return std::ranges::find(entry.second.efforts, config.effort) != entry.second.efforts.end();
    };
    keys.check("effort", config.effort.empty() || std::ranges::any_of(config.models, is_listed),
               "one that a model lists, such as \"low\"");
    take(config.patience.for_reply, seconds("timeout_seconds"));
    take(config.patience.for_outage, seconds("patience_seconds"));
}

void read_into(Config& config, std::string_view text, const fs::path& file) {
    toml::table table;
    try {
        table = toml::parse(text, file.string());
    } catch (const toml::parse_error& error) {
        fail(error.source(), error.description());
    }
    Keys keys(table);
    take(config.offline, keys.flag("offline"));
    read_usual_options(keys, file.parent_path(), config.usual);
    keys.within("models", [&](Keys& models) {
        for (const auto& id : models.names()) {
            models.within(id, [&](Keys& model) { read_model(model, id, config.models); });
        }
    });
    keys.within("claude", [&](Keys& claude) { read_claude(claude, config); });
    keys.within("enrichment", [&](Keys& enrichment) {
        take(config.provider.price, enrichment.amount("price", one_dollar, 1000));
        take(config.provider.min_likelihood, enrichment.whole("min_likelihood", 1, 10));
    });
    keys.refuse_the_rest();
}

template <class Value>
void fill_in(std::optional<Value>& typed, const std::optional<Value>& usual) {
    typed = typed ? typed : usual;
}

}  // namespace

Config read_config(const fs::path& file) {
    Config config;
    read_into(config, embedded_file(model_files(), "models.toml"), "models.toml");
    // A link that leads nowhere must fail, and not read as a config without `offline`.
    if (fs::exists(fs::symlink_status(file))) {
        read_into(config, decode_text(read_file(file)), file);
    }
    return config;
}

ServiceRequest settle_request(ServiceRequest typed, const Config& config) {
    const ServiceRequest& usual = config.usual;
    fill_in(typed.model, usual.model);
    fill_in(typed.prompts_folder, usual.prompts_folder);
    fill_in(typed.enrich_from, usual.enrich_from);
    fill_in(typed.concurrency, usual.concurrency);
    fill_in(typed.budget, usual.budget);
    typed.enrich = (typed.enrich || usual.enrich) && !config.offline;
    typed.redact = typed.redact || usual.redact;
    if (const std::string name = fold(typed.model.value_or("")); name == "claude" || name == "built-in") {
        typed.model = name;
    }
    if (config.offline || typed.model == "built-in") {
        typed.model.reset();
    }
    typed.batch_api = (typed.batch_api || usual.batch_api) && typed.model;
    return typed;
}

}  // namespace rolecall
