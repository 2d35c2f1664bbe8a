// Telling mail from other text, and cutting an mbox file into messages. This runs outside the worker, so it compares
// the starts of lines and decodes nothing. GMime would hold a whole mailbox in one process, under one limit.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace rolecall {

/// Without the byte order mark and the blank lines that an editor or an export may put first.
std::string_view without_lead_in(std::string_view bytes);

/// As much as the next three look at. The stream is left at its start.
std::string head_of(std::istream& file);

/// Whether it opens with a header field, as a message does, and also a CV that opens with "Name: ".
bool starts_with_header(std::string_view bytes);

/// Whether it opens with headers that only mail programs write.
bool is_message(std::string_view bytes);

bool is_mailbox(std::string_view bytes);

struct MailboxMessage {
    std::int64_t offset = 0;  ///< Of its "From " line.
    std::string bytes{};      ///< Without that line. Cut short a little past `max_file_bytes`.
};

/// The message at the stream's position, which moves on to the next. Empty at the end.
std::optional<MailboxMessage> next_message(std::istream& mailbox);

/// What a path calls a mailbox's message, from 1: "000017", so that paths sort as the messages do.
std::string message_name(int number);

}  // namespace rolecall
