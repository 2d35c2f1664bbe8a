#include "traces/difference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "traces/reasons.hpp"

namespace rolecall {
namespace {

/// JSON pointers into an entry of a list.
using PairingKey = std::vector<std::string_view>;

/// Two entries are one if they agree on a key. The surest comes first; "" is the whole entry.
const std::map<std::string, std::vector<PairingKey>, std::less<>> pairing_keys{
    {"/flags", {{""}, {"/code", "/message", "/role"}, {"/code", "/message"}}},
    {"/roles",
     {{""},
      {"/title", "/employer", "/start"},
      {"/employer", "/start"},
      {"/title", "/start"},
      {"/title", "/employer"},
      {"/start", "/end"},
      {"/raw"}}},
    {"/education", {{""}, {"/institution", "/degree"}, {"/degree"}, {"/institution"}}},
    {"/skills", {{""}, {"/name"}}},
    {"/certifications", {{""}, {"/name"}}},
    {"/languages", {{""}, {"/name"}}},
};

/// Empty where the entry has none of the key's values.
std::string key_text(const json::value& entry, const PairingKey& key) {
    std::string text;
    for (const auto pointer : key) {
        const json::value& value = json_at(entry, pointer);
        text += value.is_null() ? "" : fmt::format("{}={}", pointer, json_text(value));
    }
    return text;
}

/// From an entry's place in `a` to its partner's in `b`.
using Partners = std::map<std::size_t, std::size_t>;

Partners pair_entries(const json::array& a, const json::array& b, const std::vector<PairingKey>& keys) {
    Partners partners;
    std::vector<bool> is_taken(b.size());
    for (const auto& key : keys) {
        std::multimap<std::string, std::size_t> unpaired;
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (auto text = is_taken[j] ? "" : key_text(b[j], key); !text.empty()) {
                unpaired.emplace(std::move(text), j);
            }
        }
        for (std::size_t i = 0; i < a.size(); ++i) {
            const auto text = partners.contains(i) ? "" : key_text(a[i], key);
            if (const auto first = unpaired.lower_bound(text); first != unpaired.end() && first->first == text) {
                partners[i] = first->second;
                is_taken[first->second] = true;
                unpaired.erase(first);
            }
        }
    }
    return partners;
}

/// A flag whose role has only moved is the same flag.
json::value with_roles_numbered_as_in(json::value a, const json::value& b) {
    const auto partners = pair_entries(array_at(a, "/roles"), array_at(b, "/roles"), pairing_keys.at("/roles"));
    for (std::size_t i = 0; i < array_at(a, "/flags").size(); ++i) {
        json::value& flag = a.at("flags").at(i);
        const auto partner = partners.find(static_cast<std::size_t>(integer_at(flag, "/role")));
        if (json_at(flag, "/role").is_int64() && partner != partners.end()) {
            flag.at("role") = static_cast<std::int64_t>(partner->second);
        }
    }
    return a;
}

std::string entry_label(const json::value& entry) {
    std::string label = role_label(entry);
    for (const auto* pointer : {"/message", "/name", "/degree", "/institution"}) {
        label = label.empty() ? string_at(entry, pointer) : label;
    }
    return label;
}

class RecordComparison {
public:
    std::vector<FieldDifference> found;

    void compare(const json::value& a, const json::value& b, const std::string& field, const std::string& about) {
        if (a == b || field == "/run") {
            return;
        }
        if (a.is_array() && b.is_array() && pairing_keys.contains(field)) {
            compare_lists(a.get_array(), b.get_array(), field);
            return;
        }
        const auto parts = parts_of(a, b);
        if (parts.empty()) {
            found.push_back({field, json_text(a), json_text(b), about});
        }
        for (const auto& part : parts) {
            compare(json_at(a, '/' + part), json_at(b, '/' + part), fmt::format("{}/{}", field, part), about);
        }
    }

private:
    /// Empty unless both are objects, or both arrays.
    static std::vector<std::string> parts_of(const json::value& a, const json::value& b) {
        std::vector<std::string> parts;
        if (a.is_object() && b.is_object()) {
            for (const auto* object : {&a.get_object(), &b.get_object()}) {
                for (const auto& member : *object) {
                    if (object == &a.get_object() || !a.get_object().contains(member.key())) {
                        parts.emplace_back(member.key());
                    }
                }
            }
        } else if (a.is_array() && b.is_array()) {
            for (std::size_t i = 0; i < std::max(a.get_array().size(), b.get_array().size()); ++i) {
                parts.push_back(std::to_string(i));
            }
        }
        return parts;
    }

    void compare_lists(const json::array& a, const json::array& b, const std::string& field) {
        const auto found_before = found.size();
        const Partners partners = pair_entries(a, b, pairing_keys.at(field));
        std::vector<const json::value*> earlier(b.size());
        for (std::size_t i = 0; i < a.size(); ++i) {
            if (const auto partner = partners.find(i); partner != partners.end()) {
                earlier[partner->second] = &a[i];
            } else {
                compare(a[i], nullptr, fmt::format("{}/{}", field, i), "");
            }
        }
        for (std::size_t j = 0; j < b.size(); ++j) {
            const bool is_new = earlier[j] == nullptr;
            compare(is_new ? json::value() : *earlier[j], b[j], fmt::format("{}/{}", field, j),
                    is_new ? "" : entry_label(b[j]));
        }
        // The order is a part of the record, so a replay must not pass over it.
        const bool has_moved =
            std::ranges::any_of(partners, [](const auto& pair) { return pair.first != pair.second; });
        if (found.size() == found_before && has_moved) {
            found.push_back({field, json_text(a), json_text(b), "The same, in another order"});
        }
    }
};

bool are_alike(const TraceStep& a, const TraceStep& b) {
    return a.type == b.type && a.tool == b.tool;
}

}  // namespace

std::vector<FieldDifference> record_differences(const json::value& a, const json::value& b) {
    RecordComparison comparison;
    comparison.compare(with_roles_numbered_as_in(a, b), b, "", "");
    return std::move(comparison.found);
}

bool StepPair::is_same() const {
    const auto counts_money = [](const TraceStep& step) { return step.type == "reply" || step.type == "record"; };
    return a && b && a->detail == b->detail && a->went_wrong == b->went_wrong &&
           (counts_money(*a) || a->headline == b->headline);
}

std::vector<StepPair> pair_steps(const std::vector<TraceStep>& a, const std::vector<TraceStep>& b) {
    // The longest common subsequence; a run has some tens of steps.
    std::vector<std::vector<int>> common(a.size() + 1, std::vector<int>(b.size() + 1));
    for (std::size_t i = a.size(); i-- > 0;) {
        for (std::size_t j = b.size(); j-- > 0;) {
            common[i][j] =
                are_alike(a[i], b[j]) ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    std::vector<StepPair> pairs;
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        if (i < a.size() && j < b.size() && are_alike(a[i], b[j])) {
            pairs.push_back({a[i++], b[j++]});
        } else if (j == b.size() || (i < a.size() && common[i + 1][j] >= common[i][j + 1])) {
            pairs.push_back({a[i++], {}});
        } else {
            pairs.push_back({{}, b[j++]});
        }
    }
    return pairs;
}

}  // namespace rolecall
