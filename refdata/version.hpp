// A version of the reference data is a hash for each kind, end to end, so two versions show which kinds differ.
#pragma once

#include <cstddef>
#include <string_view>

#include "refdata/curation.hpp"

namespace rolecall::refdata {

inline constexpr std::size_t version_digits_per_kind = 8;

/// Whether names of this kind may match otherwise under one version than under the other.
inline bool differs_in(ReferenceKind kind, std::string_view version, std::string_view other) {
    constexpr auto digits = version_digits_per_kind;
    // Format 1 had one hash for all kinds.
    if (version.size() != digits * reference_kinds.size() || other.size() != version.size()) {
        return version != other;
    }
    const std::size_t start = digits * static_cast<std::size_t>(kind);
    return version.substr(start, digits) != other.substr(start, digits);
}

}  // namespace rolecall::refdata
