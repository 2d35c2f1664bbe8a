// Rules of curation as a table: what `ref export` wrote, or the sheet of `ref unmatched` once someone has filled it in.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "refdata/curation.hpp"

namespace rolecall {

struct RuleTable {
    std::vector<CurationRule> rules{};
    std::vector<std::size_t> lines{};        ///< Of each rule.
    std::vector<std::string> suggestions{};  ///< The entry's name that stood beside each rule's id, if any.
    std::size_t undecided = 0;               ///< Rows with no action.
    std::vector<std::string> notices{};
};

/// `kind` is for rows that name none. With no column of actions or suggestions, every row is a link. Throws an Error
/// that names the line.
RuleTable read_rule_table(const std::filesystem::path& file, std::optional<ReferenceKind> kind);

}  // namespace rolecall
