#include "agent/models/claude_reader.hpp"

#include <algorithm>

namespace rolecall::claude {
namespace {

/// A4 at 150 dpi, where small print is still legible.
constexpr int page_pixels = 1754;

}  // namespace

ClaudeReader::ClaudeReader(const RequestSettings& settings, Subject subject, Transport& transport, Budget& budget,
                           Trace& trace)
    : model_(&settings.model),
      delivery_(settings.delivery),
      subject_(std::move(subject)),
      transport_(&transport),
      budget_(&budget),
      trace_(&trace),
      conversation_(settings, subject_.workload.cv_bytes),
      schemas_(settings.model.id + ' ' + settings.tools.back().name) {
    ++transport_->conversations;
}

ClaudeReader::~ClaudeReader() {
    --transport_->conversations;
    if (has_account_) {
        budget_->close_account(subject_.record_id);
    }
}

Task<Reply> ClaudeReader::next(Observation observation) {
    if (!has_account_) {
        co_await open_account();
    }
    const auto is_the_cv = [&](const ToolResult& result) { return result.call_id == parse_call_ && !result.is_error; };
    std::vector<PageImage> images;
    if (std::ranges::any_of(observation.results, is_the_cv)) {
        images = co_await render_pages();
    }
    conversation_.add(observation, images, parse_call_);
    const std::size_t pages_before = pages_seen_.size();
    std::ranges::transform(images, std::back_inserter(pages_seen_), &PageImage::page);
    images.clear();
    if (transport_->refused_schemas.contains(schemas_)) {
        conversation_.relax_schemas();
    }

    Answer answer = co_await ask();
    if (!answer.message && answer.verdict.blames_images && conversation_.withdraw_images()) {
        trace_->add("retry", {{"reason", answer.verdict.reason}, {"without_images", true}});
        pages_seen_.resize(pages_before);
        answer = co_await ask();
    }
    if (!answer.message && answer.verdict.may_blame_schema && conversation_.relax_schemas()) {
        trace_->add("retry", {{"reason", answer.verdict.reason}, {"without_strict", true}});
        answer = co_await ask();
        transport_->refused_schemas.insert(schemas_);
    }
    if (!answer.message) {
        co_return Reply{.stop = Stop::rejected, .text = answer.verdict.reason};
    }
    Reply reply = conversation_.take_reply(*answer.message);
    reply.usage.cost = answer.cost;
    reply.pages_seen = pages_seen_;
    const auto parse = std::ranges::find(reply.calls, "parse_document", &ToolCall::name);
    parse_call_ = parse != reply.calls.end() ? parse->id : "";
    co_return reply;
}

/// Enough for a usual conversation and then its largest request at the worst, so that it seldom waits once begun.
Task<> ClaudeReader::open_account() {
    constexpr std::size_t lookup_bytes = 4000;
    const Workload& workload = subject_.workload;
    const Cost needed = add_costs(usual_cost(*model_, workload, delivery_),
                                  conversation_.most_after(workload.cv_bytes + lookup_bytes, workload.images));
    co_await budget_->open_account(subject_.record_id, needed.value_or(0) + subject_.other_costs, subject_.headroom);
    has_account_ = true;
}

/// Once only, however often the model asks for the document.
Task<std::vector<PageImage>> ClaudeReader::render_pages() {
    const std::vector<int> pages = std::exchange(subject_.pages_to_show, {});
    const int pixels = std::min(page_pixels, model_->image_pixels);
    std::vector<PageImage> images;
    for (const int page : pages) {
        auto jpeg = co_await subject_.page_image(page, pixels);
        if (jpeg) {
            images.push_back({page, std::move(*jpeg)});
        }
    }
    co_return images;
}

Task<Answer> ClaudeReader::ask() {
    const Request request = conversation_.next_request();
    const Job job{*model_, subject_.record_id, request, *trace_};
    co_return co_await transport_->send(job);
}

}  // namespace rolecall::claude
