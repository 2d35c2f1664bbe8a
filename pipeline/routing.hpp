// Which model reads a CV, what it is shown, and who tries next.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "agent/models/claude_reader.hpp"
#include "pipeline/read_cv.hpp"

namespace rolecall {

struct RoutingPolicy {
    claude::Model first;
    std::optional<claude::Model> second{};
    std::string effort{};
    claude::Delivery delivery = claude::Delivery::direct;
    bool redact = false;
};

/// An estimate for three turns on the first model, and a third reading as often as one is usual.
Cost usual_cost(const RoutingPolicy& policy, const Prompts& prompts, const Document& document);

class ModelRouter final : public Router {
public:
    /// `tool_costs` gives what a CV's tools may spend, which the budget sets aside with the model's share.
    ModelRouter(const RoutingPolicy& policy, const Prompts& prompts, claude::Transport& transport, Budget& budget,
                std::function<Nanodollars(const Document&)> tool_costs)
        : policy_(&policy),
          prompts_(&prompts),
          transport_(&transport),
          budget_(&budget),
          tool_costs_(std::move(tool_costs)) {}

    Routing assign(const RoutingFacts& facts, Trace& trace) override;
    std::optional<Assignment> assign_third(const RoutingFacts& facts, const DisputeFacts& dispute,
                                           Trace& trace) override;

private:
    Routing routing_for(const claude::RequestSettings& settings, claude::Subject subject, std::string reason,
                        const RoutingFacts& facts, Trace& trace);

    const RoutingPolicy* policy_;
    const Prompts* prompts_;
    claude::Transport* transport_;
    Budget* budget_;
    std::function<Nanodollars(const Document&)> tool_costs_;
};

}  // namespace rolecall
