// Times as rolecall writes them: 2026-12-31T21:30:00.000Z.
#pragma once

#include <cstdint>
#include <string>

namespace rolecall {

std::int64_t unix_ms_now();

std::string utc_text(std::int64_t unix_ms);

inline std::string utc_now() {
    return utc_text(unix_ms_now());
}

}  // namespace rolecall
