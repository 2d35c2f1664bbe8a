#include "documents/layout/boundaries.hpp"

#include <array>
#include <cctype>

#include "documents/layout/characters.hpp"

namespace rolecall::layout {
namespace {

bool is_broken_word(const std::string& above, const std::string& below, const Setting& setting) {
    const auto before = words_without_accents(last_word_of(above));
    const auto after = words_without_accents(below.substr(0, below.find(' ')));
    if (before.empty() || after.empty() || !starts_in_lower_case(below)) {
        return false;
    }
    const auto& known = setting.vocabulary->words;
    const bool hyphenates = setting.page->hyphenates || setting.vocabulary->hyphenates;
    return known.contains(before.back() + after.front()) ||
           (hyphenates && before.size() == 1 && !known.contains(before.back()));
}

/// "Wisconsin–" over "Madison". After a date the space does no harm.
bool ends_in_closed_dash(std::string_view text) {
    const auto word = last_word_of(text);
    return word.ends_with("–") && !date_shape(word).alone;
}

}  // namespace

bool is_broken_mailbox(std::string_view above, std::string_view below) {
    const auto start = last_word_of(above);
    const auto rest = below.substr(0, below.find(' '));
    const auto is_plain = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '.' || c == '_' || c == '-' || c == '+';
    };
    // "@ada" is a user name.
    const bool has_sign = rest.find(rest.starts_with('@') ? '.' : '@') != std::string_view::npos;
    const bool stands_alone = above == start || above.substr(0, above.size() - start.size()).ends_with(": ");
    if (!stands_alone || !has_sign || start.starts_with("www") || !std::ranges::all_of(start, is_plain) ||
        std::isalpha(static_cast<unsigned char>(start.front())) == 0) {
        return false;
    }
    constexpr auto domains = std::to_array<std::string_view>(
        {"com", "org", "net", "info", "dev", "app", "page", "site", "tech", "xyz", "blog", "design", "art", "studio"});
    const auto dot = start.rfind('.');
    const auto ending = dot == std::string_view::npos ? "" : start.substr(dot + 1);
    const bool is_site = ending.size() == 2 || std::ranges::count(domains, ending) > 0;
    const bool is_open = std::string_view("._-").find(start.back()) != std::string_view::npos;
    const bool is_word = !starts_in_lower_case(start) && start.find_first_of("._") >= start.size() - 1;
    // An address that fitted a line of its own would not have been cut.
    const bool is_repeated = rest.starts_with(start.substr(0, 4));
    return rest.starts_with('@') || (!is_repeated && !is_word && (is_open || (above.size() >= 14 && !is_site)));
}

bool is_broken_address(std::string_view above, std::string_view below) {
    if (is_broken_mailbox(above, below)) {
        return true;
    }
    const auto last_word = last_word_of(above);
    const bool is_open = std::string_view("@.-/_").find(last_word.back()) != std::string_view::npos;
    below = below.ends_with(')') ? below.substr(0, below.find(" (")) : below;  // A note on what it is may follow.
    const bool is_rest = below.find_first_of(" @") == std::string_view::npos && starts_in_lower_case(below);
    const bool lacks_domain = last_word.find('@') != std::string_view::npos &&
                              last_word.find('.', last_word.find('@')) == std::string_view::npos;
    return is_address(last_word) && is_rest && !below.starts_with("http") && !below.starts_with("www") &&
           ((is_open && !last_word.ends_with('/')) || lacks_domain || (!is_address(below) && above == last_word));
}

bool is_broken_date(const std::string& above, const std::string& below) {
    if (below.size() > 3 || below.find_first_not_of("0123456789") != std::string::npos) {
        return false;
    }
    const auto year = above.substr(above.find_last_not_of("0123456789") + 1);
    return year.size() < above.size() && year.size() + below.size() == 4 && date_shape(above + below).is_date();
}

void join(Fragment& above, const Fragment& below, const Setting& setting) {
    const std::string& text = above.line.text;
    std::string_view separator = " ";
    if (text.ends_with(soft_hyphen)) {
        above.line = slice(above.line, 0, text.size() - soft_hyphen.size());
        separator = "";
    } else if (is_broken_address(text, below.line.text) || is_broken_date(text, below.line.text) ||
               ends_in_closed_dash(text)) {
        separator = "";
    } else if (text.size() > 1 && text.ends_with('-') && text[text.size() - 2] != ' ') {
        // "Einkaufs- und Vertriebsleiter" keeps its space.
        const auto next = below.line.text.substr(0, below.line.text.find(' '));
        separator = next == "und" || next == "and" || next == "oder" || next == "&" ? " " : "";
        if (separator.empty() && is_broken_word(text, below.line.text, setting)) {
            above.line = slice(above.line, 0, text.size() - 1);
        }
    }
    append(above.line, below.line, separator);
    if (common(above.box, below.box).width() > 0) {
        above.box = around(above.box, below.box);
        above.last = below.box;
    }
    read_cues(above);
}

}  // namespace rolecall::layout
