#include "record/outline/text_style.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "record/outline/prose.hpp"

namespace rolecall {

TextStyle style_of(const Line& line, std::size_t begin, std::size_t end) {
    const auto text = std::string_view(line.text).substr(begin, end - begin);
    TextStyle style{
        .size = (line.size + 2) / 5, .bold = line.bold, .capitals = is_upper_case(text), .heading = line.heading};
    const auto run = std::ranges::upper_bound(line.runs, begin, {}, &StyleRun::end);
    if (run != line.runs.end()) {
        style.size = (run->size + 2) / 5;
        style.bold = run->bold;
        style.italic = run->italic;
    }
    return style;
}

bool is_same_size(const TextStyle& a, const TextStyle& b) {
    return std::abs(a.size - b.size) * 12 <= a.size;
}

}  // namespace rolecall
