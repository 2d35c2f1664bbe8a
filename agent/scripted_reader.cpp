#include "agent/scripted_reader.hpp"

#include <algorithm>

#include "record/submission_json.hpp"
#include "tools/enrichment/profile_json.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {
namespace {

json::array each_once(const std::vector<CitedRole>& roles, std::string CitedRole::* name) {
    json::array names;
    for (const auto& role : roles) {
        const json::value value(role.*name);
        if (!(role.*name).empty() && std::ranges::find(names, value) == names.end()) {
            names.push_back(value);
        }
    }
    return names;
}

}  // namespace

Task<Reply> ScriptedReader::next(Observation /*observation*/) {
    // Past its last reply it has nothing to add, and the loop ends as for any reader that will not mend its record.
    Reply reply = turn_ < replies_.size() ? std::move(replies_[turn_++]) : Reply();
    co_return reply;
}

std::vector<Reply> turns_to_submit(const Submission& submission, bool with_enrichment) {
    std::vector<Reply> turns(3);
    turns[0].calls.push_back({"parse", "parse_document", json::object()});
    turns[1].calls.push_back({"organisations", "lookup_organisation",
                              json::object{{"names", each_once(submission.roles, &CitedRole::employer)}}});
    turns[1].calls.push_back(
        {"titles", "lookup_title", json::object{{"titles", each_once(submission.roles, &CitedRole::title)}}});
    const auto& links = submission.person.links;
    const auto profile =
        std::ranges::find_if(links, [](const std::string& link) { return profile_address(link).has_value(); });
    if (with_enrichment && profile != links.end()) {
        turns[1].calls.push_back({"profile", "fetch_enrichment", json::object{{"profile_url", *profile}}});
    }
    turns[2].calls.push_back({"submit", std::string(submit_tool), to_json(submission)});
    return turns;
}

}  // namespace rolecall
