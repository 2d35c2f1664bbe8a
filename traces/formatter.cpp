#include "traces/formatter.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "record/cited_lists.hpp"
#include "record/record_json.hpp"
#include "traces/choices.hpp"

namespace rolecall {
namespace {

using Event = json::value;

void add_line(std::string& text, std::string_view line) {
    if (!trim(line).empty()) {
        text += text.empty() ? "" : "\n";
        text += trim(line);
    }
}

std::string or_dash(const std::string& text) {
    return text.empty() ? "-" : text;
}

std::string flags_text(const json::array& flags) {
    std::string text;
    for (const auto& flag : flags) {
        add_line(text, fmt::format("{} {}: {}", string_at(flag, "/severity"), string_at(flag, "/code"),
                                   string_at(flag, "/message")));
    }
    return text;
}

std::string submission_text(const json::value& input) {
    std::string text = "person: " + json_text(json_at(input, "/person"));
    for (const auto& role : array_at(input, "/roles")) {
        const std::string via = string_at(role, "/employer_via");
        add_line(text, fmt::format("lines {}-{}: {} at {}{}, {} to {}", integer_at(role, "/first_line"),
                                   integer_at(role, "/last_line"), or_dash(string_at(role, "/title")),
                                   or_dash(string_at(role, "/employer")), via.empty() ? "" : " via " + via,
                                   or_dash(string_at(role, "/start")), or_dash(string_at(role, "/end"))));
    }
    for (const auto& entry : array_at(input, "/not_roles")) {
        add_line(text,
                 fmt::format("line {}: not a role, but {}", integer_at(entry, "/line"), string_at(entry, "/kind")));
    }
    add_line(text, fmt::format("{} of education, {} skills", array_at(input, "/education").size(),
                               array_at(input, "/skills").size()));
    for (const auto& list : submitted_lists()) {
        for (const auto& entry : array_at(input, fmt::format("/{}", list.name))) {
            add_line(text, fmt::format("{}: {}", list.name, json_text(entry)));
        }
    }
    return text;
}

TraceStep start(const Event& event) {
    return {.headline = "Reading " + string_at(event, "/path"),
            .detail = fmt::format("as of {}; rolecall {}, prompts {}, reference data {}", string_at(event, "/as_of"),
                                  string_at(event, "/program"), string_at(event, "/prompt_version"),
                                  string_at(event, "/reference_version"))};
}

TraceStep choices(const Event& event) {
    return {.headline = "The built-in reader's choices", .detail = choices_text(array_at(event, "/entries"))};
}

TraceStep attempt(const Event& event) {
    return {.headline = (json_at(event, "/third_reading") == true ? "Third reading: " : "Reader: ") +
                        string_at(event, "/reader"),
            .detail = string_at(event, "/reason")};
}

TraceStep reply(const Event& event) {
    const std::string stop = string_at(event, "/stop");
    TraceStep step{.headline = stop == "complete" ? "Replied" : "Reply " + stop,
                   .went_wrong = stop != "complete" && stop != "paused"};
    const auto count = [&](std::string_view name) { return integer_at(event, fmt::format("/{}_tokens", name)); };
    if (count("input") + count("output") > 0) {
        step.headline += fmt::format(": {} tokens in, {} from the cache, {} to it, {} out", count("input"),
                                     count("cache_read"), count("cache_write"), count("output"));
    }
    for (const auto& [label, member] : {std::pair("thought", "/thinking"), std::pair("said", "/text")}) {
        const std::string words = string_at(event, member);
        add_line(step.detail, words.empty() ? "" : fmt::format("{}: {}", label, words));
    }
    // The built-in reader's replies say nothing and cost nothing.
    return step.headline == "Replied" && step.detail.empty() ? TraceStep() : step;
}

TraceStep tool_call(const Event& event) {
    const json::value& input = json_at(event, "/input");
    const bool is_submission = json_at(input, "/roles").is_array();
    const std::string detail = is_submission ? submission_text(input) : json_text(input);
    return {.headline = "Called " + string_at(event, "/name"), .detail = detail == "{}" ? "" : detail};
}

TraceStep tool_result(const Event& event) {
    const bool is_error = json_at(event, "/is_error") == true;
    return {.headline = string_at(event, "/name") + (is_error ? " refused" : " gave"),
            .detail = std::string(trim(string_at(event, "/text"))),
            .went_wrong = is_error};
}

TraceStep remark(const Event& event) {
    return {.headline = "Told, as it called no tool", .detail = string_at(event, "/text")};
}

TraceStep checks(const Event& event) {
    const json::array& faults = array_at(event, "/faults");
    const json::array& cv_flags = array_at(event, "/oddities");
    TraceStep step{.headline = fmt::format("Checks: {} to correct, {} for a person", faults.size(), cv_flags.size()),
                   .detail = flags_text(faults),
                   .went_wrong = !faults.empty()};
    add_line(step.detail, flags_text(cv_flags));
    add_line(step.detail, flags_text(array_at(event, "/unconfirmed")));
    return step;
}

TraceStep retry(const Event& event) {
    return {.headline = "Retried", .detail = string_at(event, "/reason"), .went_wrong = true};
}

TraceStep enrichment(const Event& event) {
    const auto jobs = array_at(event, "/profile/experience").size();
    return {
        .headline = "Looked up " + string_at(event, "/address"),
        .detail = json_at(event, "/profile").is_null() ? string_at(event, "/why_none") : fmt::format("{} jobs", jobs)};
}

TraceStep ending(const Event& event) {
    const std::string name = string_at(event, "/ending");
    return {.headline = "Ended: " + name, .went_wrong = name != "submitted"};
}

TraceStep dispute(const Event& event) {
    return {.headline = "Left for a third reading",
            .detail = fmt::format("lines {}, person {}", json_text(json_at(event, "/lines")),
                                  json_text(json_at(event, "/person")))};
}

TraceStep halted(const Event& event) {
    return {.headline = type_of(event) == "stopped" ? "The run stopped" : "Not sent to a model",
            .detail = string_at(event, "/reason"),
            .went_wrong = true};
}

TraceStep record(const Event& event) {
    const json::value& record = json_at(event, "/record");
    const std::string status = string_at(record, "/status");
    TraceStep step{
        .headline = fmt::format("Record {}, by route {}, {}", status, or_dash(string_at(record, "/source/route")),
                                cost_text(cost_from_json(json_at(record, "/run/cost_usd")))),
        .detail = string_at(record, "/person/name"),
        .went_wrong = status != "accepted"};
    for (const auto& role : array_at(record, "/roles")) {
        add_line(step.detail,
                 fmt::format("{} to {}: {} at {}", or_dash(string_at(role, "/start/value")),
                             json_at(role, "/is_current") == true ? "now" : or_dash(string_at(role, "/end/value")),
                             or_dash(string_at(role, "/title")), or_dash(string_at(role, "/employer"))));
    }
    add_line(step.detail, flags_text(array_at(record, "/flags")));
    return step;
}

const std::map<std::string, TraceStep (*)(const Event&), std::less<>> tellers{
    {"start", start},           {"choices", choices},         {"attempt", attempt}, {"reply", reply},
    {"tool_call", tool_call},   {"tool_result", tool_result}, {"remark", remark},   {"checks", checks},
    {"retry", retry},           {"ending", ending},           {"dispute", dispute}, {"record", record},
    {"enrichment", enrichment}, {"stopped", halted},          {"not_sent", halted},
};

}  // namespace

std::vector<TraceStep> format_trace(const TraceLog& log) {
    std::vector<TraceStep> steps;
    for (const auto& event : log.events) {
        const auto teller = tellers.find(type_of(event));
        TraceStep step = teller == tellers.end() ? TraceStep() : teller->second(event);
        if (step.headline.empty()) {
            continue;
        }
        step.type = teller->first;
        step.tool = string_at(event, "/name");
        step.turn = static_cast<int>(integer_at(event, "/turn"));
        step.ms = integer_at(event, "/ms");
        if (const auto* cost = event.as_object().if_contains("cost_usd")) {
            step.cost = cost_from_json(*cost);
        }
        steps.push_back(std::move(step));
    }
    if (log.record().is_null() && log.last("stopped").is_null()) {
        steps.push_back(
            {.type = "cut_off", .headline = "The trace is cut off here", .went_wrong = true, .ms = steps.back().ms});
    }
    return steps;
}

}  // namespace rolecall
