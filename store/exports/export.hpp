// Writes a workspace's records in a file format. docs/exports.md describes each.
// The caller relinks stale records first, as the reference data lies outside the store.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"

namespace rolecall {

enum class ExportFormat { jsonl, csv, xlsx, json_resume };

struct NamedFormat {
    ExportFormat format;
    std::string_view name;
    std::string_view extension;
    std::string_view media_type;
};

inline constexpr std::array export_formats{
    NamedFormat{ExportFormat::jsonl, "jsonl", ".jsonl", "application/jsonl"},
    NamedFormat{ExportFormat::csv, "csv", ".csv", "text/csv; charset=utf-8"},
    NamedFormat{ExportFormat::xlsx, "xlsx", ".xlsx",
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"},
    NamedFormat{ExportFormat::json_resume, "json-resume", ".resume.jsonl", "application/jsonl"},
};

struct ExportRequest {
    ExportFormat format = ExportFormat::jsonl;
    bool all = false;                    ///< Records of every standing, and not only the accepted.
    std::optional<std::string> since{};  ///< A cursor or a time, as typed.
    std::vector<std::string> ids{};      ///< Only these records; empty for all. Not with `since`.
    bool verbatim = false;               ///< CSV for a program: no byte-order mark, and no guard against formulas.
    std::string table{};                 ///< For CSV, one of store/entry_tables.hpp in place of the roles.
    Text recipient{};                    ///< Whom the access log names. Unset logs nothing.
};

struct ExportSummary {
    std::int64_t records = 0;
    std::int64_t roles = 0;
    std::int64_t withdrawals = 0;
    std::map<Standing, std::int64_t> held_back{};
    std::int64_t roles_held_back = 0;  ///< Only a profile has them, and no person has accepted them.
    std::string cursor{};              ///< The `since` that goes on from this export.
};

/// Takes the output piece by piece, and may throw to end the export.
using Sink = std::function<void(std::string_view)>;

/// Holds one record at a time. Throws Error for a `since` that it cannot follow, before anything is written.
ExportSummary export_records(Store& store, const ExportRequest& request, const Sink& sink);

}  // namespace rolecall
