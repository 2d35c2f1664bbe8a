#include "pipeline/routing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "agent/models/redacting_reader.hpp"
#include "documents/plain_text.hpp"

namespace rolecall {
namespace {

/// Work history comes early, and the API narrows its image limits past twenty.
constexpr std::size_t max_images = 8;

struct Route {
    const claude::Model* model;
    std::vector<int> pages_to_show;
    std::string reason;
};

/// Every page that was read by OCR, whose confidence does not show the text that it lost. The worst come first.
std::vector<int> doubtful_pages(const Document& document) {
    std::vector<int> pages;
    for (const bool reads_badly : {true, false}) {
        for (std::size_t index = 0; index < document.pages.size() && pages.size() < max_images; ++index) {
            const Page& page = document.pages[index];
            if (page.reads_badly == reads_badly && (page.ocr || page.reads_badly)) {
                pages.push_back(static_cast<int>(index) + 1);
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

Route route_to(const claude::Model& model, const Document& document, bool redact) {
    std::vector<int> pages = doubtful_pages(document);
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
std::optional<Route> choose_route(const RoutingPolicy& policy, const Document& document,
                                  std::span<const Ending> earlier_endings) {
    if (earlier_endings.empty()) {
        return route_to(policy.first, document, policy.redact);
    }
    const std::string_view shortfall = shortfall_of(earlier_endings.front());
    if (earlier_endings.size() > 1 || !policy.second || shortfall.empty()) {
        return std::nullopt;
    }
    Route route = route_to(*policy.second, document, policy.redact);
    route.reason = fmt::format("{} {}; {}", policy.first.id, shortfall, route.reason);
    return route;
}

claude::Workload workload_of(const Prompts& prompts, const Document& document, const Route& route) {
    std::size_t briefing = prompts.system.size() + prompts.opening.size();
    for (const auto& [name, tool] : prompts.tools) {
        briefing += name.size() + tool.description.size() + json_text(tool.input_schema).size();
    }
    return {briefing, numbered_text(document).size(), static_cast<int>(route.pages_to_show.size())};
}

}  // namespace

Cost usual_cost(const RoutingPolicy& policy, const Prompts& prompts, const Document& document) {
    const Route route = route_to(policy.first, document, policy.redact);
    return usual_cost(policy.first, workload_of(prompts, document, route), policy.delivery);
}

Routing ModelRouter::assign(const RoutingFacts& facts, Trace& trace) {
    auto route = choose_route(*policy_, facts.document, facts.earlier_endings);
    if (!route) {
        return {};
    }
    const CitedPerson& person = facts.built_in_reading.person;
    auto details =
        policy_->redact ? claude::find_personal_details(facts.document, person, facts.cv.path) : std::nullopt;
    if (policy_->redact && !details) {
        return {.why_not_sent = "--redact found no name to withhold, so nothing was sent to the model."};
    }
    if (!facts.cv.page_image && !std::exchange(route->pages_to_show, {}).empty()) {
        route->reason += " (but the file is not at hand)";
    }
    const claude::Briefing briefing{*route->model, *prompts_, facts.tools, policy_->effort, policy_->delivery};
    claude::Subject subject{facts.cv.id, workload_of(*prompts_, facts.document, *route), tool_costs_(facts.document),
                            route->pages_to_show, facts.cv.page_image};
    std::unique_ptr<Reader> reader =
        std::make_unique<claude::ClaudeReader>(briefing, std::move(subject), *courier_, *budget_, trace);
    if (details) {
        reader = std::make_unique<claude::RedactingReader>(std::move(reader), std::move(*details), person);
    }
    return {Assignment{std::move(reader), route->model->id, route->reason}};
}

}  // namespace rolecall
