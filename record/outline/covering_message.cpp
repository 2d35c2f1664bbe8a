// A message may be the applicant's own. It is somebody else's when the CV below it has another name than its signature.
#include <algorithm>
#include <optional>

#include "lexicon/person_terms.hpp"
#include "record/outline/attribution.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::others {
namespace {

constexpr std::size_t longest_greeting = 8;
constexpr std::size_t most_messages = 12;

/// Whoever sent a mail.
struct Sender {
    int line = 0;
    std::string_view name;
};

std::optional<TextRange> header_value(const WordedLines& lines, int number, const Terms& labels) {
    const std::string& text = lines.line(number).text;
    auto value = labelled_value(lines, {number, 0, std::min(text.find('\t'), text.size())}, labels);
    // A table's cells may come out one below the other.
    if (value && value->begin == value->end && text.ends_with(':') && number < lines.count() &&
        !lines.line(number + 1).text.ends_with(':')) {
        value = {number + 1, 0, lines.line(number + 1).text.size()};
    }
    return value;
}

/// "From: 2019" and "To: 2021" date a job.
bool names_sender(const Attribution& attribution, int number) {
    const auto value = header_value(attribution.lines, number, PersonTerm::sender);
    if (!value) {
        return false;
    }
    const auto text = text_in(attribution.lines.document, *value);
    return holds_any(text, {"@"}) ||
           (!has_digit(text) && !text.empty() && !Wording(text).has({WordTerm::country, DateTerm::month}));
}

bool is_header_line(const WordedLines& lines, int number) {
    const std::string& text = lines.line(number).text;
    const Terms labels{PersonTerm::sender, PersonTerm::mail_field};
    const auto above = number > 1 ? header_value(lines, number - 1, labels) : std::nullopt;
    return header_value(lines, number, labels) || (above && above->line == number) || text.starts_with("X-");
}

/// "On 3 March, Dan Pryce <dan@example.com> wrote:", or the same above "To:", as webmail prints it.
bool introduces_mail(const Attribution& attribution, int number) {
    const WordedLines& lines = attribution.lines;
    const std::string& text = lines.line(number).text;
    return holds_any(text, {"<"}) && !attribution.emails_in({number, number}).empty() &&
           !is_header_line(lines, number) &&
           (text.ends_with(':') || (number < lines.count() && is_header_line(lines, number + 1)));
}

/// A printed mail is headed by its subject, or by the name of whoever printed it.
void mark_header(Attribution& attribution, Block header, std::string_view sender) {
    constexpr int lines_of_a_print_head = 2;
    attribution.mark(header, Party::sender);
    const Block above{1, header.first - 1};
    if (above.last <= lines_of_a_print_head && !attribution.has_contact(above) &&
        name_words_in(attribution.name_on(1), sender) == 0 && !attribution.head_names({1, header.last}).empty()) {
        attribution.mark(above, Party::addressee);
    }
}

Block header_around(const Attribution& attribution, int number) {
    const WordedLines& lines = attribution.lines;
    Block header{number, number};
    while (header.first > 1 && !attribution.is_marked(header.first - 1) && is_header_line(lines, header.first - 1)) {
        --header.first;
    }
    // A long list of recipients wraps.
    const auto goes_on = [&](int next) {
        return is_header_line(lines, next) ||
               (next < lines.count() && holds_any(lines.line(next).text, {"@"}) && is_header_line(lines, next + 1));
    };
    while (header.last < lines.count() && goes_on(header.last + 1)) {
        ++header.last;
    }
    return header;
}

std::vector<Sender> mark_headers(Attribution& attribution) {
    const WordedLines& lines = attribution.lines;
    std::vector<Sender> senders;
    for (int number = 1; number <= lines.count(); ++number) {
        if (introduces_mail(attribution, number)) {
            mark_header(attribution, header_around(attribution, number), attribution.name_on(number));
        }
        if (lines.wording(number).starts_with(PersonTerm::forwarded)) {
            attribution.mark(Block{number, number}, Party::sender);
        }
        if (attribution.is_marked(number) || !names_sender(attribution, number)) {
            continue;
        }
        const Block header = header_around(attribution, number);
        const bool has_address = !attribution.emails_in({number, number}).empty();
        if (has_address || (header.last > header.first && attribution.head().holds(number))) {
            const auto value = text_in(lines.document, *header_value(lines, number, PersonTerm::sender));
            const auto name = trim(value.substr(0, value.find_first_of("<[(")));
            if (senders.size() < most_messages) {
                senders.push_back({number, holds_any(name, {"@"}) ? name.substr(0, name.find('@')) : name});
            }
            mark_header(attribution, header, name);
        }
        number = header.last;
    }
    return senders;
}

bool is_closing(const Wording& wording) {
    return wording.is(PersonTerm::closing) || wording.length_at(0, PersonTerm::closing) > 1;
}

/// "Madame Ada Quill" and "Hello, I am Ada" head a CV.
bool is_salutation(const WordedLines& lines, int number, bool has_closing) {
    const Wording& wording = lines.wording(number);
    const std::string& text = lines.line(number).text;
    const bool is_bare_name = wording.size() == 1 && wording.has(WordTerm::given_name) && text.ends_with(',');
    return (wording.starts_with(PersonTerm::salutation) || is_bare_name) && wording.size() <= longest_greeting &&
           !wording.has(PersonTerm::introduction) &&
           (text.ends_with(',') || text.ends_with(':') || has_closing ||
            (wording.size() > 1 && !wording.covers(0, {PersonTerm::honorific, WordTerm::given_name})));
}

/// A message's parts; a line is 0 where it has none.
struct Message {
    int salutation = 0;
    int closing = 0;
    Block signature;
    std::string_view signer;
};

void find_signature(const Attribution& attribution, Message& message) {
    const WordedLines& lines = attribution.lines;
    const Wording& closing = lines.wording(message.closing);
    const std::string_view text = lines.line(message.closing).text;
    const std::size_t length = closing.length_at(0, PersonTerm::closing);
    const auto beside = length < closing.size() ? leading_name(text.substr(closing.words()[length].begin)) : "";
    const int first = beside.empty() ? message.closing + 1 : message.closing;
    if (first > lines.count() || attribution.is_heading(first)) {
        return;
    }
    message.signer = beside.empty() ? attribution.name_on(first) : beside;
    message.signature = attribution.details_from(first);
    if (message.signer.empty() && lines.wording(first).size() == 1 && !is_unlike_name(lines.wording(first), 0)) {
        message.signer = lines.line(first).text;
    }
    // "Dan", and then "Dan Pryce" with his details.
    const int next = message.signature.last + 1;
    if (next <= lines.count() && lines.wording(first).size() == 1 &&
        name_words_in(attribution.name_on(next), message.signer) > 0 && !attribution.head_names({1, next}).empty()) {
        message.signer = attribution.name_on(next);
        message.signature.last = attribution.details_from(next).last;
    }
}

/// With no closing, the signature is a name between the salutation and the last name of the head.
Message unclosed_message(const Attribution& attribution, int salutation) {
    const WordedLines& lines = attribution.lines;
    for (int number = salutation + 1; number <= attribution.head().last; ++number) {
        const bool is_first_name = lines.wording(number).size() == 1 && lines.wording(number).has(WordTerm::given_name);
        const auto signer = is_first_name ? std::string_view(lines.line(number).text) : attribution.name_on(number);
        if (!signer.empty()) {
            return {salutation, number - 1, attribution.details_from(number), signer};
        }
    }
    return {.salutation = salutation};
}

std::vector<Message> messages_in(const Attribution& attribution) {
    const WordedLines& lines = attribution.lines;
    std::vector<Message> messages;
    int done = 0;
    for (int number = 1; number <= lines.count() && messages.size() < most_messages; ++number) {
        if (is_closing(lines.wording(number))) {
            Message& message = messages.emplace_back(Message{.closing = number});
            find_signature(attribution, message);
            for (int above = number - 1; above > done && message.salutation == 0; --above) {
                message.salutation = is_salutation(lines, above, /*has_closing=*/true) ? above : 0;
            }
            done = number;
        }
    }
    for (int number = 1; messages.empty() && number <= attribution.head().last; ++number) {
        if (is_salutation(lines, number, /*has_closing=*/false)) {
            messages.push_back(unclosed_message(attribution, number));
        }
    }
    return messages;
}

bool is_addressees(const Attribution& attribution, int number, const Message& message) {
    const Wording& wording = attribution.lines.wording(number);
    const auto is_offices = [](const Mention& email) {
        return Wording(email.text.substr(0, email.text.find('@'))).has(PersonTerm::mailbox);
    };
    const bool is_firm =
        wording.has({WordTerm::legal_form, WordTerm::employer}) || wording.ends_with(WordTerm::organisation);
    const bool is_place =
        wording.has({WordTerm::street, WordTerm::region_code}) || has_digit(attribution.lines.line(number).text);
    const auto name = attribution.name_on(number);
    const bool names_stranger = attribution.opens_paragraph(number) && Wording(name).has(WordTerm::given_name) &&
                                !attribution.head_holds(name, {1, message.salutation});
    return wording.starts_with(PersonTerm::addressee) ||
           header_value(attribution.lines, number, PersonTerm::mail_field) ||
           (is_firm && !is_place && !wording.has(WordTerm::title)) ||
           std::ranges::any_of(attribution.emails_in({number, number}), is_offices) ||
           name_words_in(attribution.lines.line(message.salutation).text, attribution.name_on(number)) > 0 ||
           (!message.signer.empty() && (wording.starts_with(PersonTerm::honorific) || names_stranger));
}

/// Above a salutation stand the writer's address and the reader's, in either order.
void mark_addressee(Attribution& attribution, const Message& message) {
    constexpr int lines_of_a_letterhead = 20;
    const WordedLines& lines = attribution.lines;
    const auto is_writers = [&](int number) { return name_words_in(lines.line(number).text, message.signer) > 0; };
    int first = message.salutation;
    while (first > 1 && message.salutation - first < lines_of_a_letterhead && !attribution.is_heading(first - 1) &&
           lines.line(first - 1).page == lines.line(message.salutation).page) {
        --first;
    }
    for (int number = first; number < message.salutation; ++number) {
        if (attribution.is_marked(number) || is_writers(number) || !is_addressees(attribution, number, message)) {
            continue;
        }
        Block block{number, number};
        const Block paragraph = attribution.paragraph_at(number);
        // The reader's name and title stand above the firm, and the writer's above contact details.
        while (block.first > paragraph.first && number - block.first < 2 && !is_writers(block.first - 1) &&
               !attribution.has_contact({block.first - 1, block.first - 1}) &&
               (block.first > 2 || !message.signer.empty())) {
            --block.first;
        }
        while (block.last < std::min(paragraph.last, message.salutation - 1) && !is_writers(block.last + 1)) {
            ++block.last;
        }
        attribution.mark(block, Party::addressee);
    }
    attribution.mark(Block{message.salutation, message.salutation}, Party::addressee);
}

bool speaks_for_another(const WordedLines& lines, Block block) {
    for (int number = block.first; number <= block.last; ++number) {
        const Wording& wording = lines.wording(number);
        if (wording.has({PersonTerm::agency_notice, PersonTerm::presenting})) {
            return true;
        }
    }
    return false;
}

void mark_message(Attribution& attribution, const Message& message) {
    constexpr int lines_of_a_note = 6;
    const bool is_below_cv = message.closing > attribution.head().last;
    const int opening = is_below_cv ? message.closing : std::max(1, message.closing - lines_of_a_note);
    const Block whole{message.salutation > 0 ? message.salutation : opening, message.signature.last};
    // The writer's own letterhead says nothing of whose the CV is.
    const Block apart = is_below_cv ? whole : Block{1, whole.last};
    if (message.signer.empty() || attribution.head_holds(message.signer, apart)) {
        return;
    }
    const auto names = attribution.head_names(apart);
    const bool shares_a_name =
        std::ranges::any_of(names, [&](auto name) { return name_words_in(name, message.signer) > 0; });
    const bool is_passed_on = speaks_for_another(attribution.lines, whole);
    // A declaration at the foot of a CV is signed in any spelling, and gives no details of its own.
    const bool is_another =
        !names.empty() && !shares_a_name && (!is_below_cv || attribution.has_contact(message.signature));
    if (is_another || is_passed_on) {
        attribution.mark(message.signature, Party::sender);
        if (message.salutation > 0 && !is_below_cv) {
            attribution.mark(Block{message.salutation, message.closing}, Party::message);
        }
        for (int number = 1; number < whole.first && !is_below_cv; ++number) {
            if (spells_name(attribution.name_on(number), message.signer)) {
                attribution.mark(attribution.details_from(number), Party::sender);
            }
        }
    }
}

/// A signature with no closing above it.
void mark_senders_name(Attribution& attribution, const Sender& sender) {
    const WordedLines& lines = attribution.lines;
    const auto is_another = [&](std::string_view name) { return name_words_in(name, sender.name) == 0; };
    for (int number = sender.line + 1; number <= lines.count(); ++number) {
        const bool may_sign = attribution.head().holds(number) || attribution.has_contact({number, number + 3});
        if (!may_sign || attribution.is_marked(number) || !spells_name(attribution.name_on(number), sender.name)) {
            continue;
        }
        // The name nearest to the CV's first section is the applicant's.
        const Block details = attribution.details_from(number);
        const bool is_in_head = attribution.head().holds(number);
        const auto names = attribution.head_names(is_in_head ? Block{1, details.last} : details);
        if (!names.empty() && std::ranges::all_of(names, is_another)) {
            attribution.mark(details, Party::sender);
        }
    }
}

}  // namespace

void mark_covering_message(Attribution& attribution) {
    const auto senders = mark_headers(attribution);
    const auto messages = messages_in(attribution);
    for (const auto& message : messages) {
        if (message.salutation > 0) {
            mark_addressee(attribution, message);
        }
    }
    for (const auto& message : messages) {
        mark_message(attribution, message);
    }
    for (const auto& sender : senders) {
        mark_senders_name(attribution, sender);
    }
}

}  // namespace rolecall::others
