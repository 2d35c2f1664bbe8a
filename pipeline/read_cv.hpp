// One CV, from parsed lines to a checked record and its trace.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "agent/loop.hpp"
#include "documents/parse.hpp"
#include "prompts/prompts.hpp"
#include "reader/explanation.hpp"
#include "record/record.hpp"
#include "record/submission.hpp"
#include "tools/enrichment/profile_source.hpp"
#include "tools/names.hpp"
#include "traces/trace.hpp"

namespace rolecall {

/// What follows from a CV's lines and its date alone. It is half of the work after parsing.
struct BuiltInPass {
    Outline outline;
    builtin::Explanation reading;
};

struct Cv {
    std::string id;  ///< SHA-256 of the file's bytes.
    std::string path;
    PartialDate as_of;
    ParseResult parsed;
    /// `render_page` for this file, off the calling thread. Unset where the file is not at hand.
    std::function<Task<std::optional<std::string>>(int page, int pixels)> page_image{};
    std::optional<BuiltInPass> built_in{};
};

/// Fills in `built_in`, which read_cv would otherwise work out on its own thread. Any thread may call it.
void read_ahead(Cv& cv);

/// A model's turn at a CV.
struct Assignment {
    std::unique_ptr<Reader> reader;
    std::string reader_id;  ///< The model's id.
    std::string reason;     ///< Why this route, for the trace.
};

/// Without an assignment, no one is left to try.
struct Routing {
    std::optional<Assignment> assignment{};
    std::string why_not_sent{};  ///< Set where no model may see the CV. The built-in reading then goes to review.
};

/// What a router may know.
struct RoutingFacts {
    const Cv& cv;
    const Document& document;
    const Submission& built_in_reading;       ///< Never shown to a model.
    std::span<const ToolDefinition> tools;    ///< Those on offer.
    std::span<const Ending> earlier_endings;  ///< Of the models that have tried this CV.
};

/// What a third reading will be shown.
struct DisputeFacts {
    std::size_t bytes = 0;
    const std::set<int>& pages;
};

/// Chooses the model for a CV, whether another tries when it did not end well, and who settles a dispute.
class Router {
public:
    virtual ~Router() = default;

    /// The reader that it makes writes to `trace`.
    virtual Routing assign(const RoutingFacts& facts, Trace& trace) = 0;
    virtual std::optional<Assignment> assign_third(const RoutingFacts& facts, const DisputeFacts& dispute,
                                                   Trace& trace) = 0;
};

struct ReadingContext {
    const Prompts& prompts;
    Names& names;
    Router* router = nullptr;                      ///< Null for the built-in reader alone.
    ProfileSource* profiles = nullptr;             ///< Null without enrichment.
    const Submission* built_in_reading = nullptr;  ///< In a replay, the one that was recorded.
    std::optional<double> min_confidence{};        ///< In place of the one that was fitted with the built-in reader.
    std::span<const CustomField> fields{};         ///< The team's own. The prompts must be `with_fields` of them.
};

/// Gives a record whatever is wrong with the CV. Throws only RunStopped.
Task<Record> read_cv(const Cv& cv, const ReadingContext& context, Trace& trace);

/// Whether a record failed, or fell short, for a reason that another run may not meet.
bool is_worth_retrying(const Record& record);

}  // namespace rolecall
