#include "record/outline/others.hpp"

#include <algorithm>

#include "lexicon/person_terms.hpp"
#include "record/outline/attribution.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace others {
namespace {

constexpr std::size_t longest_footer_words = 40;

/// A rail may end with its referees, and the main column then opens with the applicant's name, under no heading.
void mark_references(Attribution& attribution, const Section& section) {
    const WordedLines& lines = attribution.lines;
    const Line& heading = lines.line(section.first_line);
    const bool is_on_request =
        lines.wording(section.first_line).size() > 3 && section.heading_end == heading.text.size();
    // "Reference: JOB-4471" heads an application.
    if (section.heading_end < heading.text.size() && section.first_line <= attribution.head().last &&
        has_digit(heading.text) && !attribution.has_contact({section.first_line, section.first_line})) {
        return;
    }
    int last = section.first_line;
    while (last < section.last_line && !is_on_request) {
        const Line& next = lines.line(last + 1);
        const bool opens_column = next.column != heading.column && next.page == 1 && next.box && heading.box &&
                                  next.box->bottom < heading.box->top;
        if (opens_column || (4 * next.size > 5 * heading.size && heading.size > 0)) {
            break;
        }
        ++last;
    }
    attribution.mark(Block{section.first_line, last}, Party::referee);
}

/// From a label to the end of the line, or to a field that names the applicant.
TextRange rest_of_line(const WordedLines& lines, const std::vector<TextRange>& fields, std::size_t index) {
    TextRange rest = fields[index];
    for (++index; index < fields.size() && !labelled_value(lines, fields[index], LabelTerm::name); ++index) {
        rest.end = fields[index].end;
    }
    return rest;
}

void mark_with_details(Attribution& attribution, const TextRange& at, bool has_value, Party party) {
    attribution.mark(at, party);
    const int first = has_value ? at.line : at.line + 1;
    if (at.end == attribution.lines.line(at.line).text.size() && first <= attribution.lines.count() &&
        !attribution.is_heading(at.line + (has_value ? 0 : 1))) {
        attribution.mark(attribution.details_from(first), party);
    }
}

/// "Submitted by Crewline" and "Reporting to Tom Reed" need no colon.
std::optional<TextRange> value_after(const WordedLines& lines, const TextRange& field, const Terms& labels) {
    const Wording& wording = lines.wording(field.line);
    const std::size_t place = place_at(wording, field.begin);
    const std::size_t end = place + wording.length_at(place, labels);
    if (const auto value = labelled_value(lines, field, labels)) {
        // "Account Manager" alone, or before an address, is the applicant's own title.
        const bool has_colon = holds_any(text_in(lines.document, {field.line, field.begin, value->begin}), {":"});
        const bool is_title = wording.covers(end - 1, WordTerm::title);
        return has_colon || !is_title ||
                       (field.begin == 0 && !leading_name(text_in(lines.document, *value)).empty() &&
                        holds_any(lines.line(field.line).text, {"\t"}))
                   ? value
                   : std::nullopt;
    }
    const bool is_phrase = end > place + 1 && end < wording.size() && !wording.covers(end - 1, WordTerm::title);
    return is_phrase && wording.words()[end].begin < field.end
               ? std::optional(TextRange{field.line, wording.words()[end].begin, field.end})
               : std::nullopt;
}

bool is_somebody(std::string_view value) {
    return value.empty() || !leading_name(value).empty() || holds_any(value, {"@"}) ||
           value.find_first_not_of("0123456789 +()-") == std::string_view::npos ||
           Wording(value).has({WordTerm::staffing, WordTerm::agency, WordTerm::legal_form, WordTerm::given_name});
}

void mark_labelled(Attribution& attribution, int number) {
    const WordedLines& lines = attribution.lines;
    const auto fields = fields_of(lines.document, number);
    for (std::size_t index = 0; index < fields.size() && !attribution.is_marked(number); ++index) {
        const TextRange& field = fields[index];
        if (const auto relative = value_after(lines, field, PersonTerm::kin)) {
            attribution.mark(TextRange{number, field.begin, relative->end}, Party::referee);
            const Wording& wording = lines.wording(number);
            if (wording.length_at(place_at(wording, field.begin), PersonTerm::kin) == wording.size() &&
                wording.size() > 1) {
                mark_with_details(attribution, {number, 0, lines.line(number).text.size()}, /*has_value=*/false,
                                  Party::referee);
            }
            continue;
        }
        for (const auto& [labels, party] :
             {std::pair(Terms{LabelTerm::relative, HeadingTerm::references}, Party::referee),
              std::pair(Terms(PersonTerm::intermediary), Party::agency)}) {
            const auto value = value_after(lines, field, labels);
            if (value && is_somebody(text_in(lines.document, *value))) {
                mark_with_details(attribution, rest_of_line(lines, fields, index), value->begin < value->end, party);
            } else if (value && party == Party::referee &&
                       attribution.lines.wording(number).starts_with(LabelTerm::relative)) {
                attribution.mark(TextRange{number, field.begin, value->end}, party);
            }
        }
    }
}

/// Whether a field names an employment agency, or the firm that has the domain of an address nearby.
bool names_firm(const Attribution& attribution, int number, Block paragraph) {
    const Document& document = attribution.lines.document;
    if (!attribution.lines.wording(number).has(
            {WordTerm::staffing, WordTerm::agency, WordTerm::legal_form, WordTerm::organisation})) {
        return false;
    }
    return std::ranges::any_of(fields_of(document, number), [&](const TextRange& field) {
        const auto text = text_in(document, field);
        const Wording firm(text.substr(0, text.find_first_of(",:@")));
        if (firm.size() < 2 || firm.size() > 6 || firm.has({WordTerm::title, WordTerm::sentence, WordTerm::school}) ||
            holds_any(text.substr(0, firm.words().back().end + 1), {"@"})) {
            return false;
        }
        const auto has_its_domain = [&](const Mention& email) {
            const std::string& first = firm.words().front().folded;
            return first.size() > 2 && fold(email.text).find(first, email.text.find('@')) != std::string::npos;
        };
        const bool is_agency =
            firm.ends_with(WordTerm::staffing) || (firm.has({WordTerm::staffing, WordTerm::agency}) &&
                                                   firm.has({WordTerm::legal_form, WordTerm::organisation}));
        const bool has_name =
            !firm.consists_of({WordTerm::staffing, WordTerm::field, WordTerm::joining, HeadingTerm::filler});
        return (is_agency && has_name) || (firm.has({WordTerm::legal_form, WordTerm::agency, WordTerm::organisation}) &&
                                           std::ranges::any_of(attribution.emails_in(paragraph), has_its_domain));
    });
}

/// "cvs@", unless at the applicant's own domain.
bool has_office_address(const Attribution& attribution, int number) {
    return std::ranges::any_of(attribution.emails_in({number, number}), [&](const Mention& email) {
        const auto is_in_domain = [&](std::string_view name) { return name_words_in(email.text, name) > 0; };
        return Wording(email.text.substr(0, email.text.find('@'))).consists_of(PersonTerm::mailbox) &&
               std::ranges::none_of(attribution.head_names({}), is_in_domain);
    });
}

/// An agency's letterhead or footer. A recruiter's own CV names an agency too, beside the applicant's name.
void mark_stationery(Attribution& attribution, int number) {
    const Wording& wording = attribution.lines.wording(number);
    const Block paragraph = attribution.paragraph_at(number);
    if (attribution.is_marked(number) || wording.size() > longest_footer_words || !attribution.has_contact(paragraph)) {
        return;
    }
    // Just below the head's only name, even "jobs@" is the applicant's.
    const auto all_names = attribution.head_names({});
    const bool is_below_own_name = attribution.head().holds(number) && all_names.size() == 1 &&
                                   attribution.head_names({paragraph.first, number}).empty();
    const bool is_sure =
        wording.has(PersonTerm::agency_notice) || (!is_below_own_name && has_office_address(attribution, number));
    if (!is_sure && !names_firm(attribution, number, paragraph)) {
        return;
    }
    const auto names = attribution.head_names(paragraph);
    const auto is_applicants = [&](int at) {
        return std::ranges::any_of(names,
                                   [&](auto name) { return name_words_in(attribution.lines.line(at).text, name) > 0; });
    };
    const bool is_in_head = attribution.head().holds(number);
    // In the head, the applicant's name comes after the letterhead.
    const bool is_apart = is_in_head ? !attribution.head_names({1, paragraph.last}).empty() : !names.empty() || is_sure;
    bool holds_applicant = false;
    for (int at = paragraph.first; at <= paragraph.last; ++at) {
        holds_applicant = holds_applicant || is_applicants(at);
    }
    const bool is_own_paragraph =
        attribution.opens_paragraph(paragraph.first) && attribution.opens_paragraph(paragraph.last + 1);
    if (is_apart && is_own_paragraph && !holds_applicant &&
        (is_sure || !is_in_head || attribution.head_names({paragraph.first, attribution.head().last}).empty())) {
        attribution.mark(paragraph, Party::agency);
    } else if (const auto above = attribution.head_names({number, attribution.head().last});
               !is_applicants(number) && (is_sure || !is_in_head || above.empty())) {
        const bool opens_with_name = is_in_head && !is_sure && !attribution.name_on(number).empty() &&
                                     attribution.head_names({1, number}).empty();
        Block block = attribution.details_from(number);
        while (block.last > number && (is_applicants(block.last) || (is_in_head && !above.empty()))) {
            --block.last;
        }
        attribution.mark(opens_with_name ? Block{} : block, Party::agency);
    }
}

/// What stands above "Candidate: Ada Quill", or above a banner and a name, is a cover if it has an agency's marks.
void mark_cover_sheet(Attribution& attribution) {
    const WordedLines& lines = attribution.lines;
    for (int number = 2; number <= attribution.head().last; ++number) {
        const auto name = attribution.name_on(number);
        const bool is_introduced =
            lines.wording(number).starts_with(LabelTerm::name) ||
            lines.wording(number - 1).consists_of({PersonTerm::banner, HeadingTerm::document, HeadingTerm::summary});
        if (name.empty() || !is_introduced || attribution.is_marked(number)) {
            continue;
        }
        const Block cover{1, number - 1};
        const auto is_offices = [](const Mention& email) {
            return Wording(email.text.substr(0, email.text.find('@'))).is(PersonTerm::front_desk);
        };
        bool is_agencys = std::ranges::any_of(attribution.emails_in(cover), is_offices);
        for (int above = cover.first; above <= cover.last; ++above) {
            is_agencys = is_agencys || (!attribution.is_marked(above) && lines.wording(above).has(WordTerm::staffing));
        }
        const bool says_candidate =
            lines.wording(number).has(PersonTerm::banner) || lines.wording(number - 1).has(PersonTerm::banner);
        if (is_agencys && says_candidate && !attribution.head_holds(name, {number, lines.count()})) {
            attribution.mark(cover, Party::agency);
        }
        return;
    }
}

/// Below the head, "Dan Pryce, dan.pryce@example.com" is somebody else wherever it stands.
void mark_named_addresses(Attribution& attribution) {
    const WordedLines& lines = attribution.lines;
    const auto names = attribution.head_names({});
    for (const Mention& email :
         attribution.emails_in({attribution.head().last + 1, names.empty() ? 0 : lines.count()})) {
        const TextRange& at = email.location.front();
        constexpr std::size_t reach = 100;
        const auto before = text_in(lines.document, {at.line, at.begin - std::min(at.begin, reach), at.begin});
        const auto is_in_address = [&](std::string_view name) { return name_words_in(email.text, name) > 0; };
        const std::string mailbox = email.text.substr(0, email.text.find('@'));
        if (spells_name(mailbox, before) && Wording(mailbox).has(WordTerm::given_name) &&
            std::ranges::none_of(names, is_in_address)) {
            attribution.mark(Block{at.line, at.line}, Party::referee);
        }
    }
}

}  // namespace
}  // namespace others

std::vector<OthersPart> find_others(const WordedLines& lines, const Outline& outline) {
    others::Attribution attribution(lines, outline);
    others::mark_covering_message(attribution);
    for (const auto& section : outline.sections) {
        if (section.heading_end > 0 && lines.wording(section.first_line).has(HeadingTerm::references)) {
            others::mark_references(attribution, section);
        }
    }
    for (int number = 1; number <= lines.count(); ++number) {
        if (lines.wording(number).has(
                {LabelTerm::relative, HeadingTerm::references, PersonTerm::kin, PersonTerm::intermediary})) {
            others::mark_labelled(attribution, number);
        }
    }
    for (int number = 1; number <= lines.count(); ++number) {
        others::mark_stationery(attribution, number);
    }
    others::mark_cover_sheet(attribution);
    others::mark_named_addresses(attribution);
    return attribution.take();
}

bool is_applicants_address(const Document& document, const Outline& outline, const Mention& email,
                           std::string_view name) {
    const TextRange& at = email.location.front();
    const Party party = party_at(outline, at);
    const auto before = text_in(document, {at.line, 0, at.begin});
    return party == Party::applicant || spells_name(email.text, name) ||
           (party == Party::sender && spells_name(before, name) && Wording(before).starts_with(PersonTerm::sender));
}

}  // namespace rolecall
