#include "documents/mailbox.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "documents/limits.hpp"

namespace rolecall {
namespace {

constexpr std::size_t longest_line = 4096;
constexpr std::size_t head_bytes = 16'384;

bool opens_with(std::string_view bytes, const RE2& pattern) {
    re2::StringPiece start(bytes.substr(0, head_bytes));
    return RE2::Consume(&start, pattern);
}

/// With its line end. A longer line comes in pieces.
std::string next_line(std::istream& stream) {
    std::string line;
    while (line.size() < longest_line && !line.ends_with('\n') && stream.rdbuf()->sgetc() != EOF) {
        line += static_cast<char>(stream.rdbuf()->sbumpc());
    }
    return line;
}

/// Not every program escapes a sentence that starts with "From ", so the line needs a date, or headers below it.
bool is_separator(const std::string& line, std::istream& rest) {
    static const RE2 dated(R"(From \S* +(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? .*\d:\d\d)", RE2::Latin1);
    static const RE2 usual_header(
        "(?i)(from|to|date|subject|received|return-path|delivered-to|message-id|mime-version|content-type|x-[a-z-]+):",
        RE2::Latin1);
    if (opens_with(line, dated)) {
        return true;
    }
    const auto position = rest.tellg();
    const std::string below = next_line(rest);
    rest.seekg(position);
    return opens_with(below, usual_header);
}

}  // namespace

std::string_view without_lead_in(std::string_view bytes) {
    static const RE2 lead_in(R"((?:\xEF\xBB\xBF|[ \t\r]*\n)*)", RE2::Latin1);
    const auto head = bytes.substr(0, head_bytes);
    re2::StringPiece rest(head);
    RE2::Consume(&rest, lead_in);
    return bytes.substr(head.size() - rest.size());
}

std::string head_of(std::istream& file) {
    std::string head(head_bytes, '\0');
    head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
    file.clear();
    file.seekg(0);
    return head;
}

bool starts_with_header(std::string_view bytes) {
    static const RE2 header(R"([A-Za-z][\w.-]*:)", RE2::Latin1);
    return opens_with(without_lead_in(bytes), header);
}

bool is_message(std::string_view bytes) {
    static const RE2 headers(R"((?i)([a-z][\w.-]*:.*\n([ \t]+\S.*\n)*)*)"
                             R"(((mime-version|message-id|content-transfer-encoding|return-path|delivered-to):|)"
                             R"(dkim-signature:|content-type:\s*multipart/|received: (from|by) \S+\.\S))",
                             RE2::Latin1);
    return starts_with_header(bytes) && opens_with(without_lead_in(bytes), headers);
}

bool is_mailbox(std::string_view bytes) {
    static const RE2 start(R"(From .*\n)", RE2::Latin1);
    static const RE2 usual_headers(R"((?i)([a-z][\w.-]*:.*\n([ \t]+\S.*\n)*)*(from|subject):)", RE2::Latin1);
    bytes = without_lead_in(bytes);
    if (!opens_with(bytes, start)) {
        return false;
    }
    const auto message = bytes.substr(bytes.find('\n') + 1);
    return is_message(message) || opens_with(message, usual_headers);
}

std::optional<MailboxMessage> next_message(std::istream& mailbox) {
    MailboxMessage message{mailbox.tellg()};
    std::string first = next_line(mailbox);
    while (!first.empty() && without_lead_in(first).empty()) {
        first = next_line(mailbox);
    }
    if (!without_lead_in(first).starts_with("From ")) {
        return std::nullopt;
    }
    bool starts_line = true;
    for (auto line = next_line(mailbox); !line.empty(); line = next_line(mailbox)) {
        if (starts_line && line.starts_with("From ") && is_separator(line, mailbox)) {
            mailbox.seekg(-std::ssize(line), std::ios::cur);
            break;
        }
        const bool is_escaped = starts_line && line.starts_with('>') &&
                                line.find("From ") == line.find_first_not_of('>') &&
                                line.find("From ") != std::string::npos;
        starts_line = line.ends_with('\n');
        if (message.bytes.size() <= max_file_bytes) {
            message.bytes.append(line, is_escaped ? 1 : 0);
        }
    }
    // The blank line before a separator is the mailbox's.
    if (message.bytes.ends_with("\n\n") || message.bytes.ends_with("\n\r\n")) {
        message.bytes.resize(message.bytes.rfind('\n', message.bytes.size() - 2) + 1);
    }
    return message;
}

std::string message_name(int number) {
    return fmt::format("{:06}", number);
}

}  // namespace rolecall
