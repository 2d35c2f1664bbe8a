// What people have decided about names, over and above the lists. It outlives imports.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "refdata/entry.hpp"
#include "refdata/lookup.hpp"

namespace rolecall {

inline constexpr std::array reference_kinds{ReferenceKind::organisations, ReferenceKind::titles, ReferenceKind::skills};

/// `add` makes an entry, `link` makes a name mean one, `never` keeps a name from one, and `ignore` keeps it from all.
BOOST_DEFINE_ENUM_CLASS(RuleAction, add, link, never, ignore)

struct CurationRule {
    ReferenceKind kind{};
    RuleAction action{};
    std::string name{};  ///< As CVs write it; for `add`, the entry's own.
    /// Its id, and for `add` all of it. Where a new rule gives the name and list too, it holds only for that entry,
    /// and is kept idle if the id is not in use or means something else.
    refdata::Entry entry{};
    std::string author{};
    std::string at{};  ///< A new rule without a time is given the present one.
    bool is_idle = false;
};

/// One line, such as `"NGB" means Northgate Bank plc (C-1)`.
std::string described(const CurationRule& rule);

struct RuleChange {
    CurationRule rule;
    bool removes = false;
    /// The action and id of each contrary rule that its author knows of, and means to replace.
    std::vector<std::pair<RuleAction, std::string>> replaces{};
};

struct CurationRequest {
    std::vector<RuleChange> changes;
    bool overwrites = false;  ///< Contrary rules go, whether or not a change names them.
    bool is_dry_run = false;
};

struct CurationReport {
    std::vector<CurationRule> made{};
    std::vector<CurationRule> removed{};
    std::size_t unchanged = 0;  ///< Changes that were in force already.
};

struct RuleFault {
    std::size_t change = 0;  ///< Its place in the request.
    std::string field;       ///< "name" or "id".
    std::string message;
    std::optional<CurationRule> conflict{};  ///< The standing rule, where that is all that is wrong.
};

/// Nothing was changed.
class CurationRefused : public Error {
public:
    explicit CurationRefused(std::vector<RuleFault> found) : Error(found.front().message), faults(std::move(found)) {}

    std::vector<RuleFault> faults;
};

namespace refdata {

class Catalogue;

/// All of the changes or none. Throws CurationRefused.
CurationReport curate(Catalogue& catalogue, const CurationRequest& request);

/// See Reference::forget.
void forget(Catalogue& catalogue, const std::vector<std::string>& people);

}  // namespace refdata
}  // namespace rolecall
