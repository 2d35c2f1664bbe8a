#include "record/outline/look.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "record/outline/prose.hpp"

namespace rolecall {

Look look_of(const Line& line, std::size_t begin, std::size_t end) {
    const auto text = std::string_view(line.text).substr(begin, end - begin);
    Look look{.size = (line.size + 2) / 5, .bold = line.bold, .capitals = is_upper_case(text), .heading = line.heading};
    const auto run = std::ranges::upper_bound(line.runs, begin, {}, &StyleRun::end);
    if (run != line.runs.end()) {
        look.size = (run->size + 2) / 5;
        look.bold = run->bold;
        look.italic = run->italic;
    }
    return look;
}

bool is_same_size(const Look& a, const Look& b) {
    return std::abs(a.size - b.size) * 12 <= a.size;
}

}  // namespace rolecall
