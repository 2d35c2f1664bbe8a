#include "reader/spans/span_kinds.hpp"

#include <algorithm>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

template <class Test>
bool all_words(const Span& span, Test test) {
    for (std::size_t place = 0; place < span.wording.size(); ++place) {
        if (!test(place)) {
            return false;
        }
    }
    return span.wording.size() > 0;
}

/// "Keene NH", "Bendigo VIC 3550" or "Mill Road", after something else on its line.
bool is_town_by_its_code(const Span& span) {
    const Wording& wording = span.wording;
    const std::size_t size =
        wording.size() - (wording.size() > 2 && starts_with_digit(wording.words().back().folded) ? 1 : 0);
    const bool follows =
        span.joint == Joint::comma || span.joint == Joint::dash || span.cell > 0 || size < wording.size();
    if (size < 2 || size > 4 || !follows ||
        wording.has({WordTerm::employer, WordTerm::organisation, WordTerm::title, WordTerm::field})) {
        return false;
    }
    const bool is_country =
        wording.covers(size - 1, WordTerm::legal_form) || span.word(size - 1) == "US" || span.word(size - 1) == "GB";
    return (wording.covers(size - 1, WordTerm::region_code) && is_upper_case(span.word(size - 1)) && !is_country &&
            !span.look.capitals) ||
           (span.joint == Joint::comma && wording.ends_with(WordTerm::street));
}

}  // namespace

bool has_legal_form(const Span& span) {
    const Wording& wording = span.wording;
    for (std::size_t end = 2; end <= wording.size(); ++end) {
        const auto length = wording.length_before(end, WordTerm::legal_form);
        // Two letters may be anything, unless they close the name.
        if (length > 0 && length < end && (end == wording.size() || span.word(end - 1).size() > 2)) {
            return true;
        }
    }
    return false;
}

bool is_self_employment(const Span& span) {
    return span.wording.consists_of({WordTerm::self_employed, WordTerm::joining}) &&
           span.wording.has(WordTerm::self_employed);
}

bool is_type(const Span& span) {
    return span.wording.consists_of(type_terms);
}

bool is_region(const Span& span) {
    const auto is_code = [&](std::size_t place) {
        return span.wording.covers(place, WordTerm::region_code) && is_upper_case(span.word(place));
    };
    return span.wording.has({WordTerm::region, WordTerm::region_code}) && all_words(span, [&](std::size_t place) {
               return span.wording.covers(place, WordTerm::region) || is_code(place) ||
                      starts_with_digit(span.word(place));
           });
}

bool is_place(const Span& span) {
    const Wording& wording = span.wording;
    if (span.hint == Hint::place || is_region(span)) {
        return true;
    }
    if (wording.size() > 1 && wording.has(WordTerm::street) && has_digit(span.text)) {
        return !wording.has({WordTerm::legal_form, WordTerm::title, WordTerm::organisation});
    }
    if (is_town_by_its_code(span)) {
        return true;
    }
    return wording.has({WordTerm::town, WordTerm::region}) && all_words(span, [&](std::size_t place) {
               const auto word = span.word(place);
               const bool is_postcode = has_digit(word);
               return wording.covers(place, {WordTerm::town, WordTerm::region, WordTerm::place_filler}) ||
                      is_postcode ||
                      (place > 0 && wording.covers(place, WordTerm::joining) &&
                       wording.covers(0, {WordTerm::town, WordTerm::region})) ||
                      (place > 0 && wording.covers(place, WordTerm::region_code) && is_upper_case(word));
           });
}

bool is_remark(const Span& span) {
    const Wording& wording = span.wording;
    const bool is_terms = is_type(span) && !wording.has({WordTerm::title, WordTerm::self_employed});
    const bool has_figure = has_digit(span.text) ||
                            wording.has({DateTerm::duration, DateTerm::open_end, DateTerm::since}) ||
                            starts_lower_case(span.text);
    return is_terms || span.text.starts_with("http") || span.text.starts_with("www.") ||
           span.text.find('@') != std::string::npos || all_words(span, [&](std::size_t place) {
               const auto word = span.word(place);
               return has_figure &&
                      (is_number(word) || wording.covers(place, {DateTerm::duration, DateTerm::open_end,
                                                                 DateTerm::since, DateTerm::from, WordTerm::joining}));
           });
}

bool is_subheading(const Span& span) {
    const Terms nouns{HeadingTerm::work, HeadingTerm::within_entry, HeadingTerm::volunteering, LabelTerm::other};
    const bool is_filler =
        span.wording.is(HeadingTerm::filler) && !span.wording.has({WordTerm::field, WordTerm::rank, WordTerm::title});
    return is_filler ||
           (span.wording.ends_with({HeadingTerm::work, HeadingTerm::within_entry}) &&
            !span.wording.ends_with(WordTerm::organisation)) ||
           (span.wording.has(nouns) && span.wording.consists_of(nouns.with({HeadingTerm::filler, WordTerm::joining})));
}

bool is_career_break(const Span& span) {
    const Wording& wording = span.wording;
    return wording.has(WordTerm::career_break) && all_words(span, [&](std::size_t place) {
               return wording.covers(place, WordTerm::career_break) ||
                      !wording.covers(place, {WordTerm::title, TypeTerm::contract});
           });
}

bool is_degree(const Span& span) {
    const Wording& wording = span.wording;
    const bool is_title_of =
        wording.size() > 1 && wording.covers(0, WordTerm::title) && wording.covers(1, WordTerm::joining);
    if (wording.ends_with(WordTerm::study) && (wording.size() == 1 || !wording.ends_with(WordTerm::rank)) &&
        wording.length_before(wording.size(), {WordTerm::title, WordTerm::organisation}) < 2 && !is_title_of) {
        return true;
    }
    const auto length = wording.length_at(0, WordTerm::degree);
    const bool is_job = (wording.ends_with(WordTerm::title) && length < wording.size() && length < 2) ||
                        (wording.starts_with(WordTerm::rank) && wording.words().back().folded.size() == 2);
    const bool is_field =
        wording.size() > 1 && wording.consists_of(WordTerm::field) && span.text.find('&') != std::string::npos;
    return wording.has(WordTerm::degree) && span.text.find('&') != 1 && !is_job && !is_region(span) && !is_field &&
           (length > 0 || !wording.has(WordTerm::title));
}

bool is_one_word_after_comma(const Span& span) {
    return span.joint == Joint::comma && span.text.find(' ') == std::string::npos && !has_legal_form(span) &&
           !span.wording.has({WordTerm::employer, WordTerm::agency, WordTerm::school});
}

bool ends_list(const Span& span) {
    return span.joint == Joint::comma && span.wording.size() > 1 &&
           (span.wording.covers(1, CueTerm::also) || span.wording.gap_before(span.text, 1) == " & ");
}

bool is_part_of(const Span& span, const Span& next) {
    return span.wording.has({WordTerm::institute, WordTerm::group}) && !has_legal_form(span) && next.is_name() &&
           next.joint == Joint::comma && next.wording.has(WordTerm::school) && !is_place(next);
}

bool is_line_of_work(const Span& span) {
    return span.wording.size() > 1 && span.wording.starts_with(WordTerm::field) && !has_legal_form(span) &&
           !span.wording.has({WordTerm::employer, WordTerm::school, WordTerm::institute});
}

bool is_department(const Span& span) {
    const Wording& wording = span.wording;
    const bool is_unit =
        ((wording.starts_with(WordTerm::unit) && !wording.has(WordTerm::name_affix)) ||
         (wording.ends_with(WordTerm::unit) && wording.length_before(wording.size(), WordTerm::organisation) < 2)) &&
        !has_legal_form(span);
    return is_unit || wording.consists_of({WordTerm::field, WordTerm::joining, WordTerm::grade, WordTerm::group});
}

}  // namespace rolecall::builtin
