// An enum declared with BOOST_DEFINE_ENUM_CLASS is written, stored and read under its enumerators' own names.
#pragma once

#include <boost/describe/enum.hpp>
#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace rolecall {

template <class Enum>
std::string_view name_of(Enum value) {
    return boost::describe::enum_to_string(value, "");
}

template <class Enum>
std::optional<Enum> enum_named(std::string_view name) {
    Enum value{};
    return boost::describe::enum_from_string(std::string(name).c_str(), value) ? std::optional(value) : std::nullopt;
}

}  // namespace rolecall
