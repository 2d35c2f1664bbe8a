#include "record/outline/web_links.hpp"

#include <re2/re2.h>

#include "record/outline/fields.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

constexpr std::size_t most_link_lines = 4;

/// Takes in the cell below, if that is the rest of the link and nothing else.
bool join_link(const Document& document, Mention& link) {
    static const RE2 rest_of_link(R"(^([\w\x{C0}-\x{24F}%/.?=&-]+)( \(.*\))?$)");
    static const RE2 another_link(R"((?i)^(?:www\.|https?:|[\w-]+\.(?:com|org|io)\b))");
    const auto cell = cell_after(document, link.location.back());
    std::string rest;
    std::string note;
    if (!cell || !RE2::FullMatch(text_in(document, *cell), rest_of_link, &rest, &note) ||
        RE2::PartialMatch(rest, another_link)) {
        return false;
    }
    const bool is_open = link.text.ends_with('-') || link.text.ends_with('_') || link.text.ends_with("/in/") ||
                         link.text.ends_with(".com/");
    const bool is_slug = !is_number(rest) && (starts_lower_case(rest) || starts_with_digit(rest));
    const bool has_signs = rest.find_first_of("-_/0123456789") != std::string::npos &&
                           rest.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
    const bool goes_on = link.text.ends_with('-') || rest.starts_with('-') || rest.starts_with('/') ||
                         note == " (LinkedIn)" || (is_slug && (is_open || has_signs));
    if (goes_on) {
        link.text += rest;
        link.location.push_back({cell->line, cell->begin, cell->begin + rest.size()});
    }
    return goes_on;
}

}  // namespace

std::vector<Mention> find_links(const Document& document) {
    static const RE2 link(
        R"((?i)((?:https?://|www\.|(?:\b[a-z]{2}\.)?(?:linkedin|github|gitlab|xing|twitter|kaggle|medium|dribbble|stackoverflow)\.com/|)"
        R"(behance\.net/|orcid\.org/|\b[a-z0-9-]+\.github\.i)[^\s|,;()<>•·]*))");
    std::vector<Mention> links;
    for (int number = 1; const auto& line : document.lines) {
        re2::StringPiece rest(line.text);
        for (re2::StringPiece match; RE2::FindAndConsume(&rest, link, &match);) {
            const auto begin = static_cast<std::size_t>(match.data() - line.text.data());
            Mention found{{{number, begin, begin + match.size()}}, std::string(match)};
            while (found.location.size() < most_link_lines && join_link(document, found)) {
            }
            found.text.erase(found.text.find_last_not_of(".:!?-\"'") + 1);
            if (holds_any(found.text, {"."})) {
                links.push_back(std::move(found));
            }
        }
        ++number;
    }
    return links;
}

}  // namespace rolecall
