#include "pipeline/routing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "agent/models/redacting_reader.hpp"
#include "documents/plain_text.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {
namespace {

/// Work history comes early, and the API narrows its image limits past twenty.
constexpr std::size_t max_images = 8;

struct ModelChoice {
    const claude::Model* model;
    std::vector<int> pages_to_show;
    std::string reason;
};

/// Every page that was read by OCR, whose confidence does not show the text that it lost. The worst come first.
std::vector<int> doubtful_pages(const Document& document, const std::set<int>* among) {
    std::vector<int> pages;
    for (const bool reads_badly : {true, false}) {
        for (std::size_t index = 0; index < document.pages.size() && pages.size() < max_images; ++index) {
            const Page& page = document.pages[index];
            const int number = static_cast<int>(index) + 1;
            if (page.reads_badly == reads_badly && (page.ocr || page.reads_badly) &&
                (among == nullptr || among->contains(number))) {
                pages.push_back(number);
            }
        }
    }
    std::ranges::sort(pages);
    return pages;
}

/// Empty where a stronger model would fare no better.
std::string_view shortfall_of(Ending ending) {
    switch (ending) {
        case Ending::failed_checks:
        case Ending::no_record:
            return "failed its repair turn";
        case Ending::turn_limit:
            return "ran out of turns";
        case Ending::refused:
            return "refused";
        default:
            return {};
    }
}

ModelChoice route_to(const claude::Model& model, const Document& document, bool redact,
                     const std::set<int>* among = nullptr) {
    std::vector<int> pages = doubtful_pages(document, among);
    if (pages.empty()) {
        return {&model, {}, "the text is clean"};
    }
    if (redact || model.image_pixels == 0) {
        return {&model,
                {},
                fmt::format("the text is doubtful, but {}",
                            redact ? "--redact sends no images" : "this model is not known to take images")};
    }
    const std::string reason = fmt::format("the text of {} is doubtful, so images go with it",
                                           pages.size() == 1 ? "one page" : fmt::format("{} pages", pages.size()));
    return {&model, std::move(pages), reason};
}

/// Empty where no one is left to try.
std::optional<ModelChoice> choose_model(const RoutingPolicy& policy, const Document& document,
                                        std::span<const Ending> earlier_endings) {
    if (earlier_endings.empty()) {
        return route_to(policy.first, document, policy.redact);
    }
    const std::string_view shortfall = shortfall_of(earlier_endings.front());
    if (earlier_endings.size() > 1 || !policy.second || shortfall.empty()) {
        return std::nullopt;
    }
    ModelChoice route = route_to(*policy.second, document, policy.redact);
    route.reason = fmt::format("{} {}; {}", policy.first.id, shortfall, route.reason);
    return route;
}

/// The stronger model where there is one. Else the same model, in a conversation that knows nothing of its first.
const claude::Model& third_model(const RoutingPolicy& policy) {
    return policy.second ? *policy.second : policy.first;
}

std::size_t prompt_bytes(const Prompts& prompts, ReadingScope scope) {
    std::size_t bytes =
        (scope == ReadingScope::whole_cv ? prompts.system : prompts.third_reading).size() + prompts.opening.size();
    for (const auto& [name, tool] : prompts.tools) {
        if ((name == "submit_entries") == (scope == ReadingScope::third_reading)) {
            bytes += name.size() + tool.description.size() + json_text(tool.input_schema).size();
        }
    }
    return bytes;
}

claude::Workload workload_of(const Prompts& prompts, ReadingScope scope, std::size_t bytes, const ModelChoice& route) {
    return {prompt_bytes(prompts, scope), bytes, static_cast<int>(route.pages_to_show.size()),
            scope == ReadingScope::third_reading};
}

/// A little over what a third reading of a usual dispute holds before it starts, at a token for each byte.
Nanodollars third_reading_hold(const RoutingPolicy& policy, const Prompts& prompts) {
    const auto prompt = static_cast<std::int64_t>(prompt_bytes(prompts, ReadingScope::third_reading)) + 9000;
    claude::Tokens tokens{.output = 6500, .kept_in_us = true};
    (policy.delivery == claude::Delivery::batch ? tokens.cache_write_1h : tokens.cache_write_5m) = prompt;
    return cost_of(third_model(policy), tokens, policy.delivery).value_or(0);
}

}  // namespace

Cost usual_cost(const RoutingPolicy& policy, const Prompts& prompts, const Document& document) {
    // As bench/oracle.py finds it: three CVs in five have a third reading, of two fifths of their text up to this.
    constexpr std::size_t usual_excerpt_bytes = 1400;
    const std::size_t bytes = numbered_text(document).size();
    const std::set<int> first_page{1};
    const ModelChoice first = route_to(policy.first, document, policy.redact);
    const ModelChoice third = route_to(third_model(policy), document, policy.redact, &first_page);
    const Cost settling = usual_cost(
        *third.model,
        workload_of(prompts, ReadingScope::third_reading, std::min(usual_excerpt_bytes, 2 * bytes / 5), third),
        policy.delivery);
    return add_costs(
        usual_cost(policy.first, workload_of(prompts, ReadingScope::whole_cv, bytes, first), policy.delivery),
        3 * settling.value_or(0) / 5);
}

Routing ModelRouter::assign(const RoutingFacts& facts, Trace& trace) {
    const auto route = choose_model(*policy_, facts.document, facts.earlier_endings);
    if (!route) {
        return {};
    }
    const auto workload = workload_of(*prompts_, ReadingScope::whole_cv, numbered_text(facts.document).size(), *route);
    return routing_for(
        {*route->model, prompts_->system, prompts_->opening, facts.tools, policy_->effort, policy_->delivery},
        {facts.cv.id,
         workload,
         tool_costs_(facts.document),
         route->pages_to_show,
         {},
         third_reading_hold(*policy_, *prompts_)},
        route->reason, facts, trace);
}

std::optional<Assignment> ModelRouter::assign_third(const RoutingFacts& facts, const DisputeFacts& dispute,
                                                    Trace& trace) {
    const ModelChoice route = route_to(third_model(*policy_), facts.document, policy_->redact, &dispute.pages);
    // A few lines need little thought, and thinking would be most of the stronger model's bill.
    const std::string effort = policy_->effort.empty() ? "low" : policy_->effort;
    const auto workload = workload_of(*prompts_, ReadingScope::third_reading, dispute.bytes, route);
    return routing_for(
               {*route.model, prompts_->third_reading, prompts_->opening, facts.tools, effort, policy_->delivery, true},
               {facts.cv.id, workload, 0, route.pages_to_show},
               "the first reading lacks a second vote; " + route.reason, facts, trace)
        .assignment;
}

Routing ModelRouter::routing_for(const claude::RequestSettings& settings, claude::Subject subject, std::string reason,
                                 const RoutingFacts& facts, Trace& trace) {
    const CitedPerson& person = facts.built_in_reading.person;
    auto details =
        policy_->redact ? claude::find_personal_details(facts.document, person, facts.cv.path) : std::nullopt;
    if (policy_->redact && !details) {
        return {.why_not_sent = "--redact found no name to withhold, so nothing was sent to the model."};
    }
    subject.page_image = facts.cv.page_image;
    if (!subject.page_image && !std::exchange(subject.pages_to_show, {}).empty()) {
        reason += " (but the file is not at hand)";
    }
    std::unique_ptr<Reader> reader =
        std::make_unique<claude::ClaudeReader>(settings, std::move(subject), *transport_, *budget_, trace);
    if (details) {
        reader = std::make_unique<claude::RedactingReader>(std::move(reader), std::move(*details), person);
    }
    return {Assignment{std::move(reader), settings.model.id, std::move(reason)}};
}

}  // namespace rolecall
