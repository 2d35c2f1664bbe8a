// All that a score may depend on. It has no person, no calendar and no gaps, so none of them can count.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "search/citation.hpp"
#include "store/work_text.hpp"

namespace rolecall::search {

struct Position {
    std::string title{};
    std::string occupation{};  ///< Its id, linked or suggested.
    std::string code{};
    double certainty = 0;  ///< Of that occupation.
    /// Counted back through the months that were worked, from 0 for the last. Empty without dates.
    std::vector<int> months{};
    Citation citation{};
};

/// A skill, a certificate, a language or a degree.
struct Credential {
    std::string phrase;
    std::string id{};
    int level = 0;
    Citation citation{};
};

struct Career {
    std::vector<Position> positions{};
    std::vector<Credential> skills{};
    std::vector<Credential> certificates{};
    std::vector<Credential> languages{};
    std::vector<Credential> degrees{};
    std::vector<WorkLine> lines{};
    /// By number, the work lines that may name one of the job's products, as written. They can only rule a word out.
    std::map<int, std::string> written{};
};

Career career_of(const Record& record, std::vector<WorkLine> lines);

}  // namespace rolecall::search
