// A heading is known by its words, and then by its look: "Achievements" is a section where it is set like the
// other headings, and part of a job where it is not.
#include "record/outline/sections.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "record/outline/heading_words.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

using headings::Candidate;

bool looks_alike(const TextStyle& a, const TextStyle& b) {
    return is_same_size(a, b) && a.bold == b.bold && a.italic == b.italic && a.capitals == b.capitals &&
           a.heading == b.heading;
}

bool is_humbler(const TextStyle& style, const TextStyle& than) {
    if (style.heading != than.heading && than.heading != 0) {
        return style.heading == 0 || style.heading > than.heading;
    }
    if (!is_same_size(style, than)) {
        return style.size < than.size;
    }
    return (than.capitals && !style.capitals) || (than.bold && !style.bold);
}

class Sectioner {
public:
    Sectioner(const WordedLines& lines, const std::vector<DateRange>& dates) : lines_(lines), dates_(dates) {
        for (int number = 1; number <= lines.count(); ++number) {
            if (auto candidate = headings::candidate_at(number, lines.line(number))) {
                candidates_.push_back(std::move(*candidate));
            }
        }
        find_heading_style();
    }

    std::vector<Section> sections() {
        std::size_t next = 0;
        for (int number = 1; number <= lines_.count(); ++number) {
            follow_column(number);
            if (next < candidates_.size() && candidates_[next].line == number) {
                if (const auto kind = heading_kind(next)) {
                    current_ = {*kind, &candidates_[next]};
                    open(number, candidates_[next].end);
                }
                ++next;
            }
            sections_.back().last_line = number;
            by_column_[lines_.line(number).column] = current_;
        }
        return std::move(sections_);
    }

private:
    struct Open {
        SectionKind kind = SectionKind::top;
        const Candidate* heading = nullptr;
    };

    void open(int line, std::size_t heading_end) {
        if (!sections_.empty() && sections_.back().first_line == line) {
            sections_.pop_back();
        }
        sections_.push_back({current_.kind, line, line, heading_end});
    }

    /// A column that resumes on a later page resumes its own section.
    void follow_column(int number) {
        const auto known = by_column_.find(lines_.line(number).column);
        const bool resumes = known != by_column_.end() && known->second.heading != nullptr &&
                             known->second.heading != current_.heading &&
                             lines_.line(number).page != lines_.line(known->second.heading->line).page;
        if (resumes) {
            current_ = known->second;
        }
        if (resumes || number == 1) {
            open(number, 0);
        }
    }

    /// The look of the headings that every CV has, and whether anything else shares it.
    void find_heading_style() {
        const auto is_main = [](const Candidate& candidate) {
            return candidate.is_exact && !(candidate.runs_in && candidate.has_colon) &&
                   !candidate.wording.is({HeadingTerm::within_entry, LabelTerm::title, LabelTerm::employer}) &&
                   (candidate.kind == SectionKind::work || candidate.kind == SectionKind::education);
        };
        for (const auto& candidate : candidates_) {
            if (is_main(candidate) && (model_ == nullptr || is_humbler(model_->style, candidate.style))) {
                model_ = &candidate;
            }
        }
        if (model_ == nullptr) {
            const auto any =
                std::ranges::find_if(candidates_, [](const Candidate& each) { return each.is_exact && !each.runs_in; });
            model_ = any == candidates_.end() ? nullptr : &*any;
        }
        int known = 0;
        int others = 0;
        bool heads_entries = false;
        for (const auto& candidate : candidates_) {
            if (!is_like_model(candidate) || candidate.line == 1) {
                continue;
            }
            if (candidate.is_exact || names_kind(candidate)) {
                ++known;
            } else {
                ++others;
                heads_entries = heads_entries || (known > 0 && may_head_entry(candidate));
            }
        }
        // In a size of their own, unknown words are more headings. In the text's size they are as likely employers.
        const bool has_own_size = !heads_entries && model_ != nullptr && model_->style.size > body_size() + 1;
        style_is_exclusive_ = known >= 2 && (2 * others <= known + 1 || has_own_size);
    }

    /// In half points.
    int body_size() const {
        std::vector<int> sizes;
        sizes.reserve(lines_.document.lines.size());
        for (const auto& line : lines_.document.lines) {
            sizes.push_back(style_of(line, 0, 0).size);
        }
        const auto middle = sizes.begin() + std::ssize(sizes) / 2;
        std::ranges::nth_element(sizes, middle);
        return *middle;
    }

    bool may_head_entry(const Candidate& candidate) const {
        const auto dated = first_date_from(candidate.line);
        return candidate.wording.has({WordTerm::title, WordTerm::legal_form, WordTerm::employer}) ||
               (candidate.wording.size() > 1 &&
                candidate.wording.ends_with({WordTerm::organisation, WordTerm::school})) ||
               (dated != dates_.end() && dated->start.line == candidate.line);
    }

    bool is_like_model(const Candidate& candidate) const {
        return model_ != nullptr && looks_alike(candidate.style, model_->style) &&
               (!candidate.runs_in || model_->runs_in);
    }

    /// A heading in the size of the others is one, though a date of the entry below has risen onto its line.
    bool is_heading_beside_text(const Candidate& candidate) const {
        return model_ != nullptr && candidate.runs_in && !candidate.has_colon &&
               looks_alike(candidate.style, model_->style) && candidate.line < lines_.count() &&
               (candidate.style.size > lines_.line(candidate.line + 1).size / 5 + 1 ||
                (candidate.style.capitals && candidate.style.bold && style_is_exclusive_));
    }

    /// A heading has as much space above it as the others have, unless it is large or opens a page or column.
    bool has_room_above(const Candidate& candidate) const {
        const Line& line = lines_.line(candidate.line);
        const Line& above = lines_.line(std::max(1, candidate.line - 1));
        const bool is_large = candidate.line < lines_.count() &&
                              4 * line.size > 5 * std::max(above.size, lines_.line(candidate.line + 1).size);
        return model_ == nullptr || is_large || line.page != above.page || line.column != above.column ||
               line.gap_above >= std::min(lines_.line(model_->line).gap_above, 100) / 2;
    }

    std::vector<DateRange>::const_iterator first_date_from(int line) const {
        return std::ranges::lower_bound(dates_, line, {},
                                        [](const DateRange& range) { return range.ranges.front().line; });
    }

    /// Whether a job is dated between this candidate and the next sure heading.
    bool job_follows(std::size_t index) const {
        constexpr std::size_t lookahead = 60;
        int last = lines_.count();
        for (std::size_t next = index + 1; next < candidates_.size(); ++next) {
            const auto& later = candidates_[next];
            if (next > index + lookahead ||
                (later.is_exact && !later.runs_in && !later.wording.has(HeadingTerm::within_entry))) {
                last = later.line - 1;
                break;
            }
        }
        const int first = candidates_[index].line + 1;
        for (auto range = first_date_from(first); range != dates_.end() && range->start.line <= last; ++range) {
            if (range->heads_entry && range->shape != RangeShape::lone) {
                return reads_as_job(*range, lines_, first, last);
            }
        }
        return false;
    }

    bool is_table_header(const Candidate& candidate) const {
        const Wording rest(
            std::string_view(lines_.line(candidate.line).text).substr(candidate.end, headings::most_heading_bytes));
        return candidate.runs_in && !candidate.has_colon &&
               rest.starts_with({LabelTerm::title, LabelTerm::employer, LabelTerm::dates, LabelTerm::other});
    }

    bool is_exact_heading(std::size_t index) const {
        const Candidate& candidate = candidates_[index];
        if (is_table_header(candidate) && !is_like_model(candidate)) {
            return false;
        }
        if (current_.heading == nullptr) {
            return !candidate.runs_in || !candidate.has_colon || !candidate.wording.is(LabelTerm::other) ||
                   candidate.kind == SectionKind::skills;
        }
        const Candidate& above = *current_.heading;
        const bool is_lesser = !is_like_model(candidate) && !is_heading_beside_text(candidate) &&
                               (is_humbler(candidate.style, above.style) || (candidate.runs_in && !above.runs_in));
        const bool is_main = candidate.kind == SectionKind::work || candidate.kind == SectionKind::education;
        const bool in_work = is_for_roles(current_.kind);
        if (is_lesser && (candidate.runs_in || (style_is_exclusive_ && !is_main))) {
            // A run-in "Education: BSc, Leeds" at the foot of a CV still ends its work history.
            return candidate.has_colon && is_main && !job_follows(index) && current_.kind != candidate.kind && in_work;
        }
        if ((in_work || current_.kind == SectionKind::projects) && candidate.wording.has(HeadingTerm::within_entry)) {
            const bool is_surely_section = style_is_exclusive_ && is_like_model(candidate) && has_room_above(candidate);
            return is_surely_section || (candidate.kind == SectionKind::projects && !is_lesser) || !job_follows(index);
        }
        return !is_lesser || is_main || !in_work || !job_follows(index);
    }

    std::optional<SectionKind> heading_kind(std::size_t index) const {
        const Candidate& candidate = candidates_[index];
        if (candidate.is_exact) {
            return is_exact_heading(index) ? candidate.kind : std::nullopt;
        }
        const Wording& wording = candidate.wording;
        if (style_is_exclusive_ && is_like_model(candidate) && candidate.style == model_->style &&
            has_room_above(candidate) && !candidate.runs_in && wording.has(TypeTerm::internship) &&
            wording.consists_of({TypeTerm::internship, HeadingTerm::filler, WordTerm::joining})) {
            return SectionKind::work;
        }
        const auto dated = first_date_from(candidate.line);
        const bool holds_date =
            dated != dates_.end() && dated->start.line == candidate.line && dated->start.begin < candidate.end;
        const bool follows_heading = current_.heading != nullptr && current_.heading->line + 1 == candidate.line;
        if (wording.has({WordTerm::legal_form, WordTerm::employer}) || wording.ends_with(WordTerm::title) ||
            (wording.size() > 1 && wording.ends_with(WordTerm::organisation)) ||
            (wording.has(WordTerm::title) && !wording.ends_with(HeadingTerm::work)) ||
            wording.ends_with(LabelTerm::other) || (follows_heading && !names_kind(candidate)) ||
            !has_room_above(candidate)) {
            return std::nullopt;
        }
        const bool is_set_apart =
            candidate.style.bold || candidate.style.capitals || candidate.style.heading != 0 || candidate.has_colon ||
            (model_ != nullptr &&
             !starts_lower_case(
                 std::string_view(lines_.line(candidate.line).text).substr(wording.words().back().begin)));
        const bool ends_as_heading = wording.ends_with({HeadingTerm::work, HeadingTerm::skills}) &&
                                     !candidate.runs_in && !wording.has(WordTerm::title) && wording.size() <= 4 &&
                                     wording.length_before(wording.size(), WordTerm::field) < 2;
        if (ends_as_heading && is_set_apart && (model_ == nullptr || is_like_model(candidate))) {
            return candidate.kind;
        }
        // Above the first heading stand the name and a headline, which no dated entry follows.
        const bool tops_entry = candidate.line > 2 && dated != dates_.end() && dated->heads_entry &&
                                dated->start.line == candidate.line + 1 && dated->shape != RangeShape::lone;
        if (!style_is_exclusive_ || !is_like_model(candidate) ||
            (!names_kind(candidate) && (holds_date || (current_.heading == nullptr && !tops_entry)))) {
            return std::nullopt;
        }
        return names_kind(candidate) ? candidate.kind : SectionKind::unknown;
    }

    const WordedLines& lines_;
    const std::vector<DateRange>& dates_;
    std::vector<Candidate> candidates_;
    const Candidate* model_ = nullptr;
    bool style_is_exclusive_ = false;
    Open current_;
    std::map<int, Open> by_column_;
    std::vector<Section> sections_;
};

}  // namespace

std::vector<Section> find_sections(const WordedLines& lines, const std::vector<DateRange>& dates) {
    return Sectioner(lines, dates).sections();
}

}  // namespace rolecall
