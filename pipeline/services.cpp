#include "pipeline/services.hpp"

#include <fmt/core.h>

#include "agent/models/batch_transport.hpp"
#include "agent/models/direct_transport.hpp"
#include "base/http/environment.hpp"
#include "base/text.hpp"
#include "documents/plain_text.hpp"
#include "pipeline/config.hpp"
#include "pipeline/routing.hpp"
#include "tools/custom_schema.hpp"
#include "tools/enrichment/profile_file.hpp"
#include "tools/enrichment/profile_json.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {
namespace {

/// At 3 s a reply, this stays under the lowest tier's 1,000 requests a minute.
constexpr int usual_concurrency = 32;
constexpr int usual_batch_size = 1000;
constexpr std::size_t usual_cv_bytes = 4000;

claude::Model model_named(const std::string& id, const Config& config, const claude::Host& host) {
    const auto known = config.models.find(id);
    return model_at(host, known != config.models.end() ? known->second : claude::Model{.id = valid_utf8(id)});
}

RoutingPolicy policy_for(const ServiceRequest& request, const Config& config, const claude::Host& host) {
    const bool is_routed = request.model == "claude";
    return {.first = model_named(is_routed ? config.first_model : *request.model, config, host),
            .second = is_routed && !config.second_model.empty()
                          ? std::optional(model_named(config.second_model, config, host))
                          : std::nullopt,
            .effort = config.effort,
            .delivery = request.batch_api ? claude::Delivery::batch : claude::Delivery::direct,
            .redact = request.redact};
}

void require_price(const claude::Model& model) {
    if (!model.prices) {
        throw Error(
            fmt::format("a budget cannot be kept without the prices of {0}. Give them in the workspace's "
                        "config.toml: [models.\"{0}\"] prices = {{ input = ..., output = ... }}",
                        model.id));
    }
}

Prompts own_prompts(const ServiceRequest& request) {
    if (!request.prompts_folder) {
        return built_in_prompts();
    }
    Prompts prompts = load_prompts(*request.prompts_folder);
    require_usable_schemas(prompts);
    refuse_unread_properties(prompts);
    return prompts;
}

void refuse_contradictions(const ServiceRequest& typed, const ServiceRequest& settled, const Config& config) {
    if (settled.model && trim(*settled.model).empty()) {
        throw Error(R"(--model takes "claude", a model's id or "built-in", not an empty name.)");
    }
    if (typed.batch_api && !settled.model && !config.offline) {
        throw Error("--batch-api sends CVs to a model, so it needs --model.");
    }
    if (settled.redact && settled.enrich) {
        throw Error(
            "--enrich sends each person's profile address, which --redact withholds. Leave one out, or use "
            "--enrich-from.");
    }
}

}  // namespace

struct Services::State {
    State(const ServiceRequest& typed, const Workspace& workspace)
        : config(read_config(workspace.config_file())),
          request(settle_request(typed, config)),
          was_overruled(config.offline && (typed.enrich || typed.model.value_or("built-in") != "built-in")),
          prompts(with_fields(own_prompts(request), config.fields)),
          budget(request.budget, halt),
          client(request.model || request.enrich ? http::proxy_from_environment() : std::nullopt, halt),
          batch_files(workspace) {
        refuse_contradictions(typed, request, config);
        if (request.enrich) {
            profiles = &provider.emplace(config.provider, workspace, client, budget, halt);
        }
        if (request.enrich_from && !request.profile_file) {
            request.profile_file = std::make_shared<ProfileFile>(*request.enrich_from, config.provider.min_likelihood);
        }
        if (request.profile_file) {
            profiles = &held_profiles.emplace(*request.profile_file, profiles);
        }
        if (request.model) {
            set_up_models();
        }
    }

    void set_up_models() {
        host = claude::make_host(config.hosts.at(config.host));
        if (request.batch_api && !host->settings.batches) {
            throw Error(fmt::format("{} has no Message Batches. Leave out --batch-api, and batch_api in config.toml.",
                                    host->title));
        }
        policy = policy_for(request, config, *host);
        if (request.budget) {
            require_price(policy->first);
            require_price(policy->second.value_or(policy->first));
        }
        api.emplace(*host, concurrency(), config.timeouts, client, halt);
        claude::Transport* transport = nullptr;
        if (request.batch_api) {
            transport = &batch_transport.emplace(*api, budget, batch_files, halt);
        } else {
            transport = &direct_transport.emplace(*api, budget, halt);
        }
        router.emplace(*policy, prompts, *transport, budget,
                       [this](const Document& document) { return enrichment_price(document); });
    }

    int concurrency() const {
        return request.concurrency.value_or(request.batch_api ? usual_batch_size : usual_concurrency);
    }

    Nanodollars enrichment_price(const Document& document) {
        const auto address = provider ? profile_address(numbered_text(document)) : std::nullopt;
        return !address || (request.profile_file && request.profile_file->find(*address))
                   ? 0
                   : provider->price_of(*address);
    }

    Cost model_price(const Document& document) const { return policy ? usual_cost(*policy, prompts, document) : 0; }

    Config config;
    ServiceRequest request;
    bool was_overruled;
    Prompts prompts;
    Halt halt;
    Budget budget;
    http::Client client;
    claude::BatchFiles batch_files;
    std::optional<PeopleDataLabs> provider;
    std::optional<HeldProfiles> held_profiles;
    ProfileSource* profiles = nullptr;
    std::optional<claude::Host> host;
    std::optional<RoutingPolicy> policy;
    std::optional<claude::Api> api;
    std::optional<claude::DirectTransport> direct_transport;
    std::optional<claude::BatchTransport> batch_transport;
    std::optional<ModelRouter> router;
};

Services::Services(const ServiceRequest& request, const Workspace& workspace)
    : state_(std::make_unique<State>(request, workspace)) {}

Services::~Services() = default;

const ServiceRequest& Services::request() const {
    return state_->request;
}

void Services::require_keys() const {
    if (const auto& host = state_->host; host && !host->credentials.is_set()) {
        throw Error(
            fmt::format("--model needs a key for {} in {} ({}). Without --model, the built-in reader works offline.",
                        host->title, host->credentials.origin, host->credential_hint));
    }
    if (state_->provider && !state_->provider->has_key()) {
        throw Error("--enrich needs a People Data Labs key in PDL_API_KEY.");
    }
}

const std::optional<std::string>& Services::model() const {
    return state_->request.model;
}

bool Services::enriches() const {
    return state_->profiles != nullptr;
}

std::string Services::enrichment() const {
    const std::string file = request().profile_file ? "file:" + request().profile_file->digest() : "";
    return std::string(trim(file + (state_->provider ? " pdl" : "")));
}

bool Services::missed_enrichment(const std::string& record_id) const {
    return state_->provider && state_->provider->has_missed(record_id);
}

std::optional<Nanodollars> Services::budget() const {
    return state_->request.budget;
}

ReadingContext Services::context(Names& names) {
    return {state_->prompts,      names,   state_->router ? &*state_->router : nullptr,
            state_->profiles,     nullptr, request().min_confidence,
            state_->config.fields};
}

std::unique_ptr<Reader> Services::reader_for(const std::string& system, const std::string& opening,
                                             std::span<const ToolDefinition> tools, std::size_t text_bytes,
                                             Trace& trace) {
    const RoutingPolicy& policy = state_->policy.value();
    const claude::RequestSettings settings{policy.first, system, opening, tools, policy.effort};
    claude::Subject subject{.record_id = trace.id(), .workload = {.cv_bytes = text_bytes}};
    // One conversation is not worth a batch's wait, whatever the config says.
    if (!state_->direct_transport) {
        state_->direct_transport.emplace(*state_->api, state_->budget, state_->halt);
    }
    return std::make_unique<claude::ClaudeReader>(settings, std::move(subject), *state_->direct_transport,
                                                  state_->budget, trace);
}

int Services::concurrency() const {
    return state_->concurrency();
}

Estimate Services::estimate(const Document& document) const {
    return {state_->model_price(document), state_->enrichment_price(document)};
}

Estimate Services::usual_estimate() const {
    const Document usual{.lines = {Line{.text = std::string(usual_cv_bytes, 'x')}}};
    return {state_->model_price(usual), state_->provider ? state_->provider->price() : 0};
}

Cost Services::spent() const {
    return state_->budget.spent();
}

Nanodollars Services::budget_used() const {
    return state_->budget.gone();
}

std::vector<std::string> Services::notices() const {
    std::vector<std::string> notices;
    if (state_->was_overruled) {
        notices.emplace_back("The workspace's config.toml says offline = true, so nothing was sent anywhere.");
    }
    if (!state_->config.fields.empty() && !model()) {
        notices.emplace_back("Only a model reads the [fields] of config.toml. Without --model, they are left empty.");
    }
    if (state_->provider && !state_->provider->why_ended().empty()) {
        notices.push_back(fmt::format("Enrichment ended early: {}.", state_->provider->why_ended()));
    }
    return notices;
}

void Services::gather_while(std::function<bool()> more_coming) {
    if (state_->batch_transport) {
        state_->batch_transport->more_coming = std::move(more_coming);
    }
}

void Services::done_with(const std::string& record_id) const {
    if (state_->request.model) {
        state_->batch_files.drop_results(record_id);
    }
}

void Services::stop(const std::string& reason) {
    state_->halt.stop(reason);
}

void Services::close() {
    state_->client.close_idle_connections();
}

}  // namespace rolecall
