#include "pipeline/jobs/read_job.hpp"

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "documents/plain_text.hpp"
#include "search/search.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {

EmbeddedFiles job_prompt_files();

namespace {

class JobTools final : public Tools {
public:
    explicit JobTools(const Document& job) : job_(&job) {
        const json::value tools = parse_json(embedded_file(job_prompt_files(), "tools.json")).value();
        for (const auto& tool : tools.as_array()) {
            definitions_.push_back(
                {string_at(tool, "/name"), string_at(tool, "/description"), tool.at("input_schema")});
        }
    }

    std::span<const ToolDefinition> definitions() const { return definitions_; }
    const std::string& final_tool() const override { return definitions_.back().name; }
    const search::Requirements& submitted() const { return submitted_; }

    Task<ToolResult> run(ToolCall call) override { co_return answer(call); }

private:
    ToolResult answer(ToolCall& call) {
        if (auto refusal = validate_call(call, definitions_)) {
            return std::move(*refusal);
        }
        if (call.name != final_tool()) {
            return {call.id, numbered_text(*job_)};
        }
        submitted_.clear();
        std::string faults;
        for (const auto& entry : array_at(call.input, "/requirements")) {
            submitted_.push_back({.kind = enum_named<search::RequirementKind>(string_at(entry, "/kind")).value(),
                                  .value = string_at(entry, "/value"),
                                  .required = json_at(entry, "/required") == true,
                                  .line = static_cast<int>(integer_at(entry, "/line"))});
            if (!search::is_grounded(submitted_.back(), *job_)) {
                faults += fmt::format("\n- Line {} does not give the {} \"{}\".", *submitted_.back().line,
                                      name_of(submitted_.back().kind), submitted_.back().value);
            }
        }
        return {call.id, faults.empty() ? "Accepted." : "Mend these or leave them out, and submit all again:" + faults,
                !faults.empty()};
    }

    const Document* job_;
    std::vector<ToolDefinition> definitions_;
    search::Requirements submitted_;
};

Task<> converse(Reader& reader, JobTools& tools, Trace& trace, LoopOutcome& outcome) {
    Cost spent = 0;
    outcome = co_await run_loop(reader, tools, trace, spent);
}

}  // namespace

search::Requirements read_job_with_model(const Document& job, Services& services, EventLoop& loop) {
    search::check_job_length(job);
    services.require_keys();
    const std::string system(embedded_file(job_prompt_files(), "system.md"));
    const std::string opening = "Read the job description, and submit its requirements.";
    JobTools tools(job);
    Trace trace;
    const auto reader = services.reader_for(system, opening, tools.definitions(), numbered_text(job).size(), trace);
    LoopOutcome outcome;
    std::exception_ptr failure;
    loop.spawn(converse(*reader, tools, trace, outcome), [&](const std::exception_ptr& error) {
        failure = error;
        services.close();
    });
    loop.run();
    if (failure) {
        std::rethrow_exception(failure);
    }
    if (outcome.ending != Ending::submitted) {
        throw Error(fmt::format(
            "the model gave no requirements that pass the checks ({}). Without --model, they are read offline.",
            name_of(outcome.ending)));
    }
    return search::completed(tools.submitted(), job);
}

}  // namespace rolecall
