#include "pipeline/batch/estimate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "pipeline/batch/batch.hpp"

namespace rolecall {
namespace {

constexpr std::size_t sample_size = 30;

struct Unparsed {
    const Input* input;
    std::string id;
};

void add(Estimate& sum, const Estimate& part) {
    sum = {add_costs(sum.model, part.model), add_costs(sum.enrichment, part.enrichment)};
}

Estimate price_by_sample(Batch& batch, const std::vector<Unparsed>& unparsed, const std::stop_token& stop) {
    ParseOptions parsing = batch.parse_options(std::nullopt);
    parsing.stop = stop;
    const std::size_t size = std::min(sample_size, unparsed.size());
    Estimate sum;
    for (std::size_t drawn = 0; drawn < size; ++drawn) {
        const auto& [input, id] = unparsed[drawn * unparsed.size() / size];
        add_estimate(sum, batch.services, batch.files.parse(input->place, id, parsing));
    }
    for (Cost* cost : {&sum.model, &sum.enrichment}) {
        if (*cost && size > 0) {
            **cost = **cost * static_cast<Nanodollars>(unparsed.size()) / static_cast<Nanodollars>(size);
        }
    }
    return sum;
}

BatchEstimate estimate(Batch& batch, std::span<const Input> inputs, const std::stop_token& stop) {
    BatchEstimate found{.notices = batch.services.notices()};
    std::unordered_set<std::string> seen;
    std::vector<Unparsed> unparsed;
    for (const auto& input : inputs) {
        if (stop.stop_requested()) {
            throw RunStopped("interrupted.");
        }
        const auto [id, failure, may_be_scan] = batch.files.identify(input);
        const auto earlier = batch.earlier(id);
        const bool is_left = !seen.insert(id).second || (batch.store.is_erased(id) && !batch.options.readmit);
        const Step step = is_left ? Step::keep : next_step(earlier, batch.ask, batch.as_of(input, earlier));
        if (step == Step::keep || step == Step::keep_stale) {
            ++found.kept;
            found.stale += step == Step::keep_stale ? 1 : 0;
            continue;
        }
        ++found.to_read;
        if (!batch.may_bill() || failure) {
            continue;
        }
        if (const auto text = batch.known_text(id, batch.parse_options(earlier))) {
            add_estimate(found.cost, batch.services, *text);
        } else {
            unparsed.push_back({&input, id});
        }
    }
    add(found.cost, price_by_sample(batch, unparsed, stop));
    return found;
}

/// A part whose price is unknown does not hide the other.
Nanodollars known_part(const Estimate& cost) {
    return cost.model.value_or(0) + cost.enrichment.value_or(0);
}

}  // namespace

void add_estimate(Estimate& sum, const Services& services, const ParseResult& parsed) {
    if (const auto* document = std::get_if<Document>(&parsed)) {
        add(sum, services.estimate(*document));
    }
}

BatchEstimate estimate_batch(const Workspace& workspace, std::span<const Input> inputs, const BatchOptions& options,
                             const std::stop_token& stop) {
    Batch batch(workspace, inputs, options);
    return estimate(batch, inputs, stop);
}

void require_budget_if_dear(Batch& batch, std::span<const Input> inputs, const std::stop_token& stop) {
    // A run that would stay below the line even with CVs ten times the usual length is not worth a pass.
    const auto usual = known_part(batch.services.usual_estimate()) * static_cast<Nanodollars>(inputs.size());
    if (batch.services.budget() || usual < dear / 10) {
        return;
    }
    const auto found = estimate(batch, inputs, stop);
    refuse_if_dear(found.cost, found.to_read);
}

void refuse_if_dear(const Estimate& estimated, std::size_t cvs) {
    if (const auto cost = known_part(estimated); cost > dear) {
        throw Error(fmt::format(
            "reading {} CVs is estimated at ${:.2f}, and a run above ${:.0f} needs a limit. Add --budget USD, or try "
            "--sample 100 first. Nothing was sent.",
            cvs, in_dollars(cost), in_dollars(dear)));
    }
}

}  // namespace rolecall
