#include "record/outline/emails.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>

#include "lexicon/person_terms.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

constexpr int lines_of_a_head = 6;
constexpr std::size_t longest_address = 254;

const std::string mailbox_letter = R"([\w\x{C0}-\x{24F}%+'’.-])";
const std::string domain_letter = R"([\w\x{C0}-\x{24F}.-])";
const std::string written_at = R"( ?[\[({](?i:at)[\])}] ?)";
const std::string written_dot = R"( ?[\[({](?i:dot)[\])}] ?)";

bool ends_in_usual_domain(std::string_view address) {
    static const RE2 usual(R"((?i).+@.+\.(com|org|net|edu|gov|info|[a-z]{2}))");
    return RE2::FullMatch(address, usual);
}

/// The line at the head of the CV that opens with the word that this text opens with.
const Wording* head_line_opening(const WordedLines& lines, std::string_view text) {
    const std::string folded = fold(text);
    for (int number = 1; number <= std::min(lines.count(), lines_of_a_head); ++number) {
        const Wording& wording = lines.wording(number);
        if (wording.size() > 1 && wording.words().front().folded.size() > 2 &&
            !holds_any(lines.line(number).text, {"@"}) && !starts_lower_case(lines.line(number).text) &&
            folded.starts_with(wording.words().front().folded)) {
            return &wording;
        }
    }
    return nullptr;
}

/// Whether a word of the CV's first line, which is most often the name, runs across the break: "qui" over "ll".
bool breaks_name(const WordedLines& lines, const std::string& above, const std::string& below) {
    const std::string whole = fold(above + below);
    return std::ranges::any_of(lines.wording(1).words(), [&](const Word& word) {
        const auto at = whole.find(word.folded);
        return word.folded.size() > 3 && at < above.size() && at + word.folded.size() > above.size();
    });
}

/// "ada.quill." over "care@example.com". A web address, a user name or a sentence's end may stand there too.
void join_start(const WordedLines& lines, Mention& email) {
    static const RE2 last_word(R"((?:^|[:|•] ?|^\S )([A-Za-z][\w.+-]*)$)");
    static const RE2 site(
        R"((?i)www\..*|.*\.(com|org|net|info|dev|app|page|site|tech|xyz|blog|design|studio|[a-z]{2}))");
    const auto cell = cell_before(lines.document, email.location.front());
    std::string start;
    if (!cell || !RE2::PartialMatch(text_in(lines.document, *cell), last_word, &start)) {
        return;
    }
    const bool is_open = std::string_view("._-").find(start.back()) != std::string_view::npos;
    const bool has_parts = start.find_first_of("._") < start.size() - 1;
    const bool is_name = starts_lower_case(start) && head_line_opening(lines, start) != nullptr;
    const bool is_repeated = fold(email.text).starts_with(fold(start.substr(0, 4)));
    const bool fills_column = has_parts && is_name && start.size() >= 14 && !RE2::FullMatch(start, site);
    const TextRange at{cell->line, cell->end - start.size(), cell->end};
    const bool is_labelled =
        at.begin > cell->begin && starts_lower_case(start) && follows_label(lines, at, PersonTerm::email);
    if (email.text.starts_with('@') || is_labelled || breaks_name(lines, start, email.text) ||
        (!is_repeated && (fills_column || (is_open && (is_name || (has_parts && starts_lower_case(start))))))) {
        email.text.insert(0, start);
        email.location.insert(email.location.begin(), at);
    }
}

void join_end(const WordedLines& lines, Mention& email) {
    static const RE2 first_word(R"(^([a-z0-9.-]*[a-z]|[A-Z0-9.-]*[A-Z])(?:$| [|•(]))");
    const auto cell = cell_after(lines.document, email.location.back());
    std::string rest;
    if (!cell || !RE2::PartialMatch(text_in(lines.document, *cell), first_word, &rest) || rest.starts_with("www.") ||
        is_upper_case(rest) != is_upper_case(email.text)) {
        return;
    }
    const bool is_whole = ends_in_usual_domain(email.text.substr(0, email.text.find_last_not_of('.') + 1));
    const bool is_cut = !is_whole || (rest.size() <= 3 && !is_upper_case(rest)) || rest.starts_with('.');
    const bool may_be_whole = is_email_address(email.text);
    if (is_cut && (may_be_whole ? ends_in_usual_domain(email.text + rest) : is_email_address(email.text + rest))) {
        email.text += rest;
        email.location.push_back({cell->line, cell->begin, cell->begin + rest.size()});
    }
}

/// The bytes of a label, a dash or an icon's letter before the address: "Email-ada@", "Rada.quill@".
std::size_t glued_before(const WordedLines& lines, const Mention& email) {
    static const RE2 label(R"(^((?i:e-?mail|mail|id)-+|E-?mail[._]?|envelope|(?:Contact|Mail)[-._]|[-_'.]+)[^@])");
    if (std::string glued; RE2::PartialMatch(email.text, label, &glued)) {
        return glued.size();
    }
    static const RE2 odd_letter(R"(^([^\x00-\x7F])[a-z][\x00-\x7F]*$)");
    if (std::string icon;
        RE2::PartialMatch(email.text, odd_letter, &icon) && head_line_opening(lines, email.text) == nullptr) {
        return icon.size();
    }
    const std::string_view rest = std::string_view(email.text).substr(1);
    if (std::isupper(static_cast<unsigned char>(email.text.front())) == 0 || !starts_lower_case(rest) ||
        head_line_opening(lines, email.text) != nullptr) {
        return 0;
    }
    const Wording* name = head_line_opening(lines, rest);
    const auto is_its_initial = [&](const Word& word) {
        return word.folded.starts_with(fold(email.text.substr(0, 1)));
    };
    return name != nullptr && std::ranges::none_of(name->words(), is_its_initial) ? 1 : 0;
}

/// The bytes of a full stop, the next label or a link after the address.
std::size_t glued_after(const Mention& email, bool is_before_slash) {
    static const RE2 next_field(R"(@.*?\.[a-z]{2,}((?:[A-Z][a-z]|\d)[^.]*)$|@.*\.com((?:www\.|linkedin|github).*)$)");
    static const RE2 link_start(R"(\.(?:com|org|net)(\w+)$)");
    std::string label;
    std::string link;
    if (RE2::PartialMatch(email.text, next_field, &label, &link) ||
        (is_before_slash && RE2::PartialMatch(email.text, link_start, &link))) {
        return label.size() + link.size();
    }
    return email.text.size() - email.text.find_last_not_of("._-") - 1;
}

/// A link's target has the address as it was typed, whatever became of its text.
void take_link_target(const std::vector<std::string>& targets, Mention& email) {
    const std::string shown = fold(email.text);
    if (std::ranges::any_of(targets, [&](const std::string& target) { return fold(target) == shown; })) {
        return;
    }
    for (const auto& target : targets) {
        const bool has_icon = shown.size() == target.size() + 1 && shown.ends_with(fold(target));
        if (has_icon && is_email_address(target)) {
            email.text.erase(0, 1);
            ++email.location.front().begin;
            return;
        }
    }
}

std::vector<std::string> mail_targets(const Document& document) {
    constexpr std::string_view scheme = "mailto:";
    constexpr std::size_t most_targets = 20;
    std::vector<std::string> targets;
    for (const auto& link : document.links) {
        if (link.starts_with(scheme) && targets.size() < most_targets) {
            targets.push_back(link.substr(scheme.size(), link.find('?') - scheme.size()));
        }
    }
    return targets;
}

/// "Analyst @ Booking.com" is none.
bool is_spaced_address(const WordedLines& lines, const Mention& email) {
    const auto at = email.text.find('@');
    return starts_lower_case(email.text.substr(at + 1)) &&
           (email.text.find_first_of("._0123456789") < at ||
            follows_label(lines, email.location.front(), PersonTerm::email));
}

bool make_whole(const WordedLines& lines, Mention& email) {
    const TextRange at = email.location.front();
    const auto written = text_in(lines.document, at);
    if (written.size() > longest_address || (holds_any(written, {" @", "@ "}) && !is_spaced_address(lines, email))) {
        return false;
    }
    join_start(lines, email);
    join_end(lines, email);
    const std::size_t after = glued_after(email, lines.line(at.line).text[at.end] == '/');
    email.text.resize(email.text.size() - after);
    email.location.back().end -= std::min(after, email.location.back().end - email.location.back().begin);
    const std::size_t before = glued_before(lines, email);
    email.text.erase(0, before);
    email.location.front().begin = std::min(email.location.front().begin + before, email.location.front().end);
    return is_email_address(email.text);
}

}  // namespace

std::vector<Mention> find_emails(const WordedLines& lines) {
    static const RE2 address("((?:" + mailbox_letter + "+(?:" + written_dot + mailbox_letter + "+)*(?: ?@|" +
                             written_at + ") ?|@)(?:" + domain_letter + "+(?:" + written_dot + domain_letter +
                             "+)*)?)");
    const auto targets = mail_targets(lines.document);
    std::vector<Mention> emails;
    for (int number = 1; number <= lines.count(); ++number) {
        const std::string& text = lines.line(number).text;
        re2::StringPiece rest(holds_any(text, {"@", "at]", "at)", "at}", "AT]", "AT)"}) ? text.c_str() : "");
        for (re2::StringPiece match; RE2::FindAndConsume(&rest, address, &match);) {
            const auto begin = static_cast<std::size_t>(match.data() - text.data());
            Mention email{{{number, begin, begin + match.size()}}, plain_address({match.data(), match.size()})};
            if (make_whole(lines, email)) {
                take_link_target(targets, email);
                emails.push_back(std::move(email));
            }
        }
    }
    return emails;
}

std::string plain_address(std::string_view written) {
    std::string address = collapse_spaces(written);
    if (address.find_first_of("[({") != std::string::npos) {
        static const RE2 at(written_at);
        static const RE2 dot(written_dot);
        RE2::GlobalReplace(&address, at, "@");
        RE2::GlobalReplace(&address, dot, ".");
    }
    std::erase(address, ' ');
    return address;
}

bool is_email_address(std::string_view text) {
    static const RE2 address(
        R"([^\s@.,;:<>()\[\]"]+(\.[^\s@.,;:<>()\[\]"]+)*@([\w\x{C0}-\x{52F}-]+\.)+[A-Za-z\x{400}-\x{52F}]{2,})");
    return RE2::FullMatch(text, address);
}

}  // namespace rolecall
