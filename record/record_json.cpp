#include "record/record_json.hpp"

#include <cmath>
#include <stdexcept>

#include "base/described_json.hpp"
#include "record/degree.hpp"
#include "record/skill_use.hpp"

namespace rolecall {

BOOST_DESCRIBE_STRUCT(Link, (), (id, name, list, chosen_by, code))
BOOST_DESCRIBE_STRUCT(NearestOccupation, (), (id, name, code, score, list))
BOOST_DESCRIBE_STRUCT(Role, (),
                      (employer, employer_via, title, seniority, employment_type, location, start, end, is_current,
                       date_order_ambiguous, dates_written, description, raw, heading, evidence, organisation,
                       occupation, nearest_occupation, origin, employer_domain, enriched_fields, corrected_fields,
                       confidence))
BOOST_DESCRIBE_STRUCT(Person, (), (name, email, phone, location, links))
BOOST_DESCRIBE_STRUCT(Education, (), (institution, degree, level, field, start, end, lines, corrected_fields))
BOOST_DESCRIBE_STRUCT(Skill, (), (name, id, listed, also_written, roles, months, last_used, lines))
BOOST_DESCRIBE_STRUCT(Certification, (), (name, issuer, date, lines))
BOOST_DESCRIBE_STRUCT(Language, (), (name, code, level, lines))
BOOST_DESCRIBE_STRUCT(Source, (), (path, route, pages, external_id, external_ids))
BOOST_DESCRIBE_STRUCT(Record, (),
                      (id, source, status, confidence, flags, person, roles, education, skills, removed_skills,
                       certifications, languages, custom, experience, reference_version, run))

namespace {

PartialDate date_at(const json::value& value, std::string_view pointer) {
    const std::string text = string_at(value, pointer);
    const auto date = parse_iso_date(text);
    if (!date) {
        throw std::invalid_argument('"' + text + "\" is not a date: write YYYY, YYYY-MM or YYYY-MM-DD");
    }
    return *date;
}

int int_at(const json::value& value, std::string_view pointer) {
    return static_cast<int>(integer_at(value, pointer));
}

}  // namespace

void tag_invoke(json::value_from_tag /*tag*/, json::value& out, const PartialDate& date) {
    out = {{"value", iso_text(date)}, {"precision", name_of(precision_of(date))}};
}

PartialDate tag_invoke(json::value_to_tag<PartialDate> /*tag*/, const json::value& value) {
    return date_at(value, "/value");
}

void tag_invoke(json::value_from_tag /*tag*/, json::value& out, const Flag& flag) {
    out = {{"code", name_of(flag.code)},
           {"rule", rule_of(flag)},
           {"severity", name_of(flag.severity)},
           {"role", json::value_from(flag.role)},
           {"message", flag.message}};
}

Flag tag_invoke(json::value_to_tag<Flag> /*tag*/, const json::value& value) {
    const std::string code = string_at(value, "/code");
    const std::string rule = string_at(value, "/rule");
    return {flag_code_named(code).value(), from_json<Severity>(value.at("severity")),
            from_json<std::optional<int>>(json_at(value, "/role")), string_at(value, "/message"),
            rule == code ? "" : rule};
}

void tag_invoke(json::value_from_tag /*tag*/, json::value& out, const Evidence& evidence) {
    out = {{"line", evidence.line}, {"page", evidence.page}, {"box", nullptr}};
    if (const auto& box = evidence.box) {
        out.at("box") = {{"left", box->left}, {"top", box->top}, {"right", box->right}, {"bottom", box->bottom}};
    }
}

Evidence tag_invoke(json::value_to_tag<Evidence> /*tag*/, const json::value& value) {
    Evidence evidence{int_at(value, "/line"), int_at(value, "/page")};
    if (const auto& box = json_at(value, "/box"); box.is_object()) {
        evidence.box = {int_at(box, "/left"), int_at(box, "/top"), int_at(box, "/right"), int_at(box, "/bottom")};
    }
    return evidence;
}

void tag_invoke(json::value_from_tag /*tag*/, json::value& out, const Experience& experience) {
    json::array gaps;
    for (const auto& gap : experience.gaps) {
        gaps.push_back({{"from", iso_text(gap.from)}, {"to", iso_text(gap.to)}, {"months", gap.months}});
    }
    out = {{"months", experience.months},
           {"months_min", experience.months_min},
           {"months_max", experience.months_max},
           {"as_of", iso_text(experience.as_of)},
           {"gaps", gaps}};
}

Experience tag_invoke(json::value_to_tag<Experience> /*tag*/, const json::value& value) {
    Experience experience{int_at(value, "/months"), int_at(value, "/months_min"), int_at(value, "/months_max"),
                          date_at(value, "/as_of")};
    for (const auto& gap : array_at(value, "/gaps")) {
        experience.gaps.push_back({date_at(gap, "/from"), date_at(gap, "/to"), int_at(gap, "/months")});
    }
    return experience;
}

void tag_invoke(json::value_from_tag /*tag*/, json::value& out, const CustomValue& custom) {
    out = {{"type", name_of(custom.type)},
           {"value", std::visit([](const auto& value) { return json::value_from(value); }, custom.value)},
           {"quote", or_null(custom.quote)},
           {"lines", json::value_from(custom.lines)}};
}

decltype(CustomValue::value) custom_value_from_json(const json::value& value) {
    if (value.is_string()) {
        return string_at(value, "");
    }
    if (value.is_number()) {
        return value.to_number<double>();
    }
    if (value.is_bool()) {
        return value.get_bool();
    }
    if (value.is_array()) {
        return from_json<std::vector<std::string>>(value);
    }
    return {};
}

CustomValue tag_invoke(json::value_to_tag<CustomValue> /*tag*/, const json::value& value) {
    return {.type = from_json<FieldType>(value.at("type")),
            .value = custom_value_from_json(json_at(value, "/value")),
            .quote = from_json<Text>(json_at(value, "/quote")),
            .lines = from_json<std::vector<int>>(value.at("lines"))};
}

void tag_invoke(json::value_from_tag /*tag*/, json::value& out, const Run& run) {
    out = {{"trace_id", run.trace_id},
           {"reader", run.reader},
           {"prompt_version", run.prompt_version},
           {"cost_usd", cost_to_json(run.cost)}};
}

Run tag_invoke(json::value_to_tag<Run> /*tag*/, const json::value& value) {
    return {string_at(value, "/trace_id"), string_at(value, "/reader"), string_at(value, "/prompt_version"),
            cost_from_json(json_at(value, "/cost_usd"))};
}

json::value cost_to_json(Cost cost) {
    return cost ? json::value(in_dollars(*cost)) : json::value();
}

Cost cost_from_json(const json::value& value) {
    return value.is_number() ? Cost(std::llround(value.to_number<double>() * one_dollar)) : std::nullopt;
}

json::value to_json(const Record& record) {
    json::object out{{"schema_version", record_schema_version}};
    json::value members = json::value_from(record);
    for (auto& member : members.as_object()) {
        out.emplace(member.key(), std::move(member.value()));
    }
    return out;
}

json::value to_json(const Role& role) {
    return json::value_from(role);
}

json::value to_json(const Flag& flag) {
    return json::value_from(flag);
}

Record record_from_json(const json::value& value) {
    auto record = from_json<Record>(value);
    // Earlier releases stored the one id alone.
    if (Source& source = record.source; source.external_id && source.external_ids.empty()) {
        source.external_ids = {*source.external_id};
    }
    // Nor did they derive these.
    if (!value.as_object().contains("removed_skills")) {
        derive_skill_use(record);
        derive_degree_facts(record);
    }
    return record;
}

Role role_from_json(const json::value& value) {
    return from_json<Role>(value);
}

Person person_from_json(const json::value& value) {
    return from_json<Person>(value);
}

}  // namespace rolecall
