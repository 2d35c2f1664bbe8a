// One CV, for whoever drives its reading: open it, call tools, and finish with a decided record.
//
//     CvSession session(cv, context, trace);
//     Toolbox& tools = session.begin_reading(model, reason);      // once, or again if that reader fell short
//     ...                                                         // tools.run(call), until it has submitted
//     session.end_reading(outcome);
//     if (session.dispute()) { session.begin_third_reading(...); ...; session.end_reading(outcome); }
//     Record record = session.finish();
#pragma once

#include <optional>
#include <string>

#include "pipeline/read_cv.hpp"
#include "record/decision/excerpt.hpp"
#include "tools/context.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {

/// The built-in reading, with as many of its reasons as a trace keeps.
builtin::Explanation reading_to_trace(const Document& document, const Outline& outline);

class CvSession {
public:
    /// The CV must have been parsed into a document.
    CvSession(const Cv& cv, const ReadingContext& context, Trace& trace);
    CvSession(const CvSession&) = delete;
    CvSession& operator=(const CvSession&) = delete;

    /// Never shown to a model.
    const Submission& built_in_reading() const { return built_in_; }
    Toolbox& tools() { return tools_; }
    Toolbox& third_tools() { return third_tools_; }

    Toolbox& begin_reading(const std::string& reader, const std::string& reason);
    Toolbox& begin_third_reading(const std::string& reader, const std::string& reason);
    void end_reading(const LoopOutcome& outcome);

    /// No model may see this CV, so the built-in reading goes to review.
    void withhold(const std::string& reason);

    /// Ends the first reading. Null unless a third has something to settle.
    const Excerpt* dispute();

    /// Whose reading the record is built on.
    const std::string& reader() const { return reader_; }
    Cost enrichment_cost() const { return context_.enrichment ? context_.enrichment->cost : 0; }

    Record finish();

private:
    CvEvidence& evidence();
    void enrich(Record& record, const ProfileReply& reply);

    std::optional<double> min_confidence_;
    Outline outline_;
    CvText text_;
    Submission built_in_;
    ToolContext context_;
    Toolbox tools_;
    Toolbox third_tools_;
    std::string current_reader_;
    std::string reader_;
    std::optional<Reading> reading_;
    LoopOutcome outcome_;
    std::string why_not_sent_;
    std::optional<CvEvidence> evidence_;
    Dispute dispute_;
    std::optional<Excerpt> excerpt_;
};

}  // namespace rolecall
