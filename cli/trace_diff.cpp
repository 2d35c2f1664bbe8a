#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/utc.hpp"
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

std::int64_t started(const TraceLog& log) {
    return integer_at(log.start(), "/unix_ms");
}

ExitStatus run_trace_diff(const Arguments& arguments) {
    constexpr std::size_t most_lines = 20;
    TraceLog a = read_trace(find_trace(arguments, *arguments.text("A")));
    TraceLog b = read_trace(find_trace(arguments, *arguments.text("B")));
    if (started(a) > started(b)) {
        std::swap(a, b);
    }
    const Terminal out(stdout);
    print(fmt::format("- {}  older, {}\n+ {}  newer, {}\n\nSteps\n", one_line(a.id()), utc_text(started(a)),
                      one_line(b.id()), utc_text(started(b))));
    for (const auto& pair : pair_steps(format_trace(a), format_trace(b))) {
        if (pair.is_same()) {
            print(out.inked(Ink::faint, fmt::format("={:20}{}", "", one_line(pair.a->headline))) + '\n');
            continue;
        }
        print(pair.a ? out.inked(Ink::red, "-") + step_text(without_lines_of(*pair.a, pair.b), out, most_lines) : "");
        print(pair.b ? out.inked(Ink::green, "+") + step_text(without_lines_of(*pair.b, pair.a), out, most_lines) : "");
    }
    if (a.record().is_null() || b.record().is_null()) {
        print("\nA run that did not finish has no record to compare.\n");
        return ExitStatus::done;
    }
    const auto differences = record_differences(a.record(), b.record());
    print(differences.empty() ? "\nThe records are the same.\n" : "\nFields\n" + differences_text(differences, out));
    return ExitStatus::done;
}

const Listed trace_diff_command({
    .name = "trace diff",
    .summary = "Compare two runs by step and by field, the older (-) and then the newer (+)",
    .options = {{.name = "A", .help = trace_id_option.help, .required = true},
                {.name = "B", .help = "The same, for the other run", .required = true}},
    .examples = {"rolecall trace diff 3f9c a71e"},
    .run = run_trace_diff,
});

}  // namespace
}  // namespace rolecall::cli
