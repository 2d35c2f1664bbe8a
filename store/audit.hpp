// A random sample of the accepted records, and what a person found on checking them. docs/audit.md has the method.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "store/error_rate.hpp"
#include "store/store.hpp"

namespace rolecall {

BOOST_DEFINE_ENUM_CLASS(AuditVerdict, right, wrong)

inline constexpr double default_error_bound = 0.05;

/// Nothing was stored.
class AuditRefused : public Error {
public:
    using Error::Error;
};

struct Draw {
    std::int64_t size = 0;               ///< Of the whole sample, which never shrinks.
    std::optional<std::int64_t> seed{};  ///< Random if unset.
    bool is_new = false;                 ///< Begins another audit, of the records that are accepted now.
};

/// Enlarges the latest audit's sample, or begins the first. Throws AuditRefused.
void draw_sample(Store& store, const Draw& draw);

struct AuditCheck {
    std::string id;
    AuditVerdict verdict{};
    std::string reviewer{};
};

/// Replaces any earlier verdict. Throws AuditRefused for a record outside the sample, and for calling one right that
/// has been corrected or rejected.
void note_check(Store& store, const AuditCheck& check);

struct AuditGroup {
    std::int64_t records = 0;  ///< From which the sample was drawn.
    Checks checks{};
};

using AuditGroups = std::map<std::string, AuditGroup>;

struct SampledRecord {
    std::string id;
    std::string path{};
};

struct Audit {
    std::int64_t seed = 0;
    std::string started_at{};
    std::int64_t drawn = 0;
    std::int64_t uncovered = 0;  ///< Accepted, or read again, since it began.
    AuditGroup total{};
    AuditGroups by_reader{};
    AuditGroups by_format{};
    AuditGroups by_acceptance{};           ///< "rules" or "person".
    std::vector<SampledRecord> waiting{};  ///< In the order drawn.
    std::vector<SampledRecord> wrong{};
};

std::optional<Audit> latest_audit(Store& store);

/// The records whose present reading some audit found right.
std::set<std::string> found_right(Store& store);

/// `bound` is the error rate that more checks are to rule out.
json::value to_json(const Audit& audit, double bound);

/// Each audit's verdict on one record, for its subject.
json::array checks_json(Store& store, std::string_view id);

}  // namespace rolecall
