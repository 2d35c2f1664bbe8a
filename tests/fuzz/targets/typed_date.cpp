// Dates as a reviewer types them, one on each line.
#include "fuzz/target.hpp"
#include "pipeline/review/typed_values.hpp"

namespace rolecall::fuzz {
namespace {

const Target typed_date_target([](std::string_view bytes) {
    for (const auto line : split(bytes, '\n')) {
        std::vector<Problem> problems;
        const TypedValues values(problems, "");
        if (const auto date = values.date("end", std::string(line)); date && problems.empty()) {
            require(is_valid(*date) && values.date("end", iso_text(*date)) == date && problems.empty());
        }
        if (const auto range = typed_range(std::string(line))) {
            require(is_valid(range->start.value()) && (range->end ? is_valid(*range->end) : range->is_open));
        }
    }
});

}  // namespace
}  // namespace rolecall::fuzz
