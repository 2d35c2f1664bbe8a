// The one CV that the tools may touch, and what they have found out about it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "record/checks/check.hpp"
#include "tools/enrichment/profile_source.hpp"
#include "tools/names.hpp"
#include "traces/trace.hpp"

namespace rolecall {

/// What a third reading is shown in place of the CV, and what makes its answer a whole submission.
struct Question {
    std::string excerpt;
    std::function<Submission(Submission)> make_whole;
};

struct ToolContext {
    std::string record_id;
    const CvText& cv;
    PartialDate as_of;
    Names& names;
    ProfileSource* profiles;
    Trace& trace;
    std::span<const CustomField> fields{};

    bool is_built_in = false;  ///< Whether the calls are the built-in reader's, whose input needs no validation.
    std::optional<Question> question{};
    std::map<std::pair<ReferenceKind, std::string>, Lookup> lookups{};
    std::optional<ProfileReply> enrichment{};
    std::optional<Reading> reading{};  ///< Of the latest submission that fitted its schema.

    /// Asks once for each name, and traces every answer that says something, so that replay needs no reference data.
    const Lookup& look_up(ReferenceKind kind, const std::string& name);

    /// Traced too.
    std::vector<NamedSkill> skills_in(std::string_view text);

    LookUp looker() {
        return [this](ReferenceKind kind, const std::string& name) { return look_up(kind, name); };
    }
};

}  // namespace rolecall
