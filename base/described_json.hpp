// Reads JSON into a struct that Boost.Describe knows. Unlike Boost 1.81's value_to, it lets a member be missing or
// null, so that what was stored before a field was added still opens. Heavy: for .cpp files only.
#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>
#include <boost/mp11/algorithm.hpp>
#include <optional>
#include <vector>

#include "base/json.hpp"

namespace rolecall {

template <class T>
void read_json(const json::value& value, T& out);

template <class T>
void read_json(const json::value& value, std::optional<T>& out) {
    out.reset();
    if (!value.is_null()) {
        read_json(value, out.emplace());
    }
}

template <class T>
void read_json(const json::value& value, std::vector<T>& out) {
    for (const auto& element : value.as_array()) {
        read_json(element, out.emplace_back());
    }
}

template <class T>
void read_json(const json::value& value, T& out) {
    namespace describe = boost::describe;
    if constexpr (describe::has_describe_members<T>::value) {
        boost::mp11::mp_for_each<describe::describe_members<T, describe::mod_public>>([&](auto member) {
            if (const auto* found = value.as_object().if_contains(member.name); found != nullptr && !found->is_null()) {
                read_json(*found, out.*member.pointer);
            }
        });
    } else {
        out = json::value_to<T>(value);
    }
}

template <class T>
T from_json(const json::value& value) {
    T out{};
    read_json(value, out);
    return out;
}

}  // namespace rolecall
