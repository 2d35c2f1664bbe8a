#include "reader/mentions.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace rolecall::builtin {
namespace {

int rank_of_line(const Cv& cv, int number) {
    if (is_about_others(cv.outline, number)) {
        return 0;
    }
    return is_personal(section_at(cv.outline.sections, number)) ? 2 : 1;
}

}  // namespace

bool is_personal(const Section& section) {
    return section.kind == SectionKind::top || section.kind == SectionKind::contact;
}

std::vector<Found> matches(const Cv& cv, const RE2& pattern) {
    std::vector<Found> all;
    for (int number = 1; number <= cv.count(); ++number) {
        const std::string& text = cv.line(number).text;
        std::optional<int> rank;  // Once for a line, however many matches it holds.
        re2::StringPiece rest(text);
        for (re2::StringPiece match; RE2::FindAndConsume(&rest, pattern, &match);) {
            rank = rank ? rank : rank_of_line(cv, number);
            const auto begin = static_cast<std::size_t>(match.data() - text.data());
            all.push_back({{number, begin, begin + match.size()}, std::string(match), *rank});
        }
    }
    return all;
}

std::optional<Found> best_of(const std::vector<Found>& all) {
    const auto best = std::ranges::max_element(all, {}, &Found::rank);
    return best != all.end() && best->rank > 0 ? std::optional(*best) : std::nullopt;
}

}  // namespace rolecall::builtin
