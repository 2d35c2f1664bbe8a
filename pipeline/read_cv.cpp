#include "pipeline/read_cv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "agent/scripted_reader.hpp"
#include "base/condition_variable.hpp"
#include "base/error.hpp"
#include "base/utc.hpp"
#include "base/version.hpp"
#include "documents/document_json.hpp"
#include "pipeline/session.hpp"
#include "record/record_json.hpp"
#include "tools/custom_schema.hpp"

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
                                  {"enrich", context.profiles != nullptr},
                                  {"min_confidence", or_null(context.min_confidence)},
                                  {"fields", fields_to_json(context.fields)}});
    trace.add("document", {{"result", to_json(cv.parsed)}});
}

Task<Ending> run_reader(CvSession& session, Toolbox& tools, Reader& reader, Run& run, Trace& trace) {
    const LoopOutcome outcome = co_await run_loop(reader, tools, trace, run.cost);
    session.end_reading(outcome);
    co_return outcome.ending;
}

/// Keeps the reader and the cost of `run` up to date, so that they hold even if this throws.
Task<Record> read_document(const Cv& cv, const ReadingContext& context, Run& run, Trace& trace) {
    CvSession session(cv, context, trace);
    const OnExit complete_run([&] {
        run.reader = session.reader();
        run.cost = add_costs(run.cost, session.enrichment_cost());
    });
    std::vector<Ending> endings;
    const auto facts_for = [&](const Toolbox& tools) {
        return RoutingFacts{cv, std::get<Document>(cv.parsed), session.built_in_reading(), tools.definitions(),
                            endings};
    };
    std::string why_offline = "No model was asked for.";
    while (context.router != nullptr && (endings.empty() || endings.back() != Ending::submitted)) {
        const Routing routing = context.router->assign(facts_for(session.tools()), trace);
        if (!routing.why_not_sent.empty()) {
            session.withhold(routing.why_not_sent);
            why_offline = "The CV could not be sent.";
        }
        if (!routing.assignment) {
            break;
        }
        Toolbox& tools = session.begin_reading(routing.assignment->reader_id, routing.assignment->reason);
        const Ending ending = co_await run_reader(session, tools, *routing.assignment->reader, run, trace);
        endings.push_back(ending);
    }
    if (endings.empty()) {
        ScriptedReader reader(turns_to_submit(session.built_in_reading(), context.profiles != nullptr));
        Toolbox& tools = session.begin_reading(std::string(built_in_reader), why_offline);
        co_await run_reader(session, tools, reader, run, trace);
    } else if (const Excerpt* excerpt = session.dispute()) {
        const DisputeFacts dispute{excerpt->text.size(), excerpt->pages};
        if (const auto third = context.router->assign_third(facts_for(session.third_tools()), dispute, trace)) {
            Toolbox& tools = session.begin_third_reading(third->reader_id, third->reason);
            co_await run_reader(session, tools, *third->reader, run, trace);
        }
    }
    co_return session.finish();
}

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

void read_ahead(Cv& cv) {
    if (const auto* document = std::get_if<Document>(&cv.parsed)) {
        try {
            Outline outline = outline_of(*document, cv.as_of);
            auto reading = reading_to_trace(*document, outline);
            cv.built_in = {std::move(outline), std::move(reading)};
        } catch (const std::exception&) {
            cv.built_in.reset();  // read_cv meets the same fault, and puts it on the record.
        }
    }
}

Task<Record> read_cv(const Cv& cv, const ReadingContext& context, Trace& trace) {
    trace_start(cv, context, trace);
    // Before any lookup: should an import land meanwhile, the record is stale.
    const std::string reference_version = context.names.version();
    Run run{trace.id(), std::string(built_in_reader), context.prompts.version};
    Record record;
    try {
        if (const auto* failure = std::get_if<ParseFailure>(&cv.parsed)) {
            record = failed_record(flag_code_named(name_of(failure->fault)).value(), failure->message);
        } else {
            record = co_await read_document(cv, context, run, trace);
        }
    } catch (const RunStopped& stopped) {
        trace_end(trace, "stopped", "reason", stopped.what());
        throw;
    } catch (const std::exception& error) {
        record =
            failed_record(FlagCode::internal_error, fmt::format("rolecall had an internal error: {}.", error.what()));
    }
    record.id = cv.id;
    record.source = source_of(cv);
    record.experience.as_of = cv.as_of;
    record.reference_version = reference_version;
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
