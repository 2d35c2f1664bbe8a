#include "agent/models/personal_details.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/text.hpp"

namespace rolecall::claude {
namespace {

using Details = std::vector<Detail>;

/// What the pattern's one group takes, each time that it matches. No pattern here matches empty text.
std::vector<std::string> matches(std::string_view text, const RE2& pattern) {
    std::vector<std::string> found;
    re2::StringPiece rest(text.data(), text.size());
    for (std::string match; RE2::FindAndConsume(&rest, pattern, &match);) {
        found.push_back(match);
    }
    return found;
}

void add_matches(Details& details, DetailKind kind, std::string_view text, const RE2& pattern) {
    for (auto& match : matches(text, pattern)) {
        details.push_back({kind, std::move(match)});
    }
}

void add_link(Details& details, const std::string& link) {
    static const RE2 scheme(R"((?i)^(?:https?://|mailto:|tel:)?(?:www\.)?(.+?)/?$)");
    // An icon and a bare handle often stand for the link.
    static const RE2 handle(
        R"((?i)\b(?:linkedin|github|gitlab|twitter|x|xing|instagram|facebook|medium|behance|dribbble|kaggle|t|)"
        R"(stackoverflow|orcid|reddit)\.\w+/(?:in/|profile/|users?/(?:\d+/)?)?@?([^/?#]{4,}))");
    const bool is_linkedin = fold(link).find("linkedin.com/in/") != std::string::npos;
    const DetailKind kind = is_linkedin ? DetailKind::linkedin : DetailKind::link;
    details.push_back({kind, link});
    add_matches(details, kind, link, scheme);
    add_matches(details, DetailKind::link, link, handle);
}

void add_emails_and_links(Details& details, std::string_view line) {
    static const RE2 email(
        R"(([\pL\pN._%+'-]+(?: ?@ ?| ?[\[(]at[\])] ?)[\pL\pN-]+(?:(?:\.| ?[\[(]dot[\])] ?)[\pL\pN-]+)+))");
    static const RE2 link(
        R"(((?:(?i:https?://|www\.)|[\w.-]+\.(?i:com|org|io|dev|me|co|ai|app|info|edu|de|fr|es|uk|nl|pl|it|eu|in|ee)/|)"
        R"([a-z0-9.-]+\.net/)[^\s|<>]*[^\s|<>.,;:)\]]))");
    static const RE2 handle(R"((?:^|[\s(])(@[A-Za-z][\w.]*\w))");
    static const RE2 labelled(
        R"((?i)\b(?:skype|github|gitlab|twitter|telegram|linkedin|wechat|instagram|xing|web(?:site)?|blog|portfolio))"
        R"((?: id)?:[ \t]*([^\s|,]{4,})(?:$|\t| [|•·]))");
    add_matches(details, DetailKind::email, line, email);
    for (const auto& match : matches(line, link)) {
        add_link(details, match);
    }
    add_matches(details, DetailKind::link, line, handle);
    add_matches(details, DetailKind::link, line, labelled);
}

/// A long run of digits is a number to call, or one that identifies, unless it is made of dates.
void add_phones(Details& details, std::string_view line) {
    static const RE2 digits(R"((\(?\+?\(?\d[\d ()./\p{Pd}]{5,}\d))");
    static const RE2 date(R"(\b(?:\d\d?[./-] ?){0,2}(?:19|20)\d\d\b(?:[./-]\d\d?\b){0,2}|\b\d\d?/\d\d\b(?:/\d\d\b)?|)"
                          R"(\b[0-3]?\d\.[01]?\d\.\d\d\b)");
    const auto count_digits = [](const std::string& text) {
        return std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; });
    };
    for (const auto& number : matches(line, digits)) {
        std::string undated = number;
        RE2::GlobalReplace(&undated, date, " ");
        const bool is_international = number.find('+') != std::string::npos;
        if (count_digits(number) >= 7 && (is_international || count_digits(undated) >= 3)) {
            details.push_back({DetailKind::phone, number});
        }
    }
}

void add_addresses(Details& details, std::string_view line, bool is_near_top) {
    static const RE2 street(
        R"((\b\d{1,5}[A-Za-z]?,? (?:[\p{Lu}\d][\pL\d.'-]* ){1,4}(?i:street|st|road|rd|avenue|ave|lane|ln|drive|dr|way|)"
        R"(close|court|ct|place|pl|boulevard|blvd|terrace|crescent|gardens|square|parkway|circle|row|grove)\b|)"
        R"((?:\p{Lu}[\pL-]+ ?)(?i:straße|strasse|str\.|weg|platz|allee|gasse|straat|laan|gatan|vej) ?\d{1,3}[a-z]?\b|)"
        R"(\b\d{1,4}(?: bis)?,? (?i:rue|avenue|boulevard|chemin|allée|impasse|place|quai) [^,\t|]+|)"
        R"(\b(?:Calle|C/|Avenida|Avda\.|Plaza|Paseo|Via|Viale|Piazza|Rua|ul\.) ?\p{Lu}[^,\t|\d]*,? \d{1,3}\b))");
    static const RE2 postcode(
        R"((\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|\b[A-Z]{2},? \d{5}(?:-\d{4})?\b|)"
        R"(\b\d{5} \p{Lu}\pL+))");
    static const RE2 labelled(
        R"((?i)(?:^|[\t|] ?)(?:address|adresse|anschrift|dirección|adres|indirizzo) ?[:\t]\s*([^\t|]+))");
    // Further down, "2021 State Street" is a date and an employer.
    static const RE2 year(R"(^(?:19|20)\d\d\b)");
    for (const auto& match : matches(line, street)) {
        if (is_near_top || !RE2::PartialMatch(match, year)) {
            details.push_back({DetailKind::address, match});
        }
    }
    add_matches(details, DetailKind::address, line, postcode);
    add_matches(details, DetailKind::address, line, labelled);
}

/// `text` is a line and the one after it, where a label's value may stand.
void add_birth_dates(Details& details, std::string_view text, bool is_near_top) {
    static const std::string full_date =
        R"(\d\d?(?:st|nd|rd|th|er)?[ ./-]+(?:of |de )?(?:\d\d?|\pL{3,}\.?)[ ./,-]+(?:de )?(?:19|20)\d\d|)"
        R"(\pL{3,}\.? \d\d?(?:st|nd|rd|th)?,? (?:19|20)\d\d|(?:19|20)\d\d[./-]\d\d?[./-]\d\d?)";
    static const RE2 labelled(
        R"((?i)(?:of birth|birth ?(?:date|day|year|:)|\bborn\b|\bd\.?o\.?b\b|geburts(?:dat|tag|jahr)|geboren|\bgeb\.|)"
        R"(de naissance|\bnée? |nacimiento|\bnacid|nascita|\bnat[oa] (?:il|a) |nascimento|urodz|geboorted)[^\d]{0,40}?()" +
        full_date + R"(|\d\d?[./-]\d\d?[./-]\d\d\b|(?:\d\d?[./]|\pL{3,} )?(?:19|20)\d\d))");
    // Behind an icon, or a star, it has no label; but a whole date that stands by itself in the header is little else.
    static const RE2 alone(R"((?:^|[\t|•·*]) ?[^\pL\pN\s\p{Pd}]? ?()" + full_date + R"()(?:$|\t| [|•·(]|,| in ))");
    add_matches(details, DetailKind::birth, text, labelled);
    if (is_near_top) {
        add_matches(details, DetailKind::birth, text.substr(0, text.find('\n')), alone);
    }
}

void add_name(PersonalDetails& found, std::string_view name) {
    static constexpr auto particles = std::to_array<std::string_view>(
        {"de", "del", "der", "den", "van", "von", "la", "le", "da", "di", "du", "dos", "al", "el", "bin", "of", "the"});
    const auto words = words_of(name);
    for (const auto& word : words) {
        // At either end, "Le" and "Al" are names in their own right.
        const bool is_inside = &word != &words.front() && &word != &words.back();
        const bool is_particle =
            word.folded.size() < 2 || (is_inside && std::ranges::find(particles, word.folded) != particles.end());
        (is_particle ? found.particles : found.name_words).push_back(word.folded);
    }
}

/// "maya.okafor@" gives the name away even where the heading was misread, or is a short form.
void add_name_from_email(PersonalDetails& found, std::string_view email) {
    static const RE2 two_names(R"(^(\pL{3,})[._](\pL{3,})\d*@)");
    std::string first;
    std::string last;
    if (RE2::PartialMatch(email, two_names, &first, &last)) {
        found.name_words.push_back(fold(first));
        found.name_words.push_back(fold(last));
    }
}

}  // namespace

std::optional<PersonalDetails> find_personal_details(const Document& document, const CitedPerson& person,
                                                     std::string_view path) {
    PersonalDetails found;
    add_name(found, person.name);
    if (found.name_words.empty()) {
        return std::nullopt;
    }
    add_name_from_email(found, person.email);
    Details& details = found.details;
    details.push_back({DetailKind::email, person.email});
    details.push_back({DetailKind::phone, person.phone});
    if (const std::filesystem::path file(path); file.has_extension()) {
        details.push_back({DetailKind::text, file.filename()});
    }
    for (const auto* links : {&person.links, &document.links}) {
        for (const auto& link : *links) {
            add_link(details, link);
        }
    }
    constexpr std::size_t header_lines = 15;
    const auto& lines = document.lines;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index].text;
        add_emails_and_links(details, line);
        add_phones(details, line);
        add_addresses(details, line, index < header_lines);
        add_birth_dates(details, index + 1 < lines.size() ? line + '\n' + lines[index + 1].text : line,
                        index < header_lines);
    }
    std::erase_if(details, [](const Detail& detail) { return detail.text.size() < 4; });
    return found;
}

}  // namespace rolecall::claude
