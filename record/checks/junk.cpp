#include "record/checks/junk.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "lexicon/glossary.hpp"
#include "lexicon/wording.hpp"

namespace rolecall {
namespace {

constexpr std::ptrdiff_t most_left_out_notes = 20;
constexpr int most_pastime_lines = 8;
constexpr std::size_t longest_label_bytes = 60;

const Terms place_terms{WordTerm::town, WordTerm::region, WordTerm::country};

/// "Hobbies and interests", but not "Research interests" or "Skills and interests".
bool names_pastimes(std::string_view label) {
    constexpr lexicon::Glossary pastimes(lexicon::MatchList::pastime);
    if (label.size() > longest_label_bytes) {
        return false;
    }
    std::vector<std::string> words;
    for (const auto& word : words_of(label)) {
        // A glossary keeps Han characters as they are.
        const std::string written(label.substr(word.begin, word.end - word.begin));
        words.push_back(pastimes.has(written) ? written : word.folded);
    }
    bool has_pastime = false;
    for (std::span<const std::string> rest(words); !rest.empty();) {
        const std::size_t length = pastimes.leading(rest);
        if (length == 0) {
            return false;
        }
        has_pastime = has_pastime || pastimes.label(rest.first(length)) == "pastime";
        rest = rest.subspan(length);
    }
    return has_pastime;
}

/// The nearest label decides: one before it on its line, that of a list which wraps, or its section's heading.
bool is_among_pastimes(TextRange at, const CvText& cv) {
    const Section& section = cv.section_of(at.line);
    std::string_view before = std::string_view(cv.line(at.line).text).substr(0, at.begin);
    if (before.find(':') == std::string_view::npos && at.line > section.first_line &&
        cv.line(at.line - 1).text.ends_with(',')) {
        before = cv.line(at.line - 1).text;
    }
    if (const std::size_t colon = before.rfind(':'); colon != std::string_view::npos) {
        const std::string_view label = trim(before.substr(0, colon));
        const std::string_view own = label.substr(label.find_last_of("\t|;.") + 1);
        if (names_pastimes(own) || Wording(own).has(HeadingTerm::skills)) {
            return names_pastimes(own);
        }
    }
    if (const std::size_t tab = before.find('\t');
        tab != std::string_view::npos && names_pastimes(before.substr(0, tab))) {
        return true;
    }
    // A heading that no vocabulary knows may end the hobbies, so their section is not trusted far.
    const std::string_view head = cv.line(section.first_line).text;
    const int reach = words_of(head.substr(section.heading_end)).empty() ? most_pastime_lines : 0;
    return at.line <= section.first_line + reach && names_pastimes(head.substr(0, section.heading_end));
}

}  // namespace

void note_left_out(Record& record, std::string_view noun, std::string_view text, std::string_view why) {
    if (std::ranges::count(record.flags, FlagCode::left_out, &Flag::code) < most_left_out_notes) {
        record.flags.push_back({FlagCode::left_out, Severity::note, std::nullopt,
                                fmt::format(R"(The {} "{}" is left out: it {}.)", noun, text, why)});
    }
}

std::string_view why_no_name(const TextLocation& where, const CvText& cv) {
    static const RE2 letter(R"(\pL)");
    static const RE2 citation(R"((?i)^(?:(?:vol|no|pp?)\b\.?|[\d\s.,:;()–-])+$)");
    static const RE2 address(R"(\S@\S+\.\pL|://\S|^www\.)");
    const std::string text = cv.text_at(where);
    if (!RE2::PartialMatch(text, letter) || (text.size() > 2 && RE2::PartialMatch(text, citation))) {
        return "is only a number";
    }
    if (RE2::PartialMatch(text, address)) {
        return "is an address";
    }
    const Wording wording(text);
    if (wording.is({WordTerm::skill_level, WordTerm::list_filler})) {
        return "is only a level";
    }
    const Section& section = cv.section_of(where.front().line);
    if (section.first_line == where.front().line && where.back().line == section.first_line &&
        where.back().end <= section.heading_end &&
        wording.is({HeadingTerm::certificates, HeadingTerm::languages, HeadingTerm::education, HeadingTerm::work})) {
        return "is a heading";
    }
    return {};
}

std::string_view why_no_skill(const TextLocation& where, const CvText& cv) {
    return is_among_pastimes(where.front(), cv) ? "stands among the hobbies" : why_no_name(where, cv);
}

bool is_only_a_place(std::string_view text) {
    const Wording wording(text);
    return wording.has(place_terms) && !wording.has({WordTerm::school, WordTerm::organisation}) &&
           wording.consists_of(place_terms.with({WordTerm::region_code, WordTerm::place_filler}));
}

void drop_misplaced(Record& record, const LookUp& look_up) {
    std::set<std::string> skills;
    for (const auto& skill : record.skills) {
        skills.insert(fold(skill.name));
    }
    const auto is_skill = [&](const std::string& text) {
        static const RE2 technical(R"((?i)\pL(?:\.(?:js|net|io)\b|\+\+|#(?:\s|$)))");
        return RE2::PartialMatch(text, technical) || skills.contains(fold(text)) ||
               look_up(ReferenceKind::skills, text).match;
    };
    const auto check_place = [&](Text& location) {
        if (location && !Wording(*location).has(place_terms.with({WordTerm::region_code, WordTerm::place_filler})) &&
            is_skill(*location)) {
            note_left_out(record, "location", *location, "is a skill");
            location.reset();
        }
    };
    check_place(record.person.location);
    for (auto& role : record.roles) {
        check_place(role.location);
    }
    std::set<std::string> languages;
    std::erase_if(record.languages, [&](const Language& language) {
        const bool is_misplaced = !language.code && is_skill(language.name);
        if (is_misplaced) {
            note_left_out(record, "language", language.name, "is a skill");
        } else {
            languages.insert(fold(language.name));
        }
        return is_misplaced;
    });
    std::erase_if(record.skills, [&](const Skill& skill) { return languages.contains(fold(skill.name)); });
}

}  // namespace rolecall
