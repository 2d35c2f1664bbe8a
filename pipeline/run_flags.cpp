#include "pipeline/run_flags.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace rolecall {
namespace {

std::string_view in_words(Ending ending) {
    switch (ending) {
        case Ending::submitted:
            return "submitted a record";
        case Ending::failed_checks:
            return "submitted a record that failed the checks, and did not mend it";
        case Ending::no_record:
            return "stopped without a record that passed the checks";
        case Ending::turn_limit:
            return "used up its turns";
        case Ending::token_limit:
            return "used up its tokens";
        case Ending::refused:
            return "refused to read this CV";
        case Ending::context_full:
            return "had no room for this CV";
        case Ending::rejected:
            return "could not be asked, as the service rejected the request";
    }
    return {};
}

}  // namespace

std::vector<Flag> document_flags(const Document& document) {
    // A word or two is a template's leftover; more may be meant for a machine's eyes.
    constexpr int suspicious_words = 4;
    std::vector<Flag> flags;
    if (document.hidden_words > 0) {
        flags.push_back(
            {FlagCode::hidden_text,
             document.hidden_words >= suspicious_words ? Severity::review : Severity::note,
             {},
             fmt::format("The file holds hidden text ({} words), which was left out.", document.hidden_words)});
    }
    for (int number = 1; const auto& page : document.pages) {
        if (page.reads_badly) {
            flags.push_back({FlagCode::poor_scan,
                             Severity::review,
                             {},
                             fmt::format("Page {} reads badly, so text may be wrong or missing.", number)});
        }
        ++number;
    }
    return flags;
}

std::vector<Flag> ending_flags(const LoopOutcome& outcome, bool has_reading, bool is_by_model) {
    if (outcome.ending == Ending::submitted) {
        return {};
    }
    if (!is_by_model) {
        return {{FlagCode::failed_checks, Severity::review, {}, "The built-in reading did not pass the checks."}};
    }
    constexpr std::size_t most_quoted = 2000;
    std::string message = fmt::format("The model {}.", in_words(outcome.ending));
    if (!has_reading) {
        message += " The values shown are the built-in reader's.";
    }
    if (const std::string words = collapse_spaces(outcome.last_words); !words.empty()) {
        message += " Its last words: " + valid_utf8(words.substr(0, most_quoted));
    }
    // The code "rejected" is a reviewer's.
    const FlagCode code = outcome.ending == Ending::rejected ? FlagCode::request_rejected
                                                             : flag_code_named(name_of(outcome.ending)).value();
    return {{code, Severity::review, {}, message}};
}

}  // namespace rolecall
