#include "record/outline/heading_words.hpp"

#include <algorithm>

#include "record/outline/prose.hpp"

namespace rolecall::headings {
namespace {

constexpr std::size_t most_heading_words = 7;

Terms section_nouns() {
    return {HeadingTerm::work,    HeadingTerm::volunteering, HeadingTerm::education,
            HeadingTerm::skills,  HeadingTerm::projects,     HeadingTerm::contact,
            HeadingTerm::summary, HeadingTerm::references,   HeadingTerm::other};
}

std::optional<SectionKind> kind_named(const Wording& wording) {
    const bool is_work = wording.has(HeadingTerm::work);
    if (wording.is(HeadingTerm::work)) {
        return SectionKind::work;
    }
    if (wording.is({HeadingTerm::summary, HeadingTerm::other, HeadingTerm::references})) {
        return SectionKind::other;
    }
    if (wording.is(HeadingTerm::education)) {
        return SectionKind::education;
    }
    if (wording.has(HeadingTerm::volunteering)) {
        return SectionKind::volunteering;
    }
    if (wording.has(HeadingTerm::education) && !wording.starts_with(HeadingTerm::skills)) {
        return is_work ? SectionKind::unknown : SectionKind::education;
    }
    if (wording.has(HeadingTerm::skills)) {
        return is_work && !wording.is(HeadingTerm::skills) ? SectionKind::unknown : SectionKind::skills;
    }
    if (is_work) {
        return SectionKind::work;
    }
    if (wording.has(HeadingTerm::projects)) {
        return SectionKind::projects;
    }
    if (wording.has(HeadingTerm::contact)) {
        return SectionKind::contact;
    }
    const bool is_other = wording.has({HeadingTerm::summary, HeadingTerm::other, HeadingTerm::references});
    return is_other ? std::optional(SectionKind::other) : std::nullopt;
}

/// A heading in a gutter may stand only a space from its first entry, in a larger and lighter type.
std::size_t end_of_gutter_heading(const Line& line) {
    if (line.runs.size() < 2) {
        return std::string::npos;
    }
    const StyleRun& first = line.runs[0];
    const StyleRun& second = line.runs[1];
    const bool stands_out =
        10 * first.size > 11 * second.size && first.bold != second.bold && line.text[first.end] == ' ';
    return stands_out && Wording(std::string_view(line.text).substr(0, first.end))
                             .consists_of(section_nouns().with(HeadingTerm::filler))
               ? first.end
               : std::string::npos;
}

/// "Teaching experience (11 years)".
std::string_view without_length(std::string_view text) {
    const auto bracket = text.rfind('(');
    if (!text.ends_with(')') || bracket == std::string_view::npos || text.size() > most_heading_bytes) {
        return text;
    }
    const auto before = trim(text.substr(0, bracket));
    const Wording length(text.substr(bracket));
    const bool is_length =
        length.size() <= 6 && length.has(DateTerm::duration) && Wording(before).ends_with(HeadingTerm::work);
    return is_length ? text.substr(0, text.find_last_not_of(" \t", bracket - 1) + 1) : text;
}

}  // namespace

std::optional<Candidate> candidate_at(int number, const Line& line) {
    // A rule may be typed after the heading.
    const auto whole = without_length(std::string_view(line.text).substr(0, line.text.find_last_not_of("_-=* ") + 1));
    const std::size_t stop = std::min({whole.find_first_of(":\t", 2), whole.size(), end_of_gutter_heading(line)});
    if (stop > most_heading_bytes) {
        return std::nullopt;
    }
    Candidate candidate{.line = number, .wording = Wording(whole.substr(0, stop))};
    const auto& words = candidate.wording.words();
    if (words.empty() || words.size() > most_heading_words) {
        return std::nullopt;
    }
    // "2. Experience", and an icon read as a letter.
    const bool has_number =
        words.size() > 1 &&
        (words.front().folded.size() <= 2 || words.front().folded.find_first_not_of("ivx") == std::string::npos) &&
        !candidate.wording.covers(0, HeadingTerm::filler);
    const bool has_subnumber = has_number && words.size() > 2 && is_number(words[1].folded);
    const std::size_t begin = words[(has_number ? 1 : 0) + (has_subnumber ? 1 : 0)].begin;
    candidate.style = style_of(line, begin, stop);
    candidate.wording = Wording(whole.substr(begin, stop - begin));
    candidate.has_colon = stop < whole.size() && whole[stop] == ':';
    candidate.end = std::min(whole.find_first_not_of(":\t -_", stop), whole.size());
    candidate.runs_in = candidate.end < whole.size();
    candidate.end = candidate.runs_in ? candidate.end : line.text.size();
    candidate.kind = kind_named(candidate.wording);
    candidate.is_exact =
        candidate.kind && candidate.wording.consists_of(section_nouns().with({HeadingTerm::filler, WordTerm::joining}));
    const bool is_plain = !candidate.style.bold && !candidate.style.capitals;
    const bool is_item = is_bullet(whole) && (!candidate.style.capitals || line.gap_above == 0 || !candidate.is_exact);
    if (is_item || (is_plain && ((starts_lower_case(whole) && line.gap_above == 0) || whole.ends_with('.')))) {
        return std::nullopt;
    }
    return candidate;
}

bool names_kind(const Candidate& candidate) {
    const Terms nouns = section_nouns();
    return candidate.kind && (candidate.wording.ends_with(nouns) || candidate.wording.starts_with(nouns));
}

}  // namespace rolecall::headings
