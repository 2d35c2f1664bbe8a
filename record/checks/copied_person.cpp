#include "record/checks/copied_person.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "lexicon/person_terms.hpp"
#include "record/outline/emails.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"
#include "record/outline/others.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/prose.hpp"
#include "record/outline/web_links.hpp"

namespace rolecall {
namespace {

constexpr std::size_t most_unbroken_locations = 20;

Party party_of(const TextLocation& where, const CvText& cv) {
    return party_at(cv.outline(), where.front());
}

std::string_view whose_details(Party party) {
    switch (party) {
        case Party::sender:
        case Party::message:
            return "in the mail or letter that came with the CV";
        case Party::addressee:
            return "in the address of a covering letter";
        case Party::agency:
            return "among an agency's details";
        case Party::second_applicant:
            return "in a second person's CV";
        case Party::applicant:
        case Party::referee:
            break;
    }
    return "among another person's details";
}

/// The value is kept for a person to judge, as the lines may have been misjudged.
void flag_as_anothers(std::string_view field, const Mention& found, const CvText& cv, CheckFlags& check_flags) {
    const Party party = party_of(found.location, cv);
    check_flags.flag_cv(FlagCode::someone_elses, std::nullopt,
                        fmt::format("The {} \"{}\" stands only {}, on line {}.", field, found.text,
                                    whose_details(party), found.location.front().line),
                        fmt::format("{}_of_{}", field, name_of(party == Party::message ? Party::sender : party)));
}

/// The applicant's own if there is one, else the first.
const Mention& likeliest_own(const std::vector<Mention>& found, const CvText& cv) {
    const auto own =
        std::ranges::find(found, Party::applicant, [&](const Mention& each) { return party_of(each.location, cv); });
    return own == found.end() ? found.front() : *own;
}

/// Each place where an address stands, whatever its case, and though spaces or line breaks cut it anywhere.
std::vector<Mention> find_unbroken(std::string_view wanted, const Document& document) {
    const auto is_same = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    const auto match_from = [&](TextRange at) {
        Mention found{{at}};
        for (const std::string* text = &document.lines[at.line - 1].text; found.text.size() < wanted.size();) {
            std::size_t& end = found.location.back().end;
            if (const auto cell = cell_after(document, found.location.back())) {
                found.location.push_back({cell->line, cell->begin, cell->begin});
                text = &document.lines[cell->line - 1].text;
            } else if (end < text->size() && is_same((*text)[end], wanted[found.text.size()])) {
                found.text += (*text)[end++];
            } else if (end < text->size() && (*text)[end] == ' ') {
                ++end;
            } else {
                return Mention();
            }
        }
        return found;
    };
    std::vector<Mention> all;
    for (int number = 1; number <= std::ssize(document.lines) && wanted.size() > 1; ++number) {
        const std::string& text = document.lines[number - 1].text;
        for (std::size_t at = 0; at < text.size() && all.size() < most_unbroken_locations; ++at) {
            if (auto found = is_same(text[at], wanted.front()) ? match_from({number, at, at}) : Mention();
                !found.location.empty()) {
                all.push_back(std::move(found));
            }
        }
    }
    return all;
}

/// "ann@example.com" stands in "jo.ann@example.com.au", and is someone else's address. A label, or an icon that was
/// read as a capital letter, is no part of one.
bool is_part_of_longer_address(const TextLocation& where, const CvText& cv, std::string_view marks_before) {
    const std::string_view first = cv.line(where.front().line).text;
    const std::string_view last = cv.line(where.back().line).text;
    const auto is_in_address = [](std::string_view marks, char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || marks.find(c) != std::string_view::npos;
    };
    std::size_t begin = where.front().begin;
    while (begin > 0 && is_in_address(marks_before, first[begin - 1])) {
        --begin;
    }
    std::size_t end = where.back().end;
    while (end < last.size() && is_in_address("._-+", last[end])) {
        ++end;
    }
    const auto before = first.substr(begin, where.front().begin - begin);
    const auto after = last.substr(where.back().end, end - where.back().end);
    const Terms labels{PersonTerm::email, PersonTerm::link, LabelTerm::phone, HeadingTerm::contact};
    const bool is_icon =
        before.size() == 1 && is_upper_case(before) && starts_lower_case(first.substr(where.front().begin));
    const auto is_apart = [&](std::string_view glued) {
        return Wording(glued).size() == 0 || Wording(glued).starts_with(labels);
    };
    return !(is_icon || is_apart(before)) || !is_apart(after);
}

Text copy_name(std::string_view quote, const CvText& cv, CheckFlags& check_flags) {
    const auto find_with = [&](auto is_wanted) {
        return cv.find_where(quote, [&](const TextLocation& where) { return is_wanted(party_of(where, cv)); });
    };
    TextLocation where = find_with([](Party party) { return party == Party::applicant; });
    if (where.empty()) {
        where = find_with([](Party party) { return party != Party::message; });
        if (!where.empty()) {
            flag_as_anothers("name", {where, cv.text_at(where)}, cv, check_flags);
        }
    }
    // A message may be all that names the applicant.
    where = where.empty() ? cv.find(quote, cv.all_lines()) : where;
    if (where.empty()) {
        check_flags.not_in_cv("name", quote);
    } else if (is_no_name(cv.text_at(where))) {
        check_flags.flag_cv(
            FlagCode::someone_elses, std::nullopt,
            fmt::format("\"{}\", on line {}, does not read as a person's name.", cv.text_at(where), where.front().line),
            "not_a_name");
    }
    return unless_empty(cv.text_at(where));
}

/// A quote of one line of a wrapped address, or of an address with its icon, stands for the whole and bare one.
std::vector<Mention> emails_quoted(const std::string& quote, const CvText& cv) {
    const auto& emails = cv.outline().emails;
    std::vector<Mention> found;
    std::ranges::copy_if(emails, std::back_inserter(found),
                         [&](const Mention& email) { return fold(email.text) == fold(quote); });
    if (!found.empty()) {
        return found;
    }
    for (auto& written : find_unbroken(quote, cv.document())) {
        const auto whole = std::ranges::find_if(
            emails, [&](const Mention& email) { return overlap(email.location, written.location); });
        const bool has_more_lines = whole != emails.end() && whole->location.size() > written.location.size();
        const bool has_glued_text =
            whole != emails.end() && whole->location.size() == written.location.size() &&
            whole->text.size() < written.text.size() &&
            text_in(cv.document(), written.location.front()).find(' ') == std::string_view::npos;
        if (has_more_lines || has_glued_text) {
            found.push_back(*whole);
        } else if (!is_part_of_longer_address(written.location, cv, "._-+")) {
            found.push_back(std::move(written));
        }
    }
    return found;
}

/// The name that the address spells, on its line or just above it, if that is not the applicant's.
std::string_view other_owner(const Mention& email, std::string_view name, const CvText& cv) {
    const int line = email.location.front().line;
    for (int number = line; number >= std::max(1, line - 3) && name_words_in(email.text, name) == 0; --number) {
        for (const auto& field : fields_of(cv.document(), number)) {
            const auto text = text_in(cv.document(), field);
            const auto owner = leading_name(text.substr(text.find(':') + 1));
            if (spells_name(email.text.substr(0, email.text.find('@')), owner) && name_words_in(owner, name) == 0 &&
                name_words_in(name, name) > 1) {
                return owner;
            }
        }
    }
    return {};
}

Text copy_email(std::string_view quote, const std::string& name, const CvText& cv, CheckFlags& check_flags) {
    const std::string wanted = plain_address(quote);
    if (const auto found = emails_quoted(wanted, cv); !found.empty()) {
        const Mention& email = likeliest_own(found, cv);
        if (!is_applicants_address(cv.document(), cv.outline(), email, name)) {
            flag_as_anothers("email", email, cv, check_flags);
        } else if (const auto owner = other_owner(email, name, cv); !owner.empty()) {
            check_flags.flag_cv(FlagCode::someone_elses, std::nullopt,
                                fmt::format(R"(The email "{}", on line {}, seems to belong to {}.)", email.text,
                                            email.location.front().line, owner),
                                "email_of_another_name");
        }
        return email.text;
    }
    constexpr std::string_view scheme = "mailto:";
    for (const auto& link : cv.document().links) {
        const std::string target = link.substr(0, link.find('?'));
        if (!wanted.empty() && fold(target) == std::string(scheme) + fold(wanted)) {
            return target.substr(scheme.size());
        }
    }
    check_flags.not_in_cv("email", quote);
    return std::nullopt;
}

Text target_ending_in(std::string_view quote, const CvText& cv) {
    const std::string wanted = padded_words(quote);
    for (const auto& link : cv.document().links) {
        if (!trim(wanted).empty() && padded_words(link).ends_with(wanted)) {
            return link.starts_with("tel:") ? link.substr(4) : link;
        }
    }
    return std::nullopt;
}

/// A quote may differ in its spacing or its country's code, or hold a second number or only the first line of one.
bool quotes_number(const std::string& quoted_digits, const Mention& number, const CvText& cv) {
    constexpr std::size_t subscriber_digits = 8;
    const std::string digits = digits_of(number.text);
    return quoted_digits.find(digits.substr(digits.size() - std::min(digits.size(), subscriber_digits))) !=
               std::string::npos ||
           (number.location.size() > 1 && quoted_digits == digits_of(text_in(cv.document(), number.location.front())));
}

/// One that is not found is left out, as is a fax number, a membership number or a date.
Text copy_phone(std::string_view quote, const CvText& cv, CheckFlags& check_flags) {
    const std::string digits = digits_of(quote);
    std::vector<Mention> found;
    std::ranges::copy_if(cv.outline().numbers, std::back_inserter(found),
                         [&](const Mention& number) { return quotes_number(digits, number, cv); });
    if (found.empty()) {
        const TextLocation where = cv.find_where(quote, [&](const TextLocation& at) {
            return std::ranges::none_of(cv.dates_in({at.front().line, at.front().line}), [&](const DateRange& range) {
                return range.shape != RangeShape::lone && overlap(range.ranges, at);
            });
        });
        if (where.empty() || digits.empty()) {
            return digits.empty() ? std::nullopt : target_ending_in(quote, cv);
        }
        found.push_back({where, cv.text_at(where)});
    }
    std::erase_if(found, [](const Mention& number) { return number.label == Mention::Label::other; });
    if (found.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_partition(found, [&](const Mention& number) { return digits_of(number.text) == digits; });
    const Mention& phone = likeliest_own(found, cv);
    if (party_of(phone.location, cv) != Party::applicant) {
        flag_as_anothers("phone", phone, cv, check_flags);
    }
    return phone.text;
}

/// More than "available on request".
bool tells_of_others(const CvText& cv) {
    return std::ranges::count_if(cv.outline().others,
                                 [](const OthersPart& part) { return part.party != Party::applicant; }) > 2;
}

/// Without the scheme, "www." and a last slash, which readers add and drop.
std::string bare_link(std::string_view link) {
    std::string bare = fold(collapse_spaces(link));
    std::erase(bare, ' ');
    for (const std::string_view opening : {"https://", "http://", "www."}) {
        bare.erase(0, bare.starts_with(opening) ? opening.size() : 0);
    }
    return bare.erase(bare.find_last_not_of("/-") + 1);
}

/// A link is left out if it is not found, another person's, a part of an address, or no address at all.
Text copy_link(std::string_view quote, const std::vector<Mention>& links, const std::string& name, const CvText& cv) {
    const std::string wanted = bare_link(quote);
    std::vector<Mention> found;
    std::ranges::copy_if(links, std::back_inserter(found), [&](const Mention& link) {
        return bare_link(link.text) == wanted || bare_link(text_in(cv.document(), link.location.front())) == wanted;
    });
    if (found.empty() && wanted.find_first_of("./@") != std::string::npos) {
        found = find_unbroken(plain_address(quote), cv.document());
        std::erase_if(found, [&](const Mention& link) { return is_part_of_longer_address(link.location, cv, "_-"); });
    }
    if (!found.empty()) {
        const Mention& link = likeliest_own(found, cv);
        return party_of(link.location, cv) == Party::applicant || spells_name(link.text, name) ? Text(link.text)
                                                                                               : std::nullopt;
    }
    // A target has no place in the text, so nothing but the name tells it from a referee's.
    const Text target = target_ending_in(quote, cv);
    const TextLocation shown = cv.find(quote, cv.all_lines());
    const bool is_own = shown.empty() ? !tells_of_others(cv) || name_words_in(target.value_or(""), name) > 0
                                      : party_of(shown, cv) == Party::applicant;
    return target && is_own ? Text(plain_address(*target)) : std::nullopt;
}

/// The town of a job, a school or a referee is not where the applicant lives. A rail without a heading runs on in any
/// section, so beside the email address the section does not count.
Text copy_location(const CitedPerson& cited, const CvText& cv) {
    const auto is_own = [&](const TextLocation& where) {
        const int line = where.front().line;
        const SectionKind kind = cv.section_of(line).kind;
        const bool is_in_entry = kind == SectionKind::work || kind == SectionKind::volunteering ||
                                 kind == SectionKind::education || kind == SectionKind::projects;
        return party_of(where, cv) == Party::applicant &&
               (!is_in_entry || !cv.find(cited.email, {line - 2, line + 2}).empty());
    };
    return unless_empty(cv.text_at(cv.find_where(cited.location, is_own)));
}

/// A consultant's card, or a note in any language, may stand above the CV with nothing to mark it. Then the head has
/// two people's names, and only what stands from the second on is surely the applicant's.
void check_second_name(const Person& person, const CvText& cv, CheckFlags& check_flags) {
    constexpr int lines_of_a_head = 40;
    const Section& top = cv.outline().sections.front();
    std::string_view first;
    for (int number = 1; top.kind == SectionKind::top && number <= std::min(top.last_line, lines_of_a_head); ++number) {
        const Line& line = cv.line(number);
        const auto name = leading_name(line.text);
        const bool opens_paragraph = number == 1 || line.gap_above >= 40 || line.page != cv.line(number - 1).page;
        if (name.empty() || !opens_paragraph || is_about_others(cv.outline(), number)) {
            continue;
        }
        if (first.empty()) {
            first = person.name && name_words_in(name, *person.name) == 0 &&
                            cv.find(*person.name, {number, cv.all_lines().last}).empty()
                        ? *person.name
                        : name;
        }
        const auto is_above = [&](const Text& value) {
            return value && cv.find(*value, {number, cv.all_lines().last}).empty();
        };
        if (name == line.text && name_words_in(first, name) == 0 && Wording(name).starts_with(WordTerm::given_name) &&
            (is_above(person.name) ||
             (spells_name(person.name.value_or(""), name) && (is_above(person.email) || is_above(person.phone))))) {
            check_flags.flag_cv(FlagCode::someone_elses, std::nullopt,
                                fmt::format(R"(The head names both "{}" and, on line {}, "{}".)", first, number, name),
                                "two_names");
            return;
        }
    }
}

/// An agency may have a person's name, and head a CV that has only a number.
void check_anonymous(const Person& person, const CvText& cv, CheckFlags& check_flags) {
    constexpr int lines_of_a_cover = 6;
    const std::string name = person.name.value_or("");
    bool has_number = false;
    for (int number = 1; number <= std::min(cv.all_lines().last, lines_of_a_cover); ++number) {
        const Wording wording(cv.line(number).text);
        has_number = has_number || (wording.starts_with(LabelTerm::name) && wording.starts_with(PersonTerm::banner) &&
                                    has_digit(cv.line(number).text) && name_words_in(cv.line(number).text, name) == 0);
    }
    if (!name.empty() && (has_number || Wording(name).is(WordTerm::agency)) &&
        name_words_in(person.email.value_or(""), name) == 0) {
        check_flags.flag_cv(FlagCode::someone_elses, std::nullopt,
                            fmt::format(R"("{}" may be an agency's name, on a CV that has none.)", name),
                            "name_of_agency");
    }
}

/// Whether a mail's signature follows: "Kind regards,", or the two dashes that mail programs write below the text.
bool opens_signature(int number, const CvText& cv) {
    const auto text = trim(cv.line(number).text);
    return text == "--" ? !cv.dates_in({1, number}).empty() && cv.dates_in({number, cv.all_lines().last}).empty()
                        : Wording(text).is(PersonTerm::closing);
}

/// "Please find my CV below."
bool claims_cv(const std::string& note) {
    const Wording wording(note);
    for (std::size_t place = 1; place < wording.size(); ++place) {
        if (wording.words()[place - 1].folded == "my" && wording.covers(place, HeadingTerm::document)) {
            return true;
        }
    }
    return false;
}

/// Whether the name stands only below the dated entries, where a sender signs with any closing or none. The small print
/// under a signature may be long and have a date, so the lines left are not counted, and half of the entries will do.
bool is_only_below_history(const std::string& name, const CvText& cv) {
    const auto entries_in = [&](Lines lines) {
        return std::ranges::count_if(cv.dates_in(lines),
                                     [](const DateRange& range) { return range.heads_entry || range.in_work_history; });
    };
    const auto entries = entries_in(cv.all_lines());
    const auto is_below = [&](const TextLocation& where) {
        return 2 * entries_in({1, where.front().line - 1}) >= entries;
    };
    const auto names_applicant = [&](const TextLocation& where) {
        return !is_below(where) && (party_of(where, cv) == Party::applicant || party_of(where, cv) == Party::message);
    };
    return entries > 0 && cv.find_where(name, names_applicant).empty() && !cv.find_where(name, is_below).empty();
}

/// An agency takes the name or the address off a CV, and pastes it into a mail that it signs.
void check_signature(const Person& person, const CvText& cv, CheckFlags& check_flags) {
    constexpr int lines_of_a_signature = 8;
    constexpr int most_signatures = 12;
    const std::string& route = cv.document().route;
    const int last = cv.all_lines().last;
    if ((route != "text" && route != "html") || !person.name) {
        return;
    }
    if (is_only_below_history(*person.name, cv)) {
        check_flags.flag_cv(
            FlagCode::someone_elses, std::nullopt,
            fmt::format(R"(The name "{}" stands only below the work history, and may be a sender's.)", *person.name),
            "only_below_history");
        return;
    }
    for (int number = 1, signatures = 0; number < last && signatures < most_signatures; ++number) {
        if (!opens_signature(number, cv)) {
            continue;
        }
        ++signatures;
        const auto is_only_within = [&](const Text& value, int end) {
            return value && !cv.find(*value, {number + 1, end}).empty() && cv.find(*value, {1, number}).empty() &&
                   cv.find(*value, {end + 1, last}).empty();
        };
        const int end = std::min(number + lines_of_a_signature, last);
        const bool is_signed_by_another = name_words_in(cv.text_of({number + 1, end}), *person.name) == 0;
        if ((is_only_within(person.name, number + 1) && !claims_cv(cv.text_of({1, number}))) ||
            (is_signed_by_another && (is_only_within(person.email, end) || is_only_within(person.phone, end)))) {
            check_flags.flag_cv(
                FlagCode::someone_elses, std::nullopt,
                fmt::format("The name, email or phone stands only in the signature on line {}, which may "
                            "be a sender's.",
                            number + 1),
                "only_in_signature");
            return;
        }
    }
}

}  // namespace

Person copy_person(const CitedPerson& cited, const CvText& cv, CheckFlags& check_flags) {
    if (const int line = cv.outline().second_cv; line != 0) {
        check_flags.flag_cv(
            FlagCode::several_people, std::nullopt,
            fmt::format("A second person's CV seems to start on line {}. Give each person a file of their own.", line));
    }
    // Only a name or an email is worth a repair turn: anything else that is not found is left out.
    Person person{.name = copy_name(cited.name, cv, check_flags)};
    const std::string name = person.name.value_or("");
    person.email = copy_email(cited.email, name, cv, check_flags);
    person.phone = copy_phone(cited.phone, cv, check_flags);
    if (std::ranges::count(check_flags.cv_flags, FlagCode::someone_elses, &Flag::code) == 0) {
        check_second_name(person, cv, check_flags);
        check_anonymous(person, cv, check_flags);
        check_signature(person, cv, check_flags);
    }
    person.location = copy_location(cited, cv);
    const auto links = cited.links.empty() ? std::vector<Mention>() : find_links(cv.document());
    for (const auto& quote : cited.links) {
        const Text link = copy_link(quote, links, name, cv);
        if (link && std::ranges::count(person.links, *link) == 0) {
            person.links.push_back(*link);
        }
    }
    return person;
}

}  // namespace rolecall
