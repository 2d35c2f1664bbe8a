#include "reader/spans/spans.hpp"

#include <algorithm>
#include <utility>

#include "reader/spans/cues.hpp"
#include "reader/spans/seams.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

class Cutter {
public:
    Cutter(const Cv& cv, const Cell& cell) : cell_{cv, cell, Wording(cell.text)}, text_(cell.text) {
        const bool is_dated = text_.find(date_mask) != std::string_view::npos;
        now_.is_sentence = states_job(cell_.wording) && (is_dated || cell_.wording.has(CueTerm::as));
    }

    std::vector<Span> cut() {
        for (std::size_t place = 0; place < cell_.size();) {
            if (const auto joint = cell_.joint_at(place)) {
                close(place);
                open(place, *joint, cell_.gap_before(place));
            }
            const Cue cue = cue_at(cell_, now_, place);
            if (cue.length > 0) {
                take(cue, place);
            }
            place += std::max<std::size_t>(cue.length, 1);
        }
        close(cell_.size());
        add_dates(cell_.gap_before(cell_.size()));
        add_bare_label();
        return std::move(spans_);
    }

private:
    void take(const Cue& cue, std::size_t place) {
        if (place != now_.first) {
            close(place);
            now_.joint = Joint::cue;
            lead_ = " ";
        }
        if (cue.is_label) {
            add_bare_label();
        }
        for (std::size_t inner = place + 1; inner < place + cue.length; ++inner) {
            add_dates(cell_.gap_before(inner));
        }
        now_.first = place + cue.length;
        now_.hint = cue.hint;
        is_labelled_ = cue.is_label;
        now_.has_label = now_.has_label || cue.is_label;
        now_.has_employer = now_.has_employer || cue.hint == Hint::employer;
        awaits_value_ = true;
    }

    void open(std::size_t place, Joint joint, std::string_view gap) {
        add_dates(gap);
        for (const char sign : gap) {
            now_.in_brackets = (now_.in_brackets || sign == '(' || sign == '[') && sign != ')' && sign != ']';
        }
        if (!awaits_value_) {
            const bool runs_on =
                is_labelled_ && (now_.hint == Hint::other || (now_.hint == Hint::place && joint == Joint::comma));
            now_.hint = runs_on ? now_.hint : Hint::none;
            now_.hint = joint == Joint::cue || trim(gap) == "@" ? Hint::employer : now_.hint;
            is_labelled_ = runs_on;
            now_.joint = joint;
            lead_ = gap;
        }
        now_.first = place;
    }

    Span span_of(std::size_t begin, std::size_t end) const {
        return {.at = cell_.cell.source_of(begin, end),
                .last_line = cell_.cell.source_of(end - 1, end).line,
                .lead = std::string(lead_),
                .look = cell_.look_at(begin, end),
                .joint = now_.joint,
                .in_brackets = now_.in_brackets,
                .in_bullet = cell_.cell.is_bullet,
                .cell = cell_.cell.index};
    }

    /// The "in" of "joined Acme in May 2019" belongs to the date.
    bool leads_to_date(std::size_t place) const {
        return cell_.is_lower(place) && cell_.wording.covers(place, WordTerm::joining) &&
               cell_.gap_before(place) == " " && cell_.gap_before(place + 1).find(date_mask) != std::string_view::npos;
    }

    void close(std::size_t place) {
        place -= place > now_.first + 1 && leads_to_date(place - 1) ? 1 : 0;
        if (now_.first >= place) {
            return;
        }
        std::size_t begin = cell_.word(now_.first).begin;
        const auto gap = cell_.gap_before(now_.first);
        begin -= gap == "." || gap == "=" || gap.ends_with(" .") || gap.ends_with(" =") ? 1 : 0;  // ".NET"
        const bool is_short =
            cell_.word(place - 1).folded.size() <= 3 || cell_.wording.covers(place - 1, WordTerm::legal_form);
        const auto end =
            std::min(text_.find_first_not_of(is_short ? "+#!." : "+#!", cell_.word(place - 1).end), text_.size());
        Span span = span_of(begin, end);
        span.text = text_.substr(begin, end - begin);
        span.wording = Wording(span.text);
        span.hint = now_.hint;
        span.is_labelled = is_labelled_;
        for (auto& part : parted_at_seams(std::move(span))) {
            spans_.push_back(std::move(part));
        }
        now_.first = place;
        awaits_value_ = false;
    }

    void add_dates(std::string_view gap) {
        const auto offset = static_cast<std::size_t>(gap.data() - text_.data());
        for (auto at = gap.find(date_mask); at != std::string_view::npos;) {
            Span span = span_of(offset + at, offset + at + 1);
            const auto& dates = cell_.cv.entry_dates[static_cast<std::size_t>(span.at.line - 1)];
            const auto date =
                std::ranges::upper_bound(dates, span.at.begin, {}, [](const auto& each) { return each.at.end; });
            const std::size_t length = date->at.end - span.at.begin;
            span.range = date->range;
            span.at = date->at;
            span.joint = spans_.empty() ? Joint::cell : Joint::date;
            spans_.push_back(std::move(span));
            awaits_value_ = awaits_value_ && is_labelled_ && now_.hint != Hint::dates && now_.hint != Hint::other;
            is_labelled_ = awaits_value_;
            at = gap.find(date_mask, at + length);
        }
    }

    void add_bare_label() {
        if (awaits_value_ && is_labelled_) {
            Span span = span_of(cell_.word(now_.first - 1).begin, cell_.word(now_.first - 1).end);
            span.hint = now_.hint;
            span.is_labelled = true;
            spans_.push_back(std::move(span));
        }
    }

    WordedCell cell_;
    std::string_view text_;
    std::vector<Span> spans_;
    Cutting now_;
    std::string_view lead_;
    bool is_labelled_ = false;
    bool awaits_value_ = false;
};

}  // namespace

std::vector<Span> cut(const Cv& cv, const Cell& cell) {
    return Cutter(cv, cell).cut();
}

void append(Span& span, const Span& next) {
    const bool reopens = next.joint == Joint::after_bracket || (next.in_brackets && next.joint != Joint::bracket);
    if (reopens && span.text.ends_with(')')) {
        span.text.pop_back();
    }
    if (span.text.ends_with('.') && next.lead.starts_with('.')) {
        span.text.pop_back();
    }
    span.text += (next.lead.empty() ? " " : next.lead) + next.text;
    if (std::ranges::count(span.text, '(') > std::ranges::count(span.text, ')')) {
        span.text += ')';
    }
    span.wording = Wording(span.text);
    span.at.end = next.at.line == span.at.line ? next.at.end : span.at.end;
    span.last_line = next.last_line;
}

}  // namespace rolecall::builtin
