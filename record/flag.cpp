#include "record/flag.hpp"

#include <algorithm>
#include <array>

namespace rolecall {
namespace {

#define ROLECALL_NAME(name) #name,
constexpr auto flag_code_names = std::to_array<std::string_view>({ROLECALL_FLAG_CODES(ROLECALL_NAME)});
#undef ROLECALL_NAME

}  // namespace

std::string_view name_of(FlagCode code) {
    return flag_code_names.at(static_cast<std::size_t>(code));
}

std::optional<FlagCode> flag_code_named(std::string_view name) {
    const auto* found = std::ranges::find(flag_code_names, name);
    return found == flag_code_names.end() ? std::nullopt
                                          : std::optional(static_cast<FlagCode>(found - flag_code_names.begin()));
}

std::string_view rule_of(const Flag& flag) {
    return flag.rule.empty() ? name_of(flag.code) : flag.rule;
}

}  // namespace rolecall
