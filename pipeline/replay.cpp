#include "pipeline/replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <map>

#include "agent/scripted_reader.hpp"
#include "agent/turn_events.hpp"
#include "base/error.hpp"
#include "documents/document_json.hpp"
#include "record/record_json.hpp"
#include "record/submission_json.hpp"
#include "refdata/lookup_json.hpp"
#include "tools/custom_schema.hpp"

namespace rolecall {
namespace {

/// Plays every part that the outside world had in a run.
class Recording final : public Names, public Router, public ProfileSource {
public:
    explicit Recording(const TraceLog& log) : log_(&log), next_(log.events.begin()) {
        for (const auto& event : log.events) {
            if (type_of(event) == "lookup") {
                Lookup lookup = lookup_from_json(json_at(event, "/result"));
                const std::pair key{string_at(event, "/kind"), lookup.query};
                lookups_.emplace(key, std::move(lookup));
            }
        }
    }

    Lookup lookup(ReferenceKind kind, std::string_view query) override {
        const auto found = lookups_.find({std::string(name_of(kind)), std::string(query)});
        return found == lookups_.end() ? Lookup() : found->second;
    }

    std::vector<NamedSkill> skills_in(std::string_view /*text*/) override {
        std::vector<NamedSkill> skills;
        if (const auto* ids = json_at(log_->last("skill_names"), "/ids").if_object()) {
            for (const auto& member : *ids) {
                skills.push_back({std::string(member.key()), string_at(member.value(), "")});
            }
        }
        return skills;
    }

    std::string version() override { return string_at(log_->start(), "/reference_version"); }

    Routing assign(const RoutingFacts& /*facts*/, Trace& /*trace*/) override {
        if (const auto& refusal = log_->last("not_sent"); !refusal.is_null()) {
            return {.why_not_sent = string_at(refusal, "/reason")};
        }
        return {next_attempt(false)};
    }

    std::optional<Assignment> assign_third(const RoutingFacts& /*facts*/, const DisputeFacts& /*dispute*/,
                                           Trace& /*trace*/) override {
        return next_attempt(true);
    }

    Task<ProfileReply> fetch(std::string /*address*/, std::string /*record_id*/) override {
        const json::value& event = log_->last("enrichment");
        ProfileReply reply;
        if (!json_at(event, "/profile").is_null()) {
            reply.profile = json_at(event, "/profile");
        }
        reply.why_none = string_at(event, "/why_none");
        reply.cost = cost_from_json(json_at(event, "/cost_usd"));
        co_return reply;
    }

private:
    std::optional<Assignment> next_attempt(bool is_third) {
        const auto is_attempt = [](const json::value& event) { return type_of(event) == "attempt"; };
        const auto attempt = std::find_if(next_, log_->events.end(), [&](const json::value& event) {
            return is_attempt(event) && (json_at(event, "/third_reading") == true) == is_third;
        });
        if (attempt == log_->events.end()) {
            return std::nullopt;
        }
        next_ = std::find_if(attempt + 1, log_->events.end(), is_attempt);
        return Assignment{std::make_unique<ScriptedReader>(replies_in({attempt, next_})),
                          string_at(*attempt, "/reader"), string_at(*attempt, "/reason")};
    }

    const TraceLog* log_;
    std::vector<json::value>::const_iterator next_;
    std::map<std::pair<std::string, std::string>, Lookup> lookups_;
};

Record run_to_end(Task<Record> task) {
    boost::asio::io_context io(1);
    Record record;
    boost::asio::co_spawn(io, std::move(task), [&](const std::exception_ptr& error, Record result) {
        if (error) {
            std::rethrow_exception(error);
        }
        record = std::move(result);
    });
    io.run();
    return record;
}

/// Retries are the service's doing, and the opening step names versions that are meant to differ.
std::vector<TraceStep> replayable_steps(const TraceLog& log) {
    auto steps = format_trace(log);
    std::erase_if(steps, [](const TraceStep& step) {
        return step.type == "retry" || step.type == "start" || step.type == "choices";
    });
    return steps;
}

/// A field that was added to the record since the run is no difference.
void drop_later_members(json::value& today, const json::value& recorded) {
    if (today.is_object() && recorded.is_object()) {
        json::object kept;
        for (auto& member : today.get_object()) {
            if (const auto* then = recorded.get_object().if_contains(member.key())) {
                drop_later_members(member.value(), *then);
                kept[member.key()] = std::move(member.value());
            }
        }
        today = std::move(kept);
    } else if (today.is_array() && recorded.is_array()) {
        for (std::size_t i = 0; i < std::min(today.get_array().size(), recorded.get_array().size()); ++i) {
            drop_later_members(today.get_array()[i], recorded.get_array()[i]);
        }
    }
}

template <class Read>
auto read_part(const TraceLog& log, std::string_view part, Read read) {
    try {
        return read();
    } catch (const std::exception&) {
        throw Error(fmt::format("The {} of trace {} is missing or damaged, so it cannot be replayed.", part, log.id()));
    }
}

}  // namespace

Cv recorded_cv(const TraceLog& log) {
    // The id names files in the workspace, and a trace may come from anywhere.
    const std::string id = string_at(log.start(), "/record_id");
    if (id.size() != 64 || id.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw Error(fmt::format("The record id of trace {} is no SHA-256, so it cannot be replayed.", log.id()));
    }
    return read_part(log, "text", [&] {
        return Cv{id, string_at(log.start(), "/path"), parse_iso_date(string_at(log.start(), "/as_of")).value(),
                  parse_result_from_json(json_at(log.last("document"), "/result"))};
    });
}

Replay replay(const TraceLog& log) {
    if (log.record().is_null()) {
        return {};
    }
    const Cv cv = recorded_cv(log);
    const Submission second_opinion = read_part(log, "second opinion", [&] {
        const json::value& submission = json_at(log.last("second_opinion"), "/submission");
        return submission.is_null() ? Submission() : submission_from_json(submission);
    });
    Recording recording(log);
    const bool enriched = json_at(log.start(), "/enrich") == true;
    const json::value& threshold = json_at(log.start(), "/min_confidence");
    const auto fields = read_part(log, "start", [&] { return fields_from_json(array_at(log.start(), "/fields")); });
    const Prompts prompts = with_fields(built_in_prompts(), fields);
    const ReadingContext context{
        prompts,         recording,
        &recording,      enriched ? &recording : nullptr,
        &second_opinion, threshold.is_number() ? std::optional(threshold.to_number<double>()) : std::nullopt,
        fields};

    Trace trace;
    json::value recorded = read_part(log, "record", [&] { return to_json(record_from_json(log.record())); });
    json::value today = to_json(run_to_end(read_cv(cv, context, trace)));
    drop_later_members(recorded, log.record());
    drop_later_members(today, log.record());
    Replay result{true, record_differences(recorded, today)};
    if (!result.differences.empty()) {
        const auto pairs = pair_steps(replayable_steps(log), replayable_steps({trace.kept_events()}));
        if (const auto first = std::ranges::find_if_not(pairs, &StepPair::is_same); first != pairs.end()) {
            result.first_divergence = *first;
        }
    }
    return result;
}

}  // namespace rolecall
