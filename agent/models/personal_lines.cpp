#include "agent/models/personal_lines.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <span>

#include "lexicon/person_terms.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::claude {
namespace {

constexpr int most_zone_lines = 40;
constexpr int lines_of_a_foot = 8;
constexpr std::size_t longest_detail_words = 16;

const Terms private_labels{PersonTerm::birth, PersonTerm::identity, PersonTerm::other_name, PersonTerm::kin,
                           PersonTerm::detail};

bool holds_entries(SectionKind kind) {
    return is_for_roles(kind) || kind == SectionKind::education || kind == SectionKind::projects;
}

/// Words of a job, a course or a skill, which a model is there to read.
bool tells_of_career(const Wording& wording) {
    return wording.has({WordTerm::title, WordTerm::legal_form, WordTerm::degree, WordTerm::school, WordTerm::field,
                        WordTerm::product, WordTerm::employer, HeadingTerm::skills, HeadingTerm::work,
                        LabelTerm::title});
}

/// A postcode, say, and no year.
bool has_long_number(const Wording& wording) {
    return std::ranges::any_of(wording.words(), [](const Word& word) {
        return word.folded.size() >= 4 && is_number(word.folded) &&
               (word.folded.size() > 4 || word.folded < "1950" || word.folded > "2050");
    });
}

class Withholder {
public:
    Withholder(const WordedLines& lines, const Outline& outline, const std::vector<bool>& zone)
        : lines_(lines), outline_(outline), zone_(zone) {
        for (const auto* mentions : {&outline.emails, &outline.numbers}) {
            for (const auto& mention : *mentions) {
                contacts_.insert(contacts_.end(), mention.location.begin(), mention.location.end());
            }
        }
        for (const auto& range : outline.dates) {
            if (range.shape != RangeShape::lone) {
                ranges_.insert(ranges_.end(), range.ranges.begin(), range.ranges.end());
            }
        }
        std::ranges::sort(contacts_);
        std::ranges::sort(ranges_);
    }

    std::vector<TextRange> ranges() {
        for (int number = 1; number <= lines_.count(); ++number) {
            const Section& section = section_at(outline_.sections, number);
            if (!is_in_zone(number) && !lines_.wording(number).has(private_labels.with(
                                           {PersonTerm::address, PersonTerm::status, WordTerm::street}))) {
                continue;
            }
            for (const auto& field : fields_of(lines_.document, number)) {
                if (number == section.first_line && field.end <= section.heading_end) {
                    continue;
                }
                if (!add_labelled(field, section) &&
                    (is_plainly_personal(field, section) || (is_in_zone(number) && is_personal(field, section)))) {
                    add_with_neighbours(field);
                }
            }
            add_in_sentence(number, section);
        }
        std::ranges::sort(found_);
        return std::move(found_);
    }

private:
    bool is_in_zone(int number) const { return zone_[static_cast<std::size_t>(number - 1)]; }
    std::string_view text_of(const TextRange& at) const { return text_in(lines_.document, at); }

    static std::span<const TextRange> within(const std::vector<TextRange>& all, const TextRange& field) {
        return {std::ranges::lower_bound(all, TextRange{field.line, field.begin, 0}),
                std::ranges::lower_bound(all, TextRange{field.line, field.end, 0})};
    }

    /// Without its email addresses, phone numbers and links.
    std::string plain_part(const TextRange& field) const {
        static const RE2 link(R"(\S*(?:\w/\w\S*[a-z]{3}|www\.|\.com\b|@)\S*)");
        std::string text(text_of(field));
        for (const auto& contact : within(contacts_, field)) {
            const std::size_t length = std::min(contact.end, field.end) - contact.begin;
            text.replace(contact.begin - field.begin, length, length, ' ');
        }
        RE2::GlobalReplace(&text, link, " ");
        return text;
    }

    bool add_labelled(const TextRange& field, const Section& section) {
        const bool is_in_entry = holds_entries(section.kind);
        // "Skype: bluefinch89". A link has a placeholder of its own.
        if (const auto handle = labelled_value(lines_, field, PersonTerm::link);
            handle && is_in_zone(field.line) && !holds_any(text_of(*handle), {" "}) &&
            plain_part(*handle) == text_of(*handle)) {
            found_.push_back(*handle);
            return true;
        }
        const bool is_of_employer = is_for_roles(section.kind) && field.line + lines_of_a_foot <= lines_.count();
        const auto address = is_of_employer ? std::nullopt : labelled_value(lines_, field, PersonTerm::address);
        auto value = address ? address : labelled_value(lines_, field, private_labels);
        if (!value) {
            return false;
        }
        const bool is_alone = value->begin == value->end;
        if (is_alone) {
            value = cell_after(lines_.document, {field.line, field.begin, lines_.line(field.line).text.size()});
        }
        // "Licence: forklift" and a heading "Membership" identify nobody.
        const bool needs_number =
            labelled_value(lines_, field, PersonTerm::identity).has_value() || (is_in_entry && is_alone);
        if (!value || (needs_number && digits_of(text_of(*value)).size() < 4) ||
            ((is_alone || is_in_entry) && !within(ranges_, *value).empty()) ||
            ((is_alone || is_in_entry) && Wording(text_of(*value)).has(WordTerm::title))) {
            return false;
        }
        found_.push_back(is_alone ? field : TextRange{field.line, field.begin, value->end});
        found_.push_back(*value);
        if (address) {
            add_rest_of_address(*value);
        }
        return true;
    }

    /// As far as its lines have no label of their own.
    void add_rest_of_address(TextRange at) {
        constexpr int most_address_lines = 5;
        for (int count = 1; count < most_address_lines; ++count) {
            const auto below = cell_after(lines_.document, at);
            if (!below || lines_.line(below->line).gap_above >= 40 || !may_be_address(*below)) {
                return;
            }
            found_.push_back(at = *below);
        }
    }

    bool may_be_address(const TextRange& at) const {
        const Wording wording(text_of(at));
        return section_at(outline_.sections, at.line).first_line != at.line && !holds_any(text_of(at), {":"}) &&
               wording.size() <= longest_detail_words &&
               !wording.has({WordTerm::title, WordTerm::legal_form, WordTerm::degree}) &&
               within(contacts_, at).empty() && within(ranges_, at).empty() && plain_part(at) == text_of(at);
    }

    /// In any section, as the details at a CV's foot have no heading: "D.O.B. 14-Mar-89", "Married, two children".
    bool is_plainly_personal(const TextRange& field, const Section& section) const {
        const auto text = text_of(field);
        const Wording wording(text.substr(0, 200));
        if (wording.size() > longest_detail_words || !within(ranges_, field).empty() ||
            wording.has({WordTerm::title, WordTerm::legal_form, WordTerm::school, WordTerm::degree})) {
            return false;
        }
        const bool is_in_career = (holds_entries(section.kind) || section.kind == SectionKind::skills) &&
                                  field.line + lines_of_a_foot <= lines_.count();
        const bool has_value = wording.size() > wording.length_at(0, private_labels);
        if ((wording.starts_with(PersonTerm::birth) && has_digit(text)) ||
            (wording.starts_with(PersonTerm::other_name) && has_value)) {
            return true;
        }
        const bool is_address = wording.has(WordTerm::street) && holds_any(text, {","}) && !tells_of_career(wording) &&
                                !is_for_roles(section.kind);
        const bool is_status = wording.starts_with({PersonTerm::status, PersonTerm::detail}) && wording.size() <= 6 &&
                               section.kind != SectionKind::skills;
        return !is_in_career && (is_address || is_status);
    }

    bool is_personal(const TextRange& field, const Section& section) const {
        static const RE2 own_site(R"([a-z][\w-]{2,}(?:\.[\w-]+)*\.(?:com|org|io|dev|me|info|design|[a-ik-z][a-z]))");
        if (RE2::FullMatch(text_of(field), own_site)) {
            return true;
        }
        const std::string text = plain_part(field);
        const Wording wording(text);
        const Terms own_labels{LabelTerm::name,   LabelTerm::given_name, LabelTerm::family_name, LabelTerm::phone,
                               PersonTerm::email, PersonTerm::link,      HeadingTerm::contact,   HeadingTerm::document};
        if (wording.size() == 0 || wording.size() > 2 * longest_detail_words || !within(ranges_, field).empty() ||
            wording.consists_of(own_labels.with(WordTerm::joining)) ||
            (wording.starts_with(own_labels) && !has_digit(text))) {
            return false;
        }
        const bool is_address =
            wording.has({WordTerm::street, PersonTerm::dwelling}) && (has_digit(text) || holds_any(text, {","}));
        if (wording.has({WordTerm::title, WordTerm::degree}) && !(is_address && has_digit(text))) {
            return false;
        }
        const bool ends_in_house_number = wording.size() <= 4 && wording.words().back().folded.size() <= 3 &&
                                          starts_with_digit(wording.words().back().folded);
        if (is_address || ends_in_house_number ||
            (wording.size() <= longest_detail_words && (wording.has(PersonTerm::status) || has_long_number(wording)))) {
            return true;
        }
        if (tells_of_career(wording) || wording.size() > longest_detail_words ||
            wording.starts_with(HeadingTerm::other) || (reads_as_prose(text, wording) && wording.size() > 6)) {
            return false;
        }
        // Under "Personal details", all is withheld but a name.
        return has_digit(text) ||
               (section.kind == SectionKind::contact && !wording.has(WordTerm::language) &&
                leading_name(text).empty() && !wording.consists_of({WordTerm::town, WordTerm::region}) &&
                lines_.line(field.line).size <= lines_.line(section.first_line).size);
    }

    /// The lines of an address end in commas.
    void add_with_neighbours(const TextRange& field) {
        found_.push_back(field);
        const auto above = cell_before(lines_.document, field);
        if (above && text_of(*above).ends_with(',') && may_be_address(*above)) {
            found_.push_back(*above);
        }
        if (text_of(field).ends_with(',')) {
            add_rest_of_address(field);
        }
    }

    /// "I was born on 14 March 1989", "Passport X1234567", "37 years old".
    void add_in_sentence(int number, const Section& section) {
        constexpr std::size_t reach = 7;
        const Wording& wording = lines_.wording(number);
        const auto& words = wording.words();
        for (std::size_t place = 0; place < wording.size(); ++place) {
            const std::size_t length = wording.length_at(place, {PersonTerm::birth, PersonTerm::identity});
            if (length == 0) {
                continue;
            }
            const bool is_age = length > 1 && place > 0 && words[place - 1].folded.size() == 2 &&
                                is_number(words[place - 1].folded) && wording.covers(place, DateTerm::duration);
            TextRange at{number, words[is_age ? place - 1 : place].begin, words[place + length - 1].end};
            for (std::size_t next = place + length; next < std::min(wording.size(), place + length + reach) && !is_age;
                 ++next) {
                if (holds_any(wording.gap_before(lines_.line(number).text, next), {"|", "•"})) {
                    break;
                }
                at.end = has_digit(words[next].folded) ? words[next].end : at.end;
            }
            const std::size_t digits = digits_of(text_of(at)).size();
            const bool is_birth = wording.covers(place, PersonTerm::birth) && !holds_entries(section.kind);
            if (digits >= (is_birth ? 2 : 5) && within(ranges_, at).empty() &&
                (is_birth || !wording.has(WordTerm::title))) {
                found_.push_back(at);
            }
        }
    }

    const WordedLines& lines_;
    const Outline& outline_;
    const std::vector<bool>& zone_;
    std::vector<TextRange> contacts_;
    std::vector<TextRange> ranges_;
    std::vector<TextRange> found_;
};

}  // namespace

std::vector<bool> personal_zone(const WordedLines& lines, const Outline& outline) {
    constexpr int lines_above_dates = 2;
    std::vector<bool> zone(lines.document.lines.size());
    const auto set = [&](int first, int last, bool value) {
        for (int number = std::max(first, 1); number <= std::min(last, lines.count()); ++number) {
            zone[static_cast<std::size_t>(number - 1)] = value;
        }
    };
    // A rail without a heading runs on in any section, and is known by its address or number.
    for (const auto* mentions : {&outline.emails, &outline.numbers}) {
        for (const auto& mention : *mentions) {
            const int line = mention.location.front().line;
            const Section& section = section_at(outline.sections, line);
            if (!holds_entries(section.kind) || mentions == &outline.emails) {
                set(std::max(line - 2, section.first_line), std::min(line + 2, section.last_line), true);
            }
        }
    }
    for (const auto& section : outline.sections) {
        if (section.kind != SectionKind::top && section.kind != SectionKind::contact) {
            continue;
        }
        int last = std::min(section.last_line, section.first_line + most_zone_lines);
        for (auto range = std::ranges::lower_bound(outline.dates, section.first_line, {},
                                                   [](const DateRange& each) { return each.start.line; });
             range != outline.dates.end() && range->start.line <= last; ++range) {
            last =
                range->heads_entry && range->shape != RangeShape::lone ? range->start.line - lines_above_dates : last;
        }
        set(section.first_line, last, true);
    }
    for (const auto& range : outline.dates) {
        if (range.in_work_history) {
            set(range.start.line, range.start.line, false);
        }
    }
    return zone;
}

std::vector<TextRange> personal_ranges(const WordedLines& lines, const Outline& outline,
                                       const std::vector<bool>& zone) {
    return Withholder(lines, outline, zone).ranges();
}

}  // namespace rolecall::claude
