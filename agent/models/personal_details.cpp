#include "agent/models/personal_details.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <filesystem>

#include "agent/models/personal_lines.hpp"
#include "agent/models/rival_names.hpp"
#include "base/text.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/prose.hpp"
#include "record/outline/web_links.hpp"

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
    // Those that the outline does not find, as they are spelt out or malformed.
    static const RE2 email(
        R"(([\pL\pN._%+'-]+@[\pL\pN.,-]*[\pL\pN]|[\w.-]+(?: dot [\w-]+)* (?:at|@) [a-z-]+(?: dot [a-z]+)+))");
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
    for (const auto& number : matches(line, digits)) {
        std::string undated = number;
        RE2::GlobalReplace(&undated, date, " ");
        const bool is_international = number.find('+') != std::string::npos;
        if (digits_of(number).size() >= 7 && (is_international || digits_of(undated).size() >= 3)) {
            details.push_back({DetailKind::phone, number});
        }
    }
}

/// Those that stand outside the head, with no label.
void add_addresses(Details& details, std::string_view line) {
    static const RE2 street(
        R"((\b\d{1,5}[A-Za-z]?,? (?:[\p{Lu}\d][\pL\d.'-]* ){1,4}(?i:street|st|road|rd|avenue|ave|lane|ln|drive|dr|way|)"
        R"(close|court|ct|place|pl|boulevard|blvd|terrace|crescent|gardens|square|parkway|circle|row|grove)\b|)"
        R"((?:\p{Lu}[\pL-]+ ?)(?i:straße|strasse|str\.|weg|platz|allee|gasse|straat|laan|gatan|vej) ?\d{1,3}[a-z]?\b|)"
        R"(\b\d{1,4}(?: bis)?,? (?i:rue|avenue|boulevard|chemin|allée|impasse|place|quai) [^,\t|]+|)"
        R"(\b(?:Calle|C/|Avenida|Avda\.|Plaza|Paseo|Via|Viale|Piazza|Rua|ul\.) ?\p{Lu}[^,\t|\d]*,? \d{1,3}\b))");
    static const RE2 postcode(
        R"((\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|\b[A-Z]{2},? \d{5}(?:-\d{4})?\b|)"
        R"(\b\d{5} \p{Lu}\pL+))");
    // "2021 State Street" is a date and an employer.
    static const RE2 year(R"(^(?:19|20)\d\d\b)");
    for (const auto& match : matches(line, street)) {
        if (!RE2::PartialMatch(match, year)) {
            details.push_back({DetailKind::address, match});
        }
    }
    add_matches(details, DetailKind::address, line, postcode);
}

/// A passport's or a tax number, whatever its label: capitals and five digits or more.
void add_codes(Details& details, std::string_view line) {
    static const RE2 code(
        R"(\b([A-Z]{2} \d\d \d\d \d\d [A-D]|[A-Z]{5}\d{4}[A-Z]|[A-Z]{0,6}\d[A-Z\d]{5,}[A-Z]|[A-Z]{1,6}\d[A-Z\d]{5,})\b)");
    static const RE2 date(R"((?:19|20)\d\d(?:TO|[A-Z]{3})|[A-Z]{3}(?:19|20)\d\d$)");
    for (auto& match : matches(line, code)) {
        if (digits_of(match).size() >= 4 && !RE2::PartialMatch(match, date)) {
            details.push_back({DetailKind::personal, std::move(match)});
        }
    }
}

/// `is_sure` where the reader chose it. Then it is withheld whatever else its words mean.
void add_name(NameWords& found, std::string_view name, bool is_sure) {
    constexpr std::size_t shortest_long_name = 5;
    const Wording wording(name);
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const Word& word = wording.words()[place];
        // At either end, "Le" and "Al" are names in their own right.
        const bool is_inside = !is_sure || (place > 0 && place + 1 < wording.size());
        const bool is_small = wording.covers(place, {WordTerm::name_particle, WordTerm::joining, WordTerm::sentence}) ||
                              (!is_sure && word.folded.size() == 2 && wording.is_known(place) &&
                               !wording.covers(place, {WordTerm::given_name, WordTerm::family_name}));
        const bool is_particle = word.folded.size() < 2 || (is_inside && is_small);
        (is_particle ? found.particles : found.words).insert(word.folded);
        if (is_sure && word.folded.size() >= shortest_long_name) {
            found.long_words.insert(word.folded);
        }
    }
}

SourceLine& line_at(PersonalDetails& found, const TextRange& at) {
    return found.lines[static_cast<std::size_t>(at.line - 1)];
}

void add_rivals(PersonalDetails& found, const Document& document, const std::vector<RivalName>& rivals) {
    for (const auto& [at, is_likely] : rivals) {
        const auto name = text_in(document, at);
        add_name(found.all_names, name, /*is_sure=*/false);
        if (is_likely) {
            add_name(found.likely_names, name, /*is_sure=*/false);
        }
        if (name.size() > 2) {
            line_at(found, at).withheld.push_back({at, DetailKind::name});
        }
        // No space sets a name in Han characters apart.
        if (is_likely && static_cast<unsigned char>(name.front()) >= 0xE4) {
            found.details.push_back({DetailKind::name, std::string(name)});
        }
    }
}

void add_lines(PersonalDetails& found, const Document& document, const Outline& outline) {
    for (int number = 1; const auto& line : document.lines) {
        found.lines.push_back({line.text, section_at(outline.sections, number++).kind == SectionKind::skills});
    }
    constexpr int lines_of_a_head = 2;
    for (const auto& range : outline.dates) {
        const int last =
            range.heads_entry ? std::min(range.start.line + lines_of_a_head, static_cast<int>(found.lines.size())) : 0;
        for (int number = std::max(1, range.start.line - lines_of_a_head); number <= last; ++number) {
            const SectionKind kind = section_at(outline.sections, number).kind;
            SourceLine& line = line_at(found, {number});
            line.names_career =
                line.names_career || ((is_for_roles(kind) || kind == SectionKind::education) && !is_bullet(line.text));
        }
    }
    for (const auto& range : outline.dates) {
        for (const auto& at : range.ranges) {
            if (range.shape != RangeShape::lone || range.in_work_history) {
                line_at(found, at).dates.push_back(at);
            }
        }
    }
}

void add_mentions(PersonalDetails& found, const std::vector<Mention>& mentions, DetailKind kind) {
    for (const auto& mention : mentions) {
        const bool is_profile =
            kind == DetailKind::link && fold(mention.text).find("linkedin.com/in/") != std::string::npos;
        const DetailKind own = mention.label == Mention::Label::other ? DetailKind::personal : kind;
        found.details.push_back({is_profile ? DetailKind::linkedin : own, mention.text});
        for (const auto& at : mention.location) {
            line_at(found, at).withheld.push_back({at, found.details.back().kind});
        }
    }
}

/// What is withheld where it stands must not go out in a message about that line, or where the CV repeats it.
void add_personal_ranges(PersonalDetails& found, const Document& document, const Outline& outline,
                         const std::vector<TextRange>& text_ranges) {
    constexpr std::size_t telling_length = 8;
    for (const auto& at : text_ranges) {
        line_at(found, at).withheld.push_back({at, DetailKind::personal});
        const auto text = text_in(document, at);
        if (text.size() >= telling_length && digits_of(text).size() >= 4) {
            found.details.push_back({DetailKind::personal, std::string(text)});
        }
    }
    for (const auto& range : outline.dates) {
        const auto next = std::ranges::upper_bound(text_ranges, range.ranges.front());
        const bool is_withheld = next != text_ranges.begin() && std::prev(next)->line == range.start.line &&
                                 std::prev(next)->end >= range.start.end;
        if (is_withheld && digits_of(range.written).size() > 4 &&
            (range.order_ambiguous || (range.start.date && range.start.date->day != 0))) {
            found.details.push_back({DetailKind::personal, range.written});
        }
    }
}

}  // namespace

std::optional<PersonalDetails> find_personal_details(const Document& document, const CitedPerson& person,
                                                     std::string_view path) {
    PersonalDetails found;
    add_name(found.likely_names, person.name, /*is_sure=*/!is_no_name(person.name));
    if (found.likely_names.words.empty()) {
        return std::nullopt;
    }
    found.all_names = found.likely_names;
    if (static_cast<unsigned char>(person.name.front()) >= 0xE4) {
        found.details.push_back({DetailKind::name, person.name});
    }
    // No date's value matters here, so any day will do.
    const Outline outline = outline_of(document, {2030, 1, 1});
    const WordedLines lines = worded_lines(document);
    const auto zone = personal_zone(lines, outline);
    add_lines(found, document, outline);
    add_rivals(found, document, rival_names(lines, outline, zone));
    add_personal_ranges(found, document, outline, personal_ranges(lines, outline, zone));
    add_mentions(found, outline.emails, DetailKind::email);
    add_mentions(found, outline.numbers, DetailKind::phone);
    add_mentions(found, find_links(document), DetailKind::link);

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
    for (const auto& line : document.lines) {
        add_emails_and_links(details, line.text);
        add_phones(details, line.text);
        add_addresses(details, line.text);
        add_codes(details, line.text);
    }
    std::erase_if(details, [](const Detail& detail) { return detail.text.size() < 4; });
    return found;
}

}  // namespace rolecall::claude
