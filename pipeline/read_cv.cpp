#include "pipeline/read_cv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "agent/scripted_reader.hpp"
#include "base/error.hpp"
#include "base/utc.hpp"
#include "base/version.hpp"
#include "base/waiting_room.hpp"
#include "documents/document_json.hpp"
#include "pipeline/run_flags.hpp"
#include "reader/read.hpp"
#include "record/checks/second_opinion.hpp"
#include "record/record_json.hpp"
#include "record/submission_json.hpp"
#include "tools/casefile.hpp"
#include "tools/enrichment/profile_json.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {
namespace {

void trace_start(const Cv& cv, const ReadingContext& context, Trace& trace) {
    trace.add_with_next("start", {{"format", trace_format_version},
                                  {"trace_id", trace.id()},
                                  {"record_id", cv.id},
                                  {"path", valid_utf8(cv.path)},
                                  {"unix_ms", unix_ms_now()},
                                  {"as_of", iso_text(cv.as_of)},
                                  {"program", program_version()},
                                  {"prompt_version", context.prompts.version},
                                  {"reference_version", context.names.version()},
                                  {"enrich", context.profiles != nullptr}});
    trace.add("document", {{"result", to_json(cv.parsed)}});
}

/// The readers' turns at one document, and what came of them.
class ReadingSession {
public:
    ReadingSession(const Cv& cv, const ReadingContext& context, Trace& trace)
        : cv_(cv),
          context_(context),
          document_(std::get<Document>(cv.parsed)),
          outline_(outline_of(document_, cv.as_of)),
          text_(document_, outline_),
          built_in_(context.built_in_reading ? *context.built_in_reading : builtin::read(document_, outline_)),
          casefile_{cv.id, text_, cv.as_of, context.names, context.profiles, trace},
          tools_(context.prompts, casefile_) {}

    /// Keeps the reader and the cost of `run` up to date, so that they hold even if this throws.
    Task<Record> read(Run& run) {
        const OnExit add_enrichment(
            [&] { run.cost = add_costs(run.cost, casefile_.enrichment ? casefile_.enrichment->cost : 0); });
        while (auto assignment = next_model()) {
            co_await attempt(*assignment, run);
        }
        if (endings_.empty()) {
            Assignment offline = built_in_assignment();
            co_await attempt(offline, run);
        }
        co_return conclude(run.reader);
    }

private:
    std::optional<Assignment> next_model() {
        if (context_.router == nullptr || (!endings_.empty() && endings_.back() == Ending::submitted)) {
            return std::nullopt;
        }
        Trace& trace = casefile_.trace;
        Routing routing = context_.router->assign({cv_, document_, built_in_, tools_.definitions(), endings_}, trace);
        why_not_sent_ = std::move(routing.why_not_sent);
        if (!why_not_sent_.empty()) {
            trace.add("not_sent", {{"reason", why_not_sent_}});
        }
        return std::move(routing.assignment);
    }

    Assignment built_in_assignment() const {
        return {std::make_unique<ScriptedReader>(turns_to_submit(built_in_, context_.profiles != nullptr)),
                std::string(built_in_reader),
                why_not_sent_.empty() ? "No model was asked for." : "The CV could not be sent."};
    }

    void trace_step(std::string_view type, std::string_view key, std::string_view value, std::string_view reader) {
        casefile_.trace.add(type, {{"reader", reader}, {key, value}});
    }

    Task<> attempt(Assignment& assignment, Run& run) {
        trace_step("attempt", "reason", assignment.reason, assignment.reader_id);
        casefile_.is_built_in = assignment.reader_id == built_in_reader;
        auto earlier_reading = std::exchange(casefile_.reading, std::nullopt);
        auto earlier_reader = std::exchange(run.reader, assignment.reader_id);
        const LoopOutcome outcome = co_await run_loop(*assignment.reader, tools_, casefile_.trace, run.cost);
        endings_.push_back(outcome.ending);
        trace_step("ending", "ending", name_of(outcome.ending), assignment.reader_id);
        // A paid reading with a fault is worth more to a reviewer than a second model's silence.
        if (earlier_reading && !casefile_.reading) {
            casefile_.reading = std::move(earlier_reading);
            run.reader = std::move(earlier_reader);
        } else {
            outcome_ = outcome;
        }
    }

    Reading check_built_in() { return check_submission(built_in_, text_, cv_.as_of, casefile_.looker()); }

    std::vector<Flag> second_opinion(const Reading& reading) {
        SecondOpinion opinion = compare_readings(reading, check_built_in(), text_);
        json::object fields;
        for (const auto& [field, count] : opinion.by_field) {
            fields[field] = {{"agreed", count.agreed}, {"differed", count.differed}};
        }
        casefile_.trace.add("agreement", {{"fields", fields}});
        return std::move(opinion.flags);
    }

    Record conclude(std::string_view reader) {
        const bool has_reading = casefile_.reading.has_value();
        const bool is_by_model = reader != built_in_reader;
        // Replay needs it wherever it is not among the replies that a router hands back.
        if (is_by_model || !has_reading || !why_not_sent_.empty()) {
            casefile_.trace.add("second_opinion", {{"submission", to_json(built_in_)}});
        }
        // A reviewer is better served by the built-in reading than by an empty record.
        const Reading reading = has_reading ? std::move(*casefile_.reading) : check_built_in();
        Record record = reading.record;
        const auto add = [&](const std::vector<Flag>& flags) {
            std::ranges::copy(flags, std::back_inserter(record.flags));
        };
        if (!why_not_sent_.empty()) {
            record.flags.push_back({FlagCode::not_sent, Severity::review, {}, why_not_sent_});
        }
        add(ending_flags(outcome_, has_reading, is_by_model));
        add(reading.findings.faults);
        add(reading.findings.oddities);
        if (record.confidence && *record.confidence < builtin::default_min_confidence()) {
            for (const auto& point : reading.submission.weak_points) {
                record.flags.push_back(flag_for(point, reading));
            }
        }
        add(document_flags(document_));
        add(lone_page_flags(document_, record.person));
        if (is_by_model && has_reading) {
            add(second_opinion(reading));
        }
        if (casefile_.enrichment) {
            enrich(record, *casefile_.enrichment);
        }
        return record;
    }

    void enrich(Record& record, const ProfileReply& reply) {
        if (!reply.profile) {
            record.flags.push_back({FlagCode::no_profile, Severity::note, {}, reply.why_none});
            return;
        }
        reconcile(record, profile_from_json(*reply.profile));
        for (auto& role : record.roles) {
            if (role.origin == Origin::enrichment) {
                link_role(role, casefile_.looker());
            }
        }
    }

    const Cv& cv_;
    const ReadingContext& context_;
    const Document& document_;
    Outline outline_;
    CvText text_;
    Submission built_in_;
    Casefile casefile_;
    Toolbox tools_;
    std::vector<Ending> endings_;
    LoopOutcome outcome_;
    std::string why_not_sent_;
};

Record failed_record(FlagCode code, const std::string& message) {
    return {.flags = {{code, Severity::failure, {}, valid_utf8(message)}}};
}

Source source_of(const Cv& cv) {
    const std::string route = std::visit([](const auto& parsed) { return parsed.route; }, cv.parsed);
    const auto* document = std::get_if<Document>(&cv.parsed);
    const bool has_pages = document != nullptr && !document->pages.empty();
    return {valid_utf8(cv.path), unless_empty(route),
            has_pages ? std::optional(static_cast<int>(document->pages.size())) : std::nullopt};
}

void trace_end(Trace& trace, std::string_view type, std::string_view key, json::value value) {
    trace.add(type, {{key, std::move(value)}});
}

}  // namespace

Task<Record> read_cv(const Cv& cv, const ReadingContext& context, Trace& trace) {
    trace_start(cv, context, trace);
    Run run{trace.id(), std::string(built_in_reader), context.prompts.version};
    Record record;
    try {
        if (const auto* failure = std::get_if<ParseFailure>(&cv.parsed)) {
            record = failed_record(flag_code_named(name_of(failure->fault)).value(), failure->message);
        } else {
            ReadingSession session(cv, context, trace);
            record = co_await session.read(run);
        }
    } catch (const RunStopped& stopped) {
        trace_end(trace, "stopped", "reason", stopped.what());
        throw;
    } catch (const std::exception& error) {
        record =
            failed_record(FlagCode::internal_error, fmt::format("rolecall met a fault of its own: {}.", error.what()));
    }
    record.id = cv.id;
    record.source = source_of(cv);
    record.experience.as_of = cv.as_of;
    record.reference_version = context.names.version();
    record.run = run;
    settle(record);
    trace_end(trace, "record", "record", to_json(record));
    co_return record;
}

bool is_worth_retrying(const Record& record) {
    return std::ranges::any_of(record.flags, [](const Flag& flag) {
        const auto fault = enum_named<ParseFault>(name_of(flag.code));
        return fault ? is_worth_retrying(*fault) : flag.code == FlagCode::internal_error;
    });
}

}  // namespace rolecall
