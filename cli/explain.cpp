#include <fmt/core.h>

#include "base/text.hpp"
#include "base/utc.hpp"
#include "cli/parse_file.hpp"
#include "reader/explanation.hpp"
#include "reader/read.hpp"
#include "traces/choices.hpp"

namespace rolecall::cli {
namespace {

std::string verdict_text(const Submission& submission) {
    if (!submission.is_cv) {
        return "This does not read as a CV.\n";
    }
    const double confidence = submission.confidence.value_or(0);
    std::string text = fmt::format(
        "Person: \"{}\", confidence {:.2f}\nRecord: confidence {:.3f}, where {} is accepted\n", submission.person.name,
        submission.person.confidence.value_or(0), confidence, builtin::default_min_confidence());
    std::vector<ReaderFlag> doubts = submission.doubts;
    if (confidence < builtin::default_min_confidence()) {
        doubts.insert(doubts.end(), submission.weak_points.begin(), submission.weak_points.end());
    }
    for (const auto& [line, reason, rule, role] : doubts) {
        text += fmt::format("  {}{} ({})\n", line > 0 ? fmt::format("Line {}: ", line) : "", reason, rule);
    }
    return text;
}

ExitStatus run_explain(const Arguments& arguments) {
    const std::string path = arguments.text("FILE").value();
    const ParseResult result = parse_file(path, arguments);
    if (const auto* failure = std::get_if<ParseFailure>(&result)) {
        tell(fmt::format("rolecall: {}: {}\n", path, failure->message));
        return ExitStatus::failed;
    }
    const auto& document = std::get<Document>(result);
    const PartialDate today = parse_iso_date(utc_now().substr(0, 10)).value();
    const auto [submission, entries] = builtin::explain(document, outline_of(document, today), 2);
    if (arguments.has("--json")) {
        print(json_text(json::object{{"confidence", or_null(submission.confidence)}, {"entries", entries}}) + '\n');
    } else {
        print(printable(choices_text(entries) + (entries.empty() ? "" : "\n") + verdict_text(submission)));
    }
    return ExitStatus::done;
}

const Listed explain_command({
    .name = "explain",
    .summary = "Show why the built-in reader read each role as it did, with the runner-up",
    .options = {cv_file_option, {"--json", "Print the choices as JSON"}, ocr_language_option},
    .examples = {"rolecall explain cv.pdf"},
    .run = run_explain,
});

}  // namespace
}  // namespace rolecall::cli
