// For keys that are stored or compiled in, as std::hash need not agree between two programs.
#pragma once

#include <cstdint>
#include <string_view>

namespace rolecall {

inline constexpr std::uint32_t fnv_offset_basis = 2'166'136'261U;

constexpr std::uint32_t fnv1a(std::string_view bytes, std::uint32_t hash = fnv_offset_basis) {
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619U;
    }
    return hash;
}

}  // namespace rolecall
