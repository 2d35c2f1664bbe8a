#include "store/exports/json_resume.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <initializer_list>
#include <utility>

namespace rolecall::exports {
namespace {

using Names = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// The values at these pointers, under these names.
json::object picked(const json::value& from, Names names) {
    json::object out;
    for (const auto& [name, pointer] : names) {
        if (const auto& value = json_at(from, pointer); !value.is_null()) {
            out.emplace(name, value);
        }
    }
    return out;
}

json::object without(json::object members, std::initializer_list<std::string_view> names) {
    for (const auto name : names) {
        members.stable_erase(name);
    }
    return members;
}

void add_dates(json::object& out, const json::value& from) {
    for (const auto& date :
         picked(from, {{"startDate", "/start/value"}, {"endDate", "/end/value"}, {"date", "/date/value"}})) {
        // The schema knows these two millennia alone, and a record that awaits review may hold any year.
        if (const auto& text = date.value().as_string(); text.starts_with('1') || text.starts_with('2')) {
            out.emplace(date.key(), text);
        }
    }
}

/// CVs write "linkedin.com/in/zoë", and the schema wants a scheme and ASCII. Empty for what is no web address.
std::string uri_of(const std::string& link) {
    static const RE2 address(R"((?i)(https?://)?([\pL\pN.-]+\.[\pL\pN-]+(?::\d+)?(?:[/?][^#]*)?)(?s)(#[^#]*)?)");
    static const RE2 allowed(R"([\w.~:/?#@!$&'()*+,;=-]|%[[:xdigit:]]{2})", RE2::Latin1);
    std::string scheme;
    if (!RE2::FullMatch(link, address, &scheme)) {
        return {};
    }
    std::string uri = scheme.empty() ? "https://" : "";
    for (re2::StringPiece rest(link); !rest.empty();) {
        if (const char* start = rest.data(); RE2::Consume(&rest, allowed)) {
            uri.append(start, rest.data());
        } else {
            uri += fmt::format("%{:02X}", static_cast<unsigned char>(rest[0]));
            rest.remove_prefix(1);
        }
    }
    return uri;
}

json::object basics_of(const json::value& person) {
    static const RE2 ascii_address(
        R"([\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*@(?:[[:alnum:]](?:[[:alnum:]-]{0,61}[[:alnum:]])?\.)+)"
        R"([[:alnum:]](?:[[:alnum:]-]{0,61}[[:alnum:]])?)");
    json::object basics = picked(person, {{"name", "/name"}, {"email", "/email"}, {"phone", "/phone"}});
    if (!RE2::FullMatch(string_at(person, "/email"), ascii_address)) {
        basics.stable_erase("email");
    }
    if (auto location = picked(person, {{"address", "/location"}}); !location.empty()) {
        basics["location"] = std::move(location);
    }
    auto& profiles = basics["profiles"].emplace_array();
    for (const auto& link : array_at(person, "/links")) {
        if (const std::string uri = uri_of(string_at(link, "")); !uri.empty()) {
            profiles.push_back(json::object{{"url", uri}});
        }
    }
    return basics;
}

json::array section_of(const json::value& line, std::string_view list, Names names) {
    json::array section;
    for (const auto& given : array_at(line, list)) {
        json::object entry = picked(given, names);
        add_dates(entry, given);
        section.push_back(std::move(entry));
    }
    return section;
}

/// Flags and skills refer to a role by `index`, whichever section it goes to.
json::object entry_of(const json::value& role, std::size_t index, std::string_view employer_name) {
    json::object entry = picked(
        role,
        {{employer_name, "/employer"}, {"position", "/title"}, {"location", "/location"}, {"summary", "/description"}});
    add_dates(entry, role);
    entry["rolecall"] = without(role.as_object(), {"employer", "title", "location", "description", "evidence"});
    entry["rolecall"].as_object()["index"] = index;
    return entry;
}

}  // namespace

json::value json_resume(const json::value& line) {
    json::object resume;
    if (const auto& person = json_at(line, "/person"); person.is_object()) {
        json::array work;
        json::array volunteer;
        for (std::size_t index = 0; const auto& role : array_at(line, "/roles")) {
            if (string_at(role, "/employment_type") == "volunteer") {
                volunteer.push_back(entry_of(role, index++, "organization"));
            } else {
                work.push_back(entry_of(role, index++, "name"));
            }
        }
        resume = {
            {"basics", basics_of(person)},
            {"work", std::move(work)},
            {"volunteer", std::move(volunteer)},
            {"education", section_of(line, "/education",
                                     {{"institution", "/institution"}, {"studyType", "/degree"}, {"area", "/field"}})},
            {"skills", section_of(line, "/skills", {{"name", "/name"}, {"id", "/id"}})},
            {"certificates", section_of(line, "/certifications", {{"name", "/name"}, {"issuer", "/issuer"}})},
            {"languages", section_of(line, "/languages", {{"language", "/name"}, {"fluency", "/level"}})}};
    }
    // The person and the lists stay whole, since the schema has no place for some of their values, and refuses others.
    resume["meta"].emplace_object()["rolecall"] = without(line.as_object(), {"roles"});
    return resume;
}

}  // namespace rolecall::exports
