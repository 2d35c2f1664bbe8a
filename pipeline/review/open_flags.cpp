#include "pipeline/review/open_flags.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "record/checks/plausibility.hpp"
#include "record/record_json.hpp"
#include "store/edits.hpp"

namespace rolecall {
namespace {

using FieldNames = std::vector<std::string>;

FieldNames date_fields() {
    return {"start", "end", "is_current"};
}

FieldNames fields_by_rule(std::string_view rule) {
    static const std::map<std::string_view, FieldNames> fields{{"unsure_title", {"title"}},
                                                               {"unsure_employer", {"employer"}},
                                                               {"unsure_agency", {"employer_via"}},
                                                               {"unsure_undated", date_fields()},
                                                               {"unsure_person", {"name"}}};
    const auto found = fields.find(rule);
    return found == fields.end() ? FieldNames() : found->second;
}

FieldNames fields_by_code(FlagCode code) {
    switch (code) {
        case FlagCode::dates_not_in_lines:
        case FlagCode::start_after_end:
        case FlagCode::future_date:
        case FlagCode::no_start:
        case FlagCode::unread_date:
            return date_fields();
        case FlagCode::no_name:
            return {"name"};
        case FlagCode::bad_email:
            return {"email"};
        case FlagCode::bad_phone:
            return {"phone"};
        default:
            return {};
    }
}

json::value doubted_part(const Flag& flag, const Record& record) {
    if (flag.role) {
        return to_json(record.roles.at(*flag.role));
    }
    const Person& person = record.person;
    return {{"name", or_null(person.name)}, {"email", or_null(person.email)}, {"phone", or_null(person.phone)}};
}

FieldNames fields_holding(const std::string& value, const Flag& flag, const Record& record) {
    const json::value part = doubted_part(flag, record);
    for (const std::string field : {"title", "employer", "employer_via", "name", "email", "phone"}) {
        if (string_at(part, '/' + field) == value) {
            return {field};
        }
    }
    return flag.role ? date_fields() : FieldNames();
}

bool is_cited(int line, const Record& record) {
    return std::ranges::any_of(
        record.roles, [&](const Role& role) { return std::ranges::count(role.evidence, line, &Evidence::line) > 0; });
}

/// Several roles may have their employer from one heading, and the flag is on the first of them only.
bool is_heading_mended(int line, const Record& record, const Record& earlier) {
    bool has_changed = false;
    for (std::size_t at = 0; at < earlier.roles.size(); ++at) {
        const Role& role = record.roles[at];
        if (std::ranges::count(earlier.roles[at].evidence, line, &Evidence::line) == 0) {
            continue;
        }
        if (role.employer != earlier.roles[at].employer) {
            has_changed = true;
        } else if (std::ranges::count(role.corrected_fields, "employer") == 0) {
            return false;
        }
    }
    return has_changed;
}

bool is_mended(const Flag& flag, const Record& record, const Record& earlier) {
    auto [fields, line, scanned] = subject_of(flag, earlier);
    const Record added{.roles = {record.roles.begin() + std::ssize(earlier.roles), record.roles.end()}};
    if (suspects_missed_role(flag) && is_cited(line, added)) {
        return true;
    }
    if (flag.rule == "unsure_employer" && is_cited(line, earlier)) {
        return is_heading_mended(line, record, earlier);
    }
    if (flag.role && fields.empty()) {
        fields = {"title", "employer", "employer_via", "start", "end", "is_current"};
    }
    if (!fields.empty()) {
        const json::value before = doubted_part(flag, earlier);
        const json::value after = doubted_part(flag, record);
        return std::ranges::any_of(fields, [&](const std::string& field) {
            return json_at(before, '/' + field) != json_at(after, '/' + field);
        });
    }
    const bool may_be_a_role = flag.code == FlagCode::entry_not_covered || flag.code == FlagCode::readers_disagree ||
                               flag.code == FlagCode::reader_doubt;
    return (flag.code == FlagCode::no_roles && !added.roles.empty()) ||
           (may_be_a_role && (is_cited(line, added) || (is_cited(line, record) && !is_cited(line, earlier))));
}

}  // namespace

bool suspects_missed_role(const Flag& flag) {
    return flag.rule == "unsure_not_role" || flag.rule == "unsure_line";
}

// Stored flags have only their messages to say which line and value they mean.
FlagSubject subject_of(const Flag& flag, const Record& record) {
    static const RE2 line(R"(\b[Ll]ines?:? (\d{1,6})\b)");
    static const RE2 named_field(R"(^The (?:CV gives the )?(name|email|phone|start|end)\b)");
    static const RE2 unsure(R"re(^OCR was unsure of "(.*)" on line)re");
    static const RE2 from_image(R"re(^"(.*)" is read from the page's image, where OCR has "(.*)" on line)re");
    FlagSubject subject{.fields = flag.rule.empty() ? fields_by_code(flag.code) : fields_by_rule(flag.rule)};
    RE2::PartialMatch(flag.message, line, &subject.line);
    std::string named;
    if (flag.code == FlagCode::shaky_ocr) {
        if (RE2::PartialMatch(flag.message, unsure, &subject.scanned)) {
            subject.fields = fields_holding(subject.scanned, flag, record);
        } else if (RE2::PartialMatch(flag.message, from_image, &named, &subject.scanned)) {
            subject.fields = fields_holding(named, flag, record);
        }
    } else if ((flag.code == FlagCode::enrichment_conflict || flag.rule == "person_differs") &&
               RE2::PartialMatch(flag.message, named_field, &named)) {
        subject.fields = {named};
    }
    return subject;
}

void drop_mended_flags(Record& record, const Record& earlier) {
    const auto still_odd = implausibilities(record);
    std::vector<Flag> kept;
    for (const auto& flag : record.flags) {
        if (flag.severity != Severity::review || has_like(still_odd, flag) || !is_mended(flag, record, earlier)) {
            kept.push_back(flag);
        }
    }
    record.flags = std::move(kept);
}

}  // namespace rolecall
