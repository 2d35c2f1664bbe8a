// A model's reply, and whatever it submits, against a small CV.
#include "agent/models/messages/message.hpp"
#include "agent/outermost_object.hpp"
#include "fuzz/target.hpp"
#include "prompts/prompts.hpp"
#include "record/decision/decide.hpp"
#include "record/decision/excerpt.hpp"
#include "record/record_json.hpp"
#include "record/submission_json.hpp"
#include "support/typed_document.hpp"
#include "tools/schema.hpp"

namespace rolecall::fuzz {
namespace {

void submit(const json::value& input) {
    static constexpr PartialDate today{2026, 12, 31};
    static const Document document = test::typed_document(
        "Zoë Lee\nz@example.com\nExperience\n“Elm” – Hotel\t2015 - 2021\nCook\tMay 2019 - 2021\n• Menus\nPorter\t2015 "
        "–\nSkills\nC++");
    static const Outline outline = outline_of(document, today);
    static const CvText cv(document, outline);
    const json::value& schema = built_in_prompts().tools.at("submit_record").input_schema;
    const json::value fitted = fitted_to(schema, input);
    if (!schema_faults(schema, fitted).empty()) {
        return;
    }
    Submission submission;
    try {
        submission = submission_from_json(fitted);
    } catch (const std::exception&) {
        return;
    }
    const LookUp nothing = [](ReferenceKind, const std::string& name) { return Lookup{name}; };
    // As a first reading against an empty one, and then as the third that is to settle it.
    CvEvidence evidence{cv, check_submission({}, cv, today, nothing)};
    evidence.first = {"first", check_submission(submission, cv, today, nothing)};
    require_sound(to_json(decide(evidence, nothing)));
    const Dispute dispute = dispute_in(evidence);
    excerpt_for(dispute, evidence);
    evidence.third = {"third", check_submission(with_agreed_parts(submission, dispute, evidence), cv, today, nothing)};
    Record record = decide(evidence, nothing);
    settle(record);
    require_sound(to_json(record));
}

const Target reply_target([](std::string_view bytes) {
    if (const auto object = outermost_object(bytes)) {
        submit(*object);
    }
    if (claude::is_message(bytes)) {
        const Reply reply = claude::read_message(parse_json(bytes).value()).reply;
        for (const auto& call : reply.calls) {
            submit(call.input);
        }
    }
});

}  // namespace
}  // namespace rolecall::fuzz
