#include "pipeline/config.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "pipeline/config_keys.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

template <class Value, class Given>
void take(Value& value, std::optional<Given> given) {
    if (given) {
        value = std::move(*given);
    }
}

void read_prices(ConfigKeys& model, std::string_view key, std::optional<claude::Prices>& prices) {
    model.within(key, [&](ConfigKeys& keys) {
        constexpr double microdollars = 1e6;
        const auto price = [&](std::string_view name) { return keys.amount(name, microdollars, 10'000); };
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

std::optional<std::vector<claude::Feature>> read_features(ConfigKeys& keys, std::string_view key) {
    const auto names = keys.texts(key);
    if (!names) {
        return std::nullopt;
    }
    std::vector<claude::Feature> features;
    for (const auto& name : *names) {
        const auto feature = enum_named<claude::Feature>(name);
        keys.check(key, feature.has_value(), "a list of cache_control, strict_tools and adaptive_thinking");
        features.push_back(*feature);
    }
    return features;
}

void read_model(ConfigKeys& keys, const std::string& id, std::map<std::string, claude::Model>& models) {
    const auto like = keys.text("like");
    keys.check("like", !like || models.contains(*like), "the id of a known model");
    claude::Model model = models[like.value_or(id)];
    model.id = id;
    read_prices(keys, "prices", model.prices);
    read_prices(keys, "long_prompt_prices", model.long_prompt_prices);
    take(model.long_prompt_tokens, keys.whole("long_prompt_tokens", 0));
    take(model.efforts, keys.texts("efforts"));
    take(model.max_tokens, keys.whole("max_tokens", 1));
    take(model.features, read_features(keys, "accepts"));
    keys.within("images", [&](ConfigKeys& images) {
        take(model.image_pixels, images.whole("pixels", 0, 8000));
        take(model.image_tokens, images.whole("tokens", 0, 100'000));
    });
    models[id] = std::move(model);
}

/// An id or a version, which goes into a header or an address.
std::optional<std::string> read_word(ConfigKeys& keys, std::string_view key) {
    auto word = keys.text(key);
    const auto is_visible = [](char letter) { return letter > ' ' && letter <= '~'; };
    keys.check(key, !word || (!word->empty() && std::ranges::all_of(*word, is_visible)), "ASCII text without spaces");
    return word;
}

void read_hosted_model(ConfigKeys& keys, claude::HostedModel& model) {
    take(model.id, read_word(keys, "id"));
    take(model.api_version, read_word(keys, "api_version"));
    take(model.lacks, read_features(keys, "lacks"));
}

void read_host(ConfigKeys& keys, const claude::HostKind& kind, claude::HostSettings& host) {
    host.name = kind.name;
    for (const auto key : kind.account_keys) {
        if (const auto value = keys.text(key)) {
            keys.check(key, !trim(*value).empty(), "given a value, or left out");
            host.account[std::string(key)] = *value;
        }
    }
    take(host.api_version, read_word(keys, "api_version"));
    take(host.batches, keys.flag("batches"));
    take(host.id_prefix, keys.text("id_prefix"));
    take(host.lacks, read_features(keys, "lacks"));
    take(host.regional_surcharge, keys.whole("regional_surcharge", 0, 100));
    keys.within("models", [&](ConfigKeys& models) {
        for (const auto& id : models.names()) {
            models.within(id, [&](ConfigKeys& model) { read_hosted_model(model, host.models[id]); });
        }
    });
}

void read_usual_options(ConfigKeys& keys, const fs::path& folder, ServiceRequest& usual) {
    const auto path = [&](std::string_view key) {
        const auto written = keys.text(key);
        return written ? std::optional((folder / *written).string()) : std::nullopt;
    };
    usual.model = keys.text("model");
    keys.check("model", usual.model != "", R"("claude", a model's id or "built-in")");
    usual.prompts_folder = path("prompts");
    take(usual.enrich, keys.flag("enrich"));
    usual.enrich_from = path("enrich_from");
    usual.concurrency = keys.whole("concurrency", 1, most_concurrency);
    usual.budget = keys.amount("budget", one_dollar, most_dollars);
    constexpr double millionths = 1e6;
    if (const auto least = keys.amount("min_confidence", millionths, 1)) {
        usual.min_confidence = static_cast<double>(*least) / millionths;
    }
    take(usual.redact, keys.flag("redact"));
    take(usual.batch_api, keys.flag("batch_api"));
}

void read_claude(ConfigKeys& keys, Config& config) {
    const auto seconds = [&](std::string_view key) {
        const auto count = keys.amount(key, 1000, 86'400);
        keys.check(key, count != 0, "above 0");
        return count ? std::optional(Milliseconds(*count)) : std::nullopt;
    };
    take(config.host, keys.text("host"));
    std::vector<std::string_view> hosts;
    std::ranges::transform(claude::host_kinds(), std::back_inserter(hosts), &claude::HostKind::name);
    keys.check("host", std::ranges::count(hosts, config.host) > 0,
               fmt::format(R"(one of "{}")", fmt::join(hosts, R"(", ")")));
    take(config.first_model, keys.text("first_model"));
    keys.check("first_model", !config.first_model.empty(), "a model's id");
    take(config.second_model, keys.text("second_model"));
    take(config.effort, keys.text("effort"));
    const auto is_listed = [&](const auto& entry) {
        return std::ranges::find(entry.second.efforts, config.effort) != entry.second.efforts.end();
    };
    keys.check("effort", config.effort.empty() || std::ranges::any_of(config.models, is_listed),
               "one that a model lists, such as \"low\"");
    take(config.timeouts.reply, seconds("timeout_seconds"));
    take(config.timeouts.outage, seconds("patience_seconds"));
}

void read_fields(ConfigKeys& keys, std::vector<CustomField>& fields) {
    constexpr std::size_t most_fields = 50;
    constexpr std::size_t longest_name = 40;
    constexpr std::size_t longest_description = 1000;
    for (const auto& name : keys.names()) {
        keys.check(name, fields.size() < most_fields, "one of 50 fields at most");
        keys.check(name,
                   !name.empty() && name.size() <= longest_name && name.front() >= 'a' &&
                       name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos,
                   "named with up to 40 small letters, digits and underscores, a letter first, as in notice_period");
        keys.within(name, [&](ConfigKeys& field) {
            const std::string description = collapse_spaces(field.text("description").value_or(""));
            const auto type = enum_named<FieldType>(field.text("type").value_or("text"));
            field.refuse_the_rest();
            field.check("description", !description.empty() && description.size() <= longest_description,
                        "given, in 1000 bytes at most: it tells the model what to look for");
            field.check("type", type.has_value(), R"("text", "number", "date", "boolean" or "list")");
            fields.push_back({name, description, *type});
        });
    }
}

void read_into(Config& config, std::string_view text, const fs::path& file) {
    const toml::table table = parse_toml(text, file);
    ConfigKeys keys(table);
    take(config.offline, keys.flag("offline"));
    read_usual_options(keys, file.parent_path(), config.usual);
    keys.within("models", [&](ConfigKeys& models) {
        for (const auto& id : models.names()) {
            models.within(id, [&](ConfigKeys& model) { read_model(model, id, config.models); });
        }
    });
    keys.within("claude", [&](ConfigKeys& claude) { read_claude(claude, config); });
    keys.within("hosts", [&](ConfigKeys& hosts) {
        for (const auto& kind : claude::host_kinds()) {
            claude::HostSettings& settings = config.hosts[std::string(kind.name)];
            const bool has_cloud_table = kind.name != "anthropic" && table["hosts"][kind.name].is_table();
            hosts.within(kind.name, [&](ConfigKeys& host) { read_host(host, kind, settings); });
            // Or CVs meant for a team's own cloud would go to Anthropic's.
            hosts.check(kind.name, !has_cloud_table || table["claude"]["host"].is_string(),
                        fmt::format(R"(chosen with host = "{}" under [claude], or left out)", kind.name));
        }
    });
    keys.within("fields", [&](ConfigKeys& fields) { read_fields(fields, config.fields); });
    keys.within("enrichment", [&](ConfigKeys& enrichment) {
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
    for (const char* name : {"models.toml", "hosts.toml"}) {
        read_into(config, embedded_file(model_files(), name), name);
    }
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
    fill_in(typed.min_confidence, usual.min_confidence);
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
