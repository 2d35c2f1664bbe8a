// Finds the names of skills in running text. It walks the index of names word by word, so it loads nothing, and its
// cost does not grow with the list.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "refdata/catalogue.hpp"

namespace rolecall::refdata {

class SkillFinder {
public:
    /// The longest name at each place, as written, each once and sorted. Whether it means the skill there is for
    /// record/skill_mentions.hpp.
    std::vector<std::string> names_in(Catalogue& catalogue, std::string_view text);

private:
    enum class KeyState { unused, starts_a_name, is_a_name };

    KeyState state_of(Catalogue& catalogue, const std::string& key);

    std::unordered_map<std::string, KeyState> known_;  ///< CVs share most of their words.
    std::string version_;
};

}  // namespace rolecall::refdata
