#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/trace.hpp"

namespace rolecall::cli {
namespace {

/// The step with only those lines of its detail that the other lacks.
TraceStep without_lines_of(TraceStep step, const std::optional<TraceStep>& other) {
    const auto shared = other ? split(other->detail, '\n') : std::vector<std::string_view>();
    std::string own;
    for (const auto line : split(step.detail, '\n')) {
        own += std::ranges::count(shared, line) > 0 ? "" : fmt::format("{}\n", line);
    }
    step.detail = trim(own);
    return step;
}

int diff(const Arguments& arguments) {
    constexpr std::size_t most_lines = 20;
    const TraceLog a = read_trace(find_trace(arguments, *arguments.text("A")));
    const TraceLog b = read_trace(find_trace(arguments, *arguments.text("B")));
    const Terminal out(stdout);
    out.write(fmt::format("- {}\n+ {}\n\nSteps\n", one_line(a.id()), one_line(b.id())));
    for (const auto& pair : pair_steps(story_of(a), story_of(b))) {
        if (pair.is_same()) {
            out.write(out.inked(Ink::faint, fmt::format("={:20}{}", "", one_line(pair.a->headline))) + '\n');
            continue;
        }
        out.write(pair.a ? out.inked(Ink::red, "-") + step_text(without_lines_of(*pair.a, pair.b), out, most_lines)
                         : "");
        out.write(pair.b ? out.inked(Ink::green, "+") + step_text(without_lines_of(*pair.b, pair.a), out, most_lines)
                         : "");
    }
    if (a.record().is_null() || b.record().is_null()) {
        out.write("\nA run that did not finish has no record to compare.\n");
        return 0;
    }
    const auto differences = record_differences(a.record(), b.record());
    out.write(differences.empty() ? "\nThe records are the same.\n"
                                  : "\nFields\n" + differences_text(differences, out));
    return 0;
}

const Listed trace_diff_command({
    .name = "trace diff",
    .summary = "Compare two runs by step and by field",
    .options = {{.name = "A", .help = trace_id_option.help, .required = true},
                {.name = "B", .help = "The same, for the other run", .required = true}},
    .examples = {"rolecall trace diff 3f9c a71e"},
    .run = diff,
});

}  // namespace
}  // namespace rolecall::cli
