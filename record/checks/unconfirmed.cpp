#include "record/checks/unconfirmed.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "lexicon/wording.hpp"
#include "record/checks/cut_short.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// Why a value is likely wrong, as the end of a sentence. Empty where nothing speaks against it.
using Objection = std::string_view;

const Terms place_terms{WordTerm::town, WordTerm::region, WordTerm::region_code};
const Terms firm_terms{WordTerm::legal_form, WordTerm::organisation, WordTerm::employer, WordTerm::school,
                       WordTerm::self_employed};

/// What may stand right beside a name without being a part of it. "Volunteer" is a part of a title only.
Terms apart_from(const Spot& name, const GroundedRole& role) {
    Terms terms{TypeTerm::full_time, TypeTerm::part_time,   TypeTerm::contract, LabelTerm::title,  LabelTerm::employer,
                LabelTerm::client,   LabelTerm::dates,      CueTerm::at,        CueTerm::with,     CueTerm::as,
                CueTerm::via,        CueTerm::worked,       CueTerm::firm,      CueTerm::formerly, DateTerm::from,
                HeadingTerm::work,   WordTerm::place_filler};
    terms.add(place_terms);
    if (name != role.title) {
        terms.add({TypeTerm::volunteer, TypeTerm::internship, TypeTerm::freelance});
    }
    return terms;
}

/// Every role's names, places and dates.
Spot heads_of_all(const Reading& reading) {
    Spot heads;
    for (const auto& role : reading.grounded) {
        std::ranges::copy(role.heads(), std::back_inserter(heads));
    }
    return heads;
}

bool stands_in_sentence(int line, const GroundedRole& role, const CvText& cv) {
    constexpr std::ptrdiff_t words_of_a_sentence = 4;
    const auto is_no_name = [&](const Word& word) {
        const char initial = cv.line(line).text[word.begin];
        return initial >= 'a' && initial <= 'z';
    };
    return std::ranges::count_if(cv.words_outside(line, role.heads()), is_no_name) >= words_of_a_sentence;
}

bool spans_cells(const Spot& name, const CvText& cv) {
    return std::ranges::any_of(
        name, [&](const Stretch& part) { return cv.line(part.line).text.find_first_of("\t|", part.begin) < part.end; });
}

Objection objection_to_spot(const Spot& name, const GroundedRole& role, const Reading& model, const CvText& cv) {
    const int line = name.front().line;
    const int head = role.dates ? role.dates->start.line : role.lines.first;
    const Section& section = cv.section_of(line);
    if (&section != &cv.section_of(head) && (section.kind == SectionKind::education || cv.is_about_others(line))) {
        return "stands in another section than the role";
    }
    const auto opens_line = [&](const Stretch& part) { return part.line == line && part.begin <= bullet_mark.size(); };
    if (line != head && std::ranges::none_of(role.heads(), opens_line) && stands_in_sentence(line, role, cv)) {
        return "is taken from a sentence";
    }
    if (spans_cells(name, cv)) {
        return "runs over two cells";
    }
    // Another role under the same heading may have the whole of this name.
    Spot claimed = heads_of_all(model);
    std::erase_if(claimed, [&](const Stretch& part) { return overlap({part}, name); });
    return is_cut_short(name, claimed, apart_from(name, role), cv) ? "is only a part of the name that stands there"
                                                                   : "";
}

Objection objection_to_title(const Wording& title) {
    if (title.has(WordTerm::title)) {
        return title.is(WordTerm::career_break) ? "reads as a career break" : "";
    }
    if (title.has({WordTerm::degree, WordTerm::career_break})) {
        return "reads as a degree or a career break";
    }
    const bool is_firm = title.ends_with(WordTerm::legal_form) || title.is(WordTerm::employer);
    return is_firm || title.consists_of(place_terms) ? "reads as an employer or a place" : "";
}

Objection objection_to_employer(const Wording& employer, const Wording& title) {
    if (employer.consists_of(place_terms) && !employer.is(WordTerm::employer)) {
        return "reads as a place";
    }
    const bool has_title = title.size() > 0 ? employer.has(WordTerm::title) : employer.ends_with(WordTerm::title);
    const bool is_title =
        has_title && !employer.ends_with(firm_terms) && !employer.has({WordTerm::legal_form, WordTerm::school});
    return is_title && !title.has(WordTerm::title) ? "reads as a title" : "";
}

class RoleCheck {
public:
    RoleCheck(const GroundedRole& role, const GroundedRole* twin, const Reading& model, const CvText& cv)
        : role_(role), twin_(twin), model_(model), cv_(cv) {}

    std::vector<Flag> run() && {
        const Wording title(cv_.text_at(role_.title));
        check_name("title", &GroundedRole::title, objection_to_title(title));
        check_name("employer", &GroundedRole::employer,
                   objection_to_employer(Wording(cv_.text_at(role_.employer)), title));
        check_name("agency", &GroundedRole::employer_via,
                   objection_to_employer(Wording(cv_.text_at(role_.employer_via)), title));
        check_is_an_entry();
        check_open_end_is_written();
        return std::move(flags_);
    }

private:
    void flag(FlagCode code, std::string message) {
        flags_.push_back({code, Severity::review, role_.index, std::move(message)});
    }

    void check_name(std::string_view field, Spot GroundedRole::* member, Objection to_words) {
        const Spot& name = role_.*member;
        const std::string text = cv_.text_at(name);
        if (name.empty() || (twin_ != nullptr && folded_words(text) == folded_words(cv_.text_at(twin_->*member)))) {
            return;
        }
        Objection objection = to_words.empty() ? objection_to_spot(name, role_, model_, cv_) : to_words;
        if (objection.empty() && twin_ != nullptr && !overlap(name, twin_->*member)) {
            objection = objection_of_twin(name);
        }
        if (!objection.empty()) {
            flag(FlagCode::doubtful_value,
                 fmt::format("The {} \"{}\" on line {} {}.", field, text, name.front().line, objection));
        }
    }

    /// An unsure reader still counts for something where no known word speaks for the model.
    Objection objection_of_twin(const Spot& name) const {
        const Wording wording(cv_.text_at(name));
        if (overlap(name, twin_->location) && (wording.ends_with(place_terms) || !wording.has(firm_terms))) {
            return "is what the built-in reader has as the place";
        }
        const bool is_swapped = overlap(name, twin_->employer) && overlap(role_.employer, twin_->title);
        return is_swapped && !wording.has(WordTerm::title) && Wording(cv_.text_at(role_.employer)).has(WordTerm::title)
                   ? "is what the built-in reader has as the employer"
                   : "";
    }

    /// An instruction to add a role holds a title, an employer and dates too, but among the words of a sentence.
    void check_is_an_entry() {
        const auto is_in_sentence = [&](const Spot& anchor) {
            return stands_in_sentence(anchor.front().line, role_, cv_);
        };
        if (std::ranges::all_of(role_.anchors(), is_in_sentence)) {
            flag(FlagCode::role_in_sentence,
                 fmt::format("The role on lines {}-{} is read out of a sentence, and only the model is sure of it.",
                             role_.lines.first, role_.lines.last));
        }
    }

    /// Code takes a last lone date for an open end. Words around it that code cannot read may say otherwise.
    void check_open_end_is_written() {
        if (model_.record.roles[role_.index].is_current && role_.dates->shape == RangeShape::lone) {
            flag(FlagCode::current_by_inference,
                 fmt::format("Line {} gives one date and no open end, and the role is taken to be current.",
                             role_.dates->start.line));
        }
    }

    const GroundedRole& role_;
    const GroundedRole* twin_;
    const Reading& model_;
    const CvText& cv_;
    std::vector<Flag> flags_;
};

Objection objection_to_person(const std::string& name, const Reading& model, const CvText& cv) {
    const Terms apart{WordTerm::title,      WordTerm::rank,        WordTerm::field,
                      WordTerm::name_affix, HeadingTerm::document, LabelTerm::name};
    Terms no_name{WordTerm::organisation, WordTerm::joining,    WordTerm::town,
                  WordTerm::region,       HeadingTerm::summary, HeadingTerm::work};
    no_name.add(apart);
    const Spot heads = heads_of_all(model);
    const Wording wording(name);
    const auto is_outside_roles = [&](const Spot& spot) { return !overlap(spot, heads); };
    const Spot spot = cv.find_where(name, is_outside_roles);
    if (spot.empty() || (wording.consists_of(no_name) && !wording.has(WordTerm::given_name))) {
        return "does not read as a person's";
    }
    if (wording.size() == 1) {
        return "is a single word";
    }
    Spot claimed = cv.find(model.submission.person.email, cv.all_lines());
    std::ranges::copy(cv.find(model.submission.person.location, cv.all_lines()), std::back_inserter(claimed));
    return is_cut_short(spot, claimed, apart, cv) ? "is only a part of the name that stands there" : "";
}

void check_legible(const std::vector<Spot>& spots, std::optional<int> role, const CvText& cv,
                   std::vector<Flag>& flags) {
    const auto is_shaky = [&](const Stretch& stretch) {
        return std::ranges::any_of(cv.line(stretch.line).shaky, [&](const ShakyWord& word) {
            return word.begin < stretch.end && stretch.begin < word.end;
        });
    };
    for (const auto& spot : spots) {
        if (std::ranges::any_of(spot, is_shaky)) {
            flags.push_back({FlagCode::shaky_ocr, Severity::review, role,
                             fmt::format("\"{}\" on line {} may be misread.", cv.text_at(spot), spot.front().line)});
        }
    }
}

}  // namespace

std::vector<Flag> check_unconfirmed_role(const GroundedRole& role, const GroundedRole* twin, const Reading& model,
                                         const CvText& cv) {
    std::vector<Flag> flags = RoleCheck(role, twin, model, cv).run();
    check_legible(role.anchors(), role.index, cv, flags);
    return flags;
}

std::vector<Flag> check_unconfirmed_person(const Reading& model, const Person& built_in, const CvText& cv) {
    const Person& person = model.record.person;
    const auto spot_of = [&](const Text& text) { return cv.find(text.value_or(""), cv.all_lines()); };
    std::vector<Flag> flags;
    const auto object = [&](std::string_view field, const std::string& value, Objection objection) {
        if (!objection.empty()) {
            flags.push_back({FlagCode::doubtful_value,
                             Severity::review,
                             {},
                             fmt::format("The {} \"{}\" {}.", field, value, objection)});
        }
    };
    if (person.name && person.name != built_in.name) {
        object("name", *person.name, objection_to_person(*person.name, model, cv));
    }
    if (const Spot phone = spot_of(person.phone); !phone.empty() && person.phone != built_in.phone) {
        const auto is_the_phone = [&](const DateRange& range) {
            return range.heads_entry && overlap(range.stretches, phone);
        };
        object("phone", *person.phone, std::ranges::any_of(cv.outline().dates, is_the_phone) ? "reads as dates" : "");
    }
    check_legible({spot_of(person.name), spot_of(person.email)}, {}, cv, flags);
    return flags;
}

}  // namespace rolecall
