#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "base/json.hpp"

/// Each target defines it.
void fuzz(std::string_view bytes);

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// Boost.JSON writes broken UTF-8 unchecked, and cannot read it back.
inline void require_sound(const rolecall::json::value& value) {
    require(rolecall::parse_json(rolecall::json_text(value)).has_value());
}

// Each target is one file, and libFuzzer looks for a symbol that is not inline.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}
