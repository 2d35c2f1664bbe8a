#include "agent/models/redacting_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/cited_lists.hpp"
#include "tools/toolbox.hpp"

namespace rolecall::claude {
namespace {

bool quotes_withheld(const json::value& quote) {
    const auto* text = quote.if_string();
    return text != nullptr &&
           (text->find("PERSONAL_") != json::string::npos || text->find("ADDRESS_") != json::string::npos);
}

/// A guess that a withheld line is the town, say, would store the whole address.
void blank_withheld(json::value& quotes) {
    if (!quotes.is_object()) {
        return;
    }
    for (auto& member : quotes.as_object()) {
        if (quotes_withheld(member.value())) {
            member.value() = "";
        }
    }
}

/// Nor can a model know that a withheld detail is a language, a licence or one of a team's own fields.
void drop_withheld_from_lists(json::value& submission) {
    for (const auto& list : submitted_lists()) {
        if (!json_at(submission, fmt::format("/{}", list.name)).is_array()) {
            continue;
        }
        json::array& entries = submission.at(list.name).as_array();
        const auto is_guess = [&](const json::value& entry) {
            return quotes_withheld(json_at(entry, fmt::format("/{}", list.parts.front().name)));
        };
        entries.erase(std::ranges::remove_if(entries, is_guess).begin(), entries.end());
        std::ranges::for_each(entries, blank_withheld);
    }
}

}  // namespace

Task<Reply> RedactingReader::next(Observation observation) {
    for (auto& result : observation.results) {
        result.text = pseudonyms_.mask(result.text);
    }
    observation.remark = pseudonyms_.mask(observation.remark);
    Reply reply = co_await model_->next(std::move(observation));
    for (auto& call : reply.calls) {
        if (call.name == submit_tool) {
            if (json_at(call.input, "/person").is_object()) {
                blank_withheld(call.input.at("person"));
            }
            drop_withheld_from_lists(call.input);
        }
        unmask_strings(call.input);
        if (call.name == submit_tool) {
            complete_person(call.input);
        }
    }
    reply.text = pseudonyms_.unmask(reply.text);
    reply.thinking = pseudonyms_.unmask(reply.thinking);
    co_return reply;
}

void RedactingReader::unmask_strings(json::value& value) const {
    if (auto* text = value.if_string()) {
        *text = pseudonyms_.unmask(*text);
    } else if (auto* array = value.if_array()) {
        for (auto& element : *array) {
            unmask_strings(element);
        }
    } else if (auto* object = value.if_object()) {
        for (auto& member : *object) {
            unmask_strings(member.value());
        }
    }
}

void RedactingReader::complete_person(json::value& submission) const {
    if (!json_at(submission, "/person").is_object() || json_at(submission, "/is_cv") != true) {
        return;
    }
    json::object& person = submission.at("person").as_object();
    for (const auto& [key, known] : {std::pair("name", &person_.name),
                                     {"email", &person_.email},
                                     {"phone", &person_.phone},
                                     {"location", &person_.location}}) {
        if (person[key].is_null() || person[key] == "") {
            person[key] = *known;
        }
    }
    if (array_at(submission, "/person/links").empty()) {
        person["links"] = json::array(person_.links.begin(), person_.links.end());
    }
}

}  // namespace rolecall::claude
