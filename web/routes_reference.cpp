// Finding entries of the reference data, and curating the names that records hold.
#include <fmt/core.h>

#include <algorithm>

#include "pipeline/linking/curate.hpp"
#include "pipeline/review/desk.hpp"
#include "pipeline/review/typed_values.hpp"
#include "refdata/lookup_json.hpp"
#include "web/record_views.hpp"

namespace rolecall::web {
namespace {

constexpr int candidates_offered = 8;

constexpr std::array entry_details{
    std::pair{"domain", &refdata::Entry::domain}, std::pair{"country", &refdata::Entry::country},
    std::pair{"parent", &refdata::Entry::parent}, std::pair{"code", &refdata::Entry::code}};

ReferenceKind kind_asked(const Call& call) {
    return enum_named<ReferenceKind>(call.text("kind").value()).value();
}

Response find_candidates(const Call& call) {
    const auto typed = call.text("q").value_or("");
    return json_response(to_json(call.reference().search(kind_asked(call), typed, candidates_offered)));
}

json::array names_json(ReferenceKind kind, const std::vector<CountedName>& names) {
    json::array rows;
    for (const auto& name : names) {
        json::array candidates;
        for (const auto& candidate : name.candidates) {
            candidates.push_back(to_json(candidate));
        }
        json::object row{
            {"name", name.name}, {"records", name.records}, {"state", name_of(name.state)}, {"candidates", candidates}};
        if (kind != ReferenceKind::skills) {
            row["roles"] = name.mentions;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

template <auto list>
Response find_names(const Call& call) {
    const auto kind = kind_asked(call);
    const auto names =
        (call.names[kind].*list)(call.store(), call.reference(), call.number("limit"), call.text("q").value_or(""));
    json::object answer;
    answer[kind == ReferenceKind::organisations ? "employers" : name_of(kind)] = names_json(kind, names);
    return json_response(answer);
}

/// In the shape that `link_unmatched` takes.
json::object change_json(const CurationRule& rule) {
    json::object change{
        {"kind", name_of(rule.kind)}, {"action", name_of(rule.action)}, {"name", rule.name}, {"id", rule.entry.id}};
    if (rule.action == RuleAction::add) {
        for (const auto& [member, detail] : entry_details) {
            change[member] = rule.entry.*detail;
        }
        auto& aliases = change["aliases"].emplace_array();
        for (const auto& name : rule.entry.other_names) {
            aliases.emplace_back(name.text);
        }
    }
    return change;
}

json::object rule_json(const CurationRule& rule) {
    json::object object = change_json(rule);
    object["entry"] = rule.entry.name;
    object["author"] = rule.author;
    object["at"] = or_null(unless_empty(rule.at));
    object["idle"] = rule.is_idle;
    return object;
}

Response find_rules(const Call& call) {
    json::array rules;
    for (const auto& rule :
         call.reference().rules(kind_asked(call), call.text("q").value_or(""), call.number("limit"))) {
        rules.push_back(rule_json(rule));
    }
    return json_response(json::object{{"rules", std::move(rules)}});
}

RuleChange change_from(const json::value& link, const TypedValues& values, const std::string& author) {
    const auto action_at = [](const json::value& object) {
        return enum_named<RuleAction>(string_at(object, "/action")).value_or(RuleAction::link);
    };
    RuleChange change{.rule = {.kind = enum_named<ReferenceKind>(string_at(link, "/kind")).value_or(ReferenceKind{}),
                               .action = action_at(link),
                               .name = string_at(link, "/name"),
                               .entry = {.id = string_at(link, "/id")},
                               .author = author},
                      .removes = json_at(link, "/remove") == true};
    for (const auto& [member, detail] : entry_details) {
        change.rule.entry.*detail = values.text(member, string_at(link, std::string("/") + member)).value_or("");
    }
    for (const auto& alias : array_at(link, "/aliases")) {
        change.rule.entry.other_names.push_back({.text = string_at(alias, "")});
    }
    for (const auto& known : array_at(link, "/replaces")) {
        change.replaces.emplace_back(action_at(known), string_at(known, "/id"));
    }
    return change;
}

/// What is invalid is told first, as settling a conflict would not mend it.
HttpError curation_refusal(const CurationRefused& refused) {
    std::vector<Problem> problems;
    json::array conflicts;
    for (const auto& fault : refused.faults) {
        if (fault.conflict) {
            conflicts.push_back(json::object{{"link", fault.change}, {"rule", rule_json(*fault.conflict)}});
        } else {
            problems.push_back({fmt::format("/links/{}/{}", fault.change, fault.field), fault.message});
        }
    }
    return problems.empty() ? HttpError(409, "conflict", refused.what(), {{"conflicts", conflicts}})
                            : error_of(CorrectionRefused(problems, CorrectionFault::invalid));
}

json::array undoing(const CurationReport& report) {
    json::array changes;
    for (const auto& rule : report.made) {
        changes.emplace_back(change_json(rule)).as_object()["remove"] = true;
    }
    for (const auto& rule : report.removed) {
        if (!rule.is_idle) {
            changes.push_back(change_json(rule));
        }
    }
    return changes;
}

Response link_unmatched(const Call& call) {
    const auto author = reviewer_name(string_at(call.body, "/reviewer"));
    CurationRequest request;
    std::vector<Problem> problems;
    for (const auto& link : array_at(call.body, "/links")) {
        const TypedValues values(problems, fmt::format("/links/{}", request.changes.size()));
        request.changes.push_back(change_from(link, values, author));
    }
    if (!problems.empty()) {
        throw error_of(CorrectionRefused(problems, CorrectionFault::invalid));
    }
    try {
        const auto curated = curate_records(call.store(), call.reference(), call.names, request);
        return json_response(json::object{{"records", curated.records}, {"undo", undoing(curated.report)}});
    } catch (const CurationRefused& refused) {
        throw curation_refusal(refused);
    }
}

}  // namespace

Operations reference_operations() {
    return {{"find_candidates", find_candidates},
            {"find_unmatched", find_names<&NameIndex::unlinked>},
            {"find_linked", find_names<&NameIndex::linked>},
            {"find_rules", find_rules},
            {"link_unmatched", link_unmatched}};
}

}  // namespace rolecall::web
