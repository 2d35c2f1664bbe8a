// Where a text speaks of a skill, and does not just hold the same word.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/text.hpp"

namespace rolecall {

struct SkillMention {
    std::size_t name = 0;   ///< An index into the names that were looked for.
    std::size_t begin = 0;  ///< In bytes.
};

class SkillNames {
public:
    explicit SkillNames(std::vector<std::string> names);

    /// The longest name at each place. A name that is also an everyday word or a letter counts only where its case and
    /// its neighbours show it to be a name: "in Go" and "SQL, R", but not "go live" or "R&D".
    std::vector<SkillMention> mentions_in(std::string_view text) const;

private:
    struct Match;

    std::vector<Match> matches_in(std::string_view text, const std::vector<Word>& words) const;

    std::vector<std::string> names_;
    std::vector<std::vector<Word>> words_;
    std::unordered_map<std::string, std::vector<std::size_t>> by_first_word_;
};

/// Whether a name is too ordinary a word to be taken for a skill that the CV does not list: "sales", "initiative".
bool is_vague_skill(std::string_view name);

}  // namespace rolecall
