// An entry has a school, a degree and dates, in any order; the next one starts where any of them comes again.
#include "reader/education.hpp"

#include <algorithm>

#include "reader/spans/evidence.hpp"
#include "reader/spans/seams.hpp"
#include "reader/spans/section_spans.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

bool is_school(const Span& span) {
    const Wording& wording = span.wording;
    const bool is_award =
        wording.starts_with(WordTerm::degree) || wording.ends_with({WordTerm::degree, WordTerm::honour});
    const bool is_named = wording.has(WordTerm::school) && !is_award && !wording.ends_with(WordTerm::title);
    // "Board/University" heads a column.
    const bool is_label =
        wording.consists_of({LabelTerm::employer, LabelTerm::other, WordTerm::joining}) && !span.is_labelled;
    return (is_named || (span.is_labelled && span.hint == Hint::employer)) && !is_remark(span) && !is_label;
}

/// At "Lycée" in "BTS Maintenance Lycée Mimard", and at "Aldmoor" in "M.S. Aldmoor University".
bool starts_school_after_degree(const Wording& wording, std::size_t place) {
    const auto degree = wording.length_at(0, WordTerm::degree);
    if (degree == 0 || wording.covers(place - 1, WordTerm::joining)) {
        return false;
    }
    if (place == degree && !wording.covers(place, {WordTerm::field, WordTerm::joining}) &&
        wording.covers(place + 1, WordTerm::school) && !wording.covers(place + 2, WordTerm::joining)) {
        return place + 2 == wording.size() || wording.covers(place + 2, WordTerm::field);
    }
    return wording.covers(place, WordTerm::school) && place + 1 < wording.size() &&
           !wording.covers(place + 1, {WordTerm::degree, WordTerm::school});
}

/// "BTS Maintenance Lycée Mimard" and "from Shivaji University in 2018 with 68%" each hold a school's name.
std::vector<Span> with_schools_apart(std::vector<Span> spans) {
    std::vector<Span> parted;
    for (auto& span : spans) {
        for (std::size_t place = 1;
             place < std::min<std::size_t>(span.wording.size(), 20) && span.wording.has(WordTerm::school); ++place) {
            const Wording& wording = span.wording;
            const auto& words = wording.words();
            const bool follows_from = words[place - 1].folded == "from";
            const bool starts_school = starts_school_after_degree(wording, place);
            const bool starts_year = words[place].folded.size() == 4 && starts_with_digit(words[place].folded);
            const std::size_t skipped =
                place > 1 && (follows_from || (starts_year && wording.covers(place - 1, WordTerm::joining))) ? 1 : 0;
            if (follows_from || starts_school || starts_year) {
                auto [left, right] = parted_at(span, place - skipped, skipped);
                left.is_prose = reads_as_prose(left.text, left.wording);
                parted.push_back(std::move(left));
                span = std::move(right);
                place = 0;
            }
        }
        parted.push_back(std::move(span));
    }
    return parted;
}

/// "College of Engineering", which is a part of the university beside it.
bool is_faculty(const Span& span) {
    return span.wording.size() > 1 &&
           span.wording.consists_of({WordTerm::field, WordTerm::joining, WordTerm::unit, WordTerm::organisation}) &&
           span.wording.ends_with(WordTerm::field) && !span.wording.covers(1, WordTerm::organisation);
}

bool is_beside_degree(const Cv& cv, int line) {
    const auto names_degree = [&](int number) {
        return number >= 1 && number <= cv.count() && cv.wording(number).has(WordTerm::degree) &&
               !cv.wording(number).has(WordTerm::title);
    };
    return (line > 1 && names_degree(line)) ||
           (cv.wording(line).has(WordTerm::school) && (names_degree(line - 1) || names_degree(line + 1)));
}

bool may_hold_education(const Cv& cv, const Section& section) {
    return section.kind == SectionKind::top || section.kind == SectionKind::unknown ||
           (section.kind == SectionKind::other && cv.wording(section.first_line).has(HeadingTerm::training));
}

class EducationReader {
public:
    void read(const std::vector<Span>& spans) {
        for (std::size_t index = 0; index < spans.size(); ++index) {
            const Span& span = spans[index];
            if (span.range != nullptr) {
                start_if(entry_.dates_line != 0 && entry_.dates_line != span.range->start.line, span);
                entry_.dates_line = span.range->start.line;
            } else if (span.hint == Hint::other ||
                       (span.is_prose && !is_degree(span) &&
                        (span.in_bullet || starts_lower_case(span.text) || !is_school(span)))) {
                continue;
            } else if (is_school(span)) {
                if (!is_faculty(span) || entry_.institution.empty()) {
                    start_if(!entry_.institution.empty(), span);
                    school_leads_ = entry_.degree.empty() && span.joint == Joint::cell;
                    entry_.institution = span.text;
                }
            } else if (is_degree(span)) {
                if (span.at.line != degree_line_) {
                    start_if(!entry_.degree.empty(), span);
                    entry_.degree = span.text;
                    degree_line_ = span.at.line;
                }
            } else if (!is_place_among(spans, index) && !is_remark(span) && !span.in_brackets &&
                       !span.wording.has(WordTerm::honour)) {
                others_.push_back(&span);
            }
        }
        finish();
    }

    std::vector<CitedEducation> take() { return std::move(entries_); }

private:
    /// Unknown names on the line of the part that starts the next entry belong to that entry.
    void start_if(bool condition, const Span& span) {
        if (!condition) {
            return;
        }
        const auto own =
            std::ranges::find_if(others_, [&](const Span* other) { return other->at.line == span.at.line; });
        std::vector<const Span*> carried(own, others_.end());
        others_.erase(own, others_.end());
        finish();
        others_ = std::move(carried);
    }

    void finish() {
        if (entry_.institution.empty() && !entry_.degree.empty()) {
            const auto best = std::ranges::max_element(others_, {}, [](const Span* span) {
                return span->in_bullet ? 0 : employer_evidence(*span) + (span->wording.has(WordTerm::town) ? 1 : 0);
            });
            if (best != others_.end() && !(*best)->in_bullet && employer_evidence(**best) >= 1) {
                entry_.institution = (*best)->text;
            }
        } else if (entry_.degree.empty() && !others_.empty() && !others_.front()->in_bullet) {
            entry_.degree = others_.front()->text;
        }
        if (entry_.institution.empty() && degree_line_ != 0 && school_leads_ && !entries_.empty()) {
            entry_.institution = entries_.back().institution;
        }
        if (!entry_.institution.empty() || degree_line_ != 0) {
            entries_.push_back(entry_);
        }
        entry_ = {};
        degree_line_ = 0;
        others_.clear();
    }

    CitedEducation entry_;
    int degree_line_ = 0;
    bool school_leads_ = false;  ///< The last school stood above its degree, so it may head more.
    std::vector<const Span*> others_;
    std::vector<CitedEducation> entries_;
};

}  // namespace

std::vector<CitedEducation> read_education(const Cv& cv) {
    EducationReader reader;
    const bool has_own_section = has_section(cv.outline, SectionKind::education);
    for (const auto& section : cv.outline.sections) {
        const bool is_mixed =
            section.kind == SectionKind::unknown && cv.wording(section.first_line).has(HeadingTerm::education);
        if (section.kind == SectionKind::education) {
            reader.read(with_schools_apart(spans_of(cv, section)));
        } else if (is_mixed || (!has_own_section && may_hold_education(cv, section))) {
            auto spans = spans_of(cv, section);
            std::erase_if(spans, [&](const Span& span) { return !is_beside_degree(cv, span.at.line); });
            reader.read(with_schools_apart(std::move(spans)));
        }
    }
    return reader.take();
}

}  // namespace rolecall::builtin
