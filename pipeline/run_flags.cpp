#include "pipeline/run_flags.hpp"

#include <fmt/format.h>

#include <span>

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

std::string first_few(const std::vector<int>& numbers) {
    constexpr std::size_t most = 12;
    return fmt::format("{}{}", fmt::join(std::span(numbers).first(std::min(numbers.size(), most)), ", "),
                       numbers.size() > most ? " and more" : "");
}

}  // namespace

std::vector<Flag> document_flags(const Document& document) {
    // A word or two is a template's leftover; more may be meant for a machine's eyes.
    constexpr int suspicious_words = 4;
    std::vector<Flag> flags;
    const auto add = [&](bool applies, FlagCode code, const char* rule, std::string message,
                         Severity severity = Severity::review) {
        if (applies) {
            flags.push_back({code, severity, {}, std::move(message), rule});
        }
    };
    add(document.hidden_words > 0, FlagCode::hidden_text, "",
        fmt::format("The file holds hidden text ({} words), which was left out.", document.hidden_words),
        document.hidden_words >= suspicious_words ? Severity::review : Severity::note);
    add(document.struck_words > 0, FlagCode::hidden_text, "struck_out",
        fmt::format("The file holds struck-out text ({} words), which was left out.", document.struck_words));
    add(!document.unsure_lines.empty(), FlagCode::hidden_text, "may_be_hidden",
        fmt::format("Text may be hidden from a person who opens the file (lines: {}).",
                    first_few(document.unsure_lines)));
    add(!document.missing_pages.empty(), FlagCode::missing_page, "",
        fmt::format("The page numbers show that the file is incomplete (missing: {}). Ask for the whole CV.",
                    first_few(document.missing_pages)));
    add(document.unread_words > 0, FlagCode::unread_text, "unread_words",
        fmt::format("Words lack letters or spaces that the PDF does not give ({}).", document.unread_words));
    add(document.unread_pictures > 0, FlagCode::unread_text, "unread_picture",
        fmt::format("Pictures that may hold text could not be read in full ({}).", document.unread_pictures));
    add(document.unread_files > 0, FlagCode::unread_text, "unread_file",
        fmt::format("Files that are embedded in this one were not read ({}).", document.unread_files));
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

std::vector<Flag> lone_page_flags(const Document& document, const Person& person) {
    if (document.pages.size() != 1 || !document.pages.front().ocr || person.email || person.phone) {
        return {};
    }
    return {{.code = FlagCode::missing_page,
             .message = "This one picture gives no email address or phone number, so it may be a later page of a CV.",
             .rule = "picture_without_contact"}};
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
