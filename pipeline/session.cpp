#include "pipeline/session.hpp"

#include <utility>

#include "agent/scripted_reader.hpp"
#include "pipeline/run_flags.hpp"
#include "reader/explanation.hpp"
#include "reader/read.hpp"
#include "record/decision/decide.hpp"
#include "record/skill_use.hpp"
#include "record/submission_json.hpp"
#include "tools/enrichment/profile_json.hpp"

namespace rolecall {
namespace {

/// Below this, the built-in reader's agreement with a model is no vote, as it is more likely wrong than right.
constexpr double even_odds = 0.5;

Submission read_and_trace(const Cv& cv, const CvText& text, Trace& trace) {
    auto [submission, entries] = cv.built_in ? cv.built_in->reading : reading_to_trace(text.document(), text.outline());
    trace.add_with_next("choices", {{"entries", std::move(entries)}});
    return std::move(submission);
}

}  // namespace

builtin::Explanation reading_to_trace(const Document& document, const Outline& outline) {
    return builtin::explain(document, outline, 1);
}

CvSession::CvSession(const Cv& cv, const ReadingContext& context, Trace& trace)
    : min_confidence_(context.min_confidence),
      outline_(cv.built_in ? cv.built_in->outline : outline_of(std::get<Document>(cv.parsed), cv.as_of)),
      text_(std::get<Document>(cv.parsed), outline_),
      built_in_(context.built_in_reading ? *context.built_in_reading : read_and_trace(cv, text_, trace)),
      context_{cv.id, text_, cv.as_of, context.names, context.profiles, trace, context.fields},
      tools_(context.prompts, context_, ReadingScope::whole_cv),
      third_tools_(context.prompts, context_, ReadingScope::third_reading),
      reader_(built_in_reader) {}

Toolbox& CvSession::begin_reading(const std::string& reader, const std::string& reason) {
    context_.trace.add("attempt", {{"reader", reader}, {"reason", reason}});
    context_.is_built_in = reader == built_in_reader;
    current_reader_ = reader;
    reader_ = reading_ ? reader_ : reader;
    return tools_;
}

Toolbox& CvSession::begin_third_reading(const std::string& reader, const std::string& reason) {
    context_.trace.add("attempt", {{"reader", reader}, {"reason", reason}, {"third_reading", true}});
    current_reader_ = reader;
    context_.question = {excerpt_.value().text, [this](Submission third) {
                             return with_agreed_parts(std::move(third), dispute_, *evidence_);
                         }};
    return third_tools_;
}

void CvSession::end_reading(const LoopOutcome& outcome) {
    context_.trace.add("ending", {{"reader", current_reader_}, {"ending", name_of(outcome.ending)}});
    auto reading = std::exchange(context_.reading, std::nullopt);
    if (context_.question) {
        if (outcome.ending == Ending::submitted) {
            evidence().third = {current_reader_, std::move(reading).value(), outcome.pages_seen};
        }
    } else if (reading || !reading_) {
        // A paid reading with a fault is worth more to a reviewer than a second model's silence.
        reading_ = std::move(reading);
        reader_ = current_reader_;
        outcome_ = outcome;
    }
}

void CvSession::withhold(const std::string& reason) {
    why_not_sent_ = reason;
    context_.trace.add("not_sent", {{"reason", reason}});
}

CvEvidence& CvSession::evidence() {
    if (evidence_) {
        return *evidence_;
    }
    const bool has_reading = reading_.has_value();
    const bool is_by_model = reader_ != built_in_reader;
    // Replay needs it wherever it is not among the replies that a router hands back.
    if (is_by_model || !has_reading || !why_not_sent_.empty()) {
        context_.trace.add("second_opinion", {{"submission", to_json(built_in_)}});
    }
    // Without a model's, a reviewer is better served by the built-in reading than by an empty record.
    const LookUp unlinked = [](ReferenceKind, const std::string& name) { return Lookup{name}; };
    CvEvidence& evidence = evidence_.emplace(
        CvEvidence{text_,
                   has_reading && !is_by_model
                       ? std::move(*reading_)
                       : check_submission(built_in_, text_, context_.as_of, has_reading ? unlinked : context_.looker()),
                   min_confidence_.value_or(builtin::default_min_confidence()), min_confidence_.value_or(even_odds)});
    if (has_reading && is_by_model) {
        evidence.first = {reader_, std::move(*reading_), outcome_.pages_seen};
    }
    if (!why_not_sent_.empty()) {
        evidence.circumstances.push_back({FlagCode::not_sent, Severity::review, {}, why_not_sent_});
    }
    const Person& person = (evidence.first ? evidence.first->reading : evidence.built_in).record.person;
    for (const auto& flags : {ending_flags(outcome_, has_reading, is_by_model), document_flags(text_.document()),
                              lone_page_flags(text_.document(), person)}) {
        evidence.circumstances.insert(evidence.circumstances.end(), flags.begin(), flags.end());
    }
    return evidence;
}

const Excerpt* CvSession::dispute() {
    if (const CvEvidence& known = evidence(); known.first && is_worth_settling(known)) {
        dispute_ = dispute_in(known);
        if (!dispute_.empty()) {
            json::array person;
            for (const auto* field : dispute_.person) {
                person.emplace_back(field->name);
            }
            context_.trace.add_with_next(
                "dispute", {{"lines", json::array(dispute_.lines.begin(), dispute_.lines.end())}, {"person", person}});
            excerpt_ = excerpt_for(dispute_, known);
        }
    }
    return excerpt_ ? &*excerpt_ : nullptr;
}

Record CvSession::finish() {
    Record record = decide(evidence(), context_.looker());
    add_described_skills(record, context_.skills_in(descriptions_of(record)));
    for (const auto& field : context_.fields) {
        record.custom.emplace(field.name, CustomValue{field.type});
    }
    if (!context_.fields.empty() && !evidence().first) {
        record.flags.push_back({FlagCode::fields_not_read, Severity::note, std::nullopt,
                                "Only a model reads the config's [fields], so they are empty here."});
    }
    if (context_.enrichment) {
        enrich(record, *context_.enrichment);
    }
    return record;
}

void CvSession::enrich(Record& record, const ProfileReply& reply) {
    if (!reply.profile) {
        record.flags.push_back({FlagCode::no_profile, Severity::note, {}, reply.why_none});
        return;
    }
    reconcile(record, profile_from_json(*reply.profile));
    for (auto& role : record.roles) {
        if (role.origin == Origin::enrichment) {
            link_role(role, context_.looker());
        }
    }
}

}  // namespace rolecall
