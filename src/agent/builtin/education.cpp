// An entry has a school, a degree and dates, in any order; the next one starts where any of them comes again.
#include "agent/builtin/education.hpp"

#include <algorithm>

#include "agent/builtin/evidence.hpp"
#include "agent/builtin/section_spans.hpp"

namespace rolecall::builtin {
namespace {

bool is_school(const Span& span) {
    const Wording& wording = span.wording;
    const bool is_award =
        wording.starts_with(WordTerm::degree) || wording.ends_with({WordTerm::degree, WordTerm::honour});
    return wording.has(WordTerm::school) && (!is_award || wording.starts_with(WordTerm::school)) &&
           !wording.ends_with(WordTerm::title);
}

/// "College of Engineering", which is a part of the university beside it.
bool is_faculty(const Span& span) {
    return span.wording.size() > 1 &&
           span.wording.consists_of({WordTerm::field, WordTerm::joining, WordTerm::unit, WordTerm::organisation}) &&
           span.wording.ends_with(WordTerm::field) && !span.wording.covers(1, WordTerm::organisation);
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
                       (span.is_prose && !is_degree(span) && (span.in_bullet || !is_school(span)))) {
                continue;
            } else if (is_school(span)) {
                if (!is_faculty(span) || entry_.institution.empty()) {
                    start_if(!entry_.institution.empty(), span);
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
            const auto best = std::ranges::max_element(
                others_, {}, [](const Span* span) { return span->in_bullet ? 0 : employer_evidence(*span); });
            if (best != others_.end() && !(*best)->in_bullet && employer_evidence(**best) >= 1) {
                entry_.institution = (*best)->text;
            }
        } else if (entry_.degree.empty() && !others_.empty() && !others_.front()->in_bullet) {
            entry_.degree = others_.front()->text;
        }
        if (!entry_.institution.empty() || (!entry_.degree.empty() && degree_line_ != 0)) {
            entries_.push_back(entry_);
        }
        entry_ = {};
        degree_line_ = 0;
        others_.clear();
    }

    CitedEducation entry_;
    int degree_line_ = 0;
    std::vector<const Span*> others_;
    std::vector<CitedEducation> entries_;
};

}  // namespace

std::vector<CitedEducation> read_education(const Cv& cv) {
    EducationReader reader;
    for (const auto& section : cv.outline.sections) {
        const bool is_mixed =
            section.kind == SectionKind::unknown && cv.wording(section.first_line).has(HeadingTerm::education);
        if (section.kind == SectionKind::education || is_mixed) {
            reader.read(spans_of(cv, section));
        }
    }
    return reader.take();
}

}  // namespace rolecall::builtin
