#include "reader/spans/regrouping.hpp"

#include "reader/spans/evidence.hpp"
#include "reader/spans/seams.hpp"

namespace rolecall::builtin {
namespace {

std::size_t unknown_words(const Span& span) {
    std::size_t count = 0;
    for (std::size_t place = 0; place < span.wording.size(); ++place) {
        count += span.wording.is_known(place) ? 0 : 1;
    }
    return count;
}

/// "Amazon Web Services (AWS)".
bool is_acronym_of(const Span& acronym, const Span& name) {
    std::size_t matched = 0;
    for (const auto& word : name.wording.words()) {
        matched += matched < acronym.text.size() && name.text[word.begin] == acronym.text[matched] ? 1 : 0;
    }
    return matched >= 2 && matched == acronym.text.size();
}

bool goes_on_after_bracket(const Span& span) {
    return span.is_name() && span.wording.size() <= 4 &&
           span.wording.ends_with({WordTerm::legal_form, WordTerm::organisation}) && title_evidence(span) < 0;
}

bool are_one_name(const Span& span, const Span& next, const Span* after) {
    if (!span.is_name() || !next.is_name() || next.hint != Hint::none || span.text.size() > longest_name) {
        return false;
    }
    const bool is_form = next.wording.consists_of({WordTerm::legal_form, WordTerm::joining}) &&
                         next.wording.has(WordTerm::legal_form) && !is_region(next) &&
                         (next.text.size() > 2 || !is_place(span));
    if (next.joint == Joint::bracket) {
        if (is_acronym_of(next, span)) {
            return true;
        }
        // "Acme (UK) Ltd"
        return after != nullptr && after->joint == Joint::after_bracket && goes_on_after_bracket(*after) &&
               title_evidence(span) < strong && title_evidence(next) < strong;
    }
    if (next.joint == Joint::after_bracket) {
        return span.text.ends_with(')') && goes_on_after_bracket(next);
    }
    if (next.joint == Joint::cell || next.joint == Joint::date || next.joint == Joint::cue ||
        next.joint == Joint::space) {
        return false;
    }
    const bool looks_alike = span.look.bold == next.look.bold && span.look.italic == next.look.italic;
    const bool are_titles =
        title_evidence(span) >= strong && title_evidence(next) >= strong && !is_career_break(span) &&
        (!span.in_brackets || next.in_brackets) &&
        (next.joint != Joint::bar || (span.joint != Joint::comma && span.joint != Joint::dash)) &&
        !next.wording.is({TypeTerm::contract, TypeTerm::freelance, TypeTerm::volunteer}) &&
        (!next.wording.is(TypeTerm::internship) || next.joint == Joint::comma) && span.hint != Hint::employer &&
        ((unknown_words(span) < 2 && unknown_words(next) < 2) ||
         (next.joint == Joint::slash && span.wording.ends_with(WordTerm::title) &&
          next.wording.ends_with(WordTerm::title) && unknown_words(span) + unknown_words(next) < 4));
    // "Baker, Smith & Jones"
    const bool are_partners = next.joint == Joint::comma && span.wording.size() == 1 && !span.wording.is_known(0) &&
                              (next.text.find('&') != std::string::npos ||
                               (next.wording.size() == 3 && next.wording.words()[1].folded == "and")) &&
                              !next.wording.is_known(0);
    const bool is_campus = next.joint == Joint::comma && span.wording.has(WordTerm::school) &&
                           span.wording.has(WordTerm::campuses) && !is_region(next) && next.wording.size() <= 2 &&
                           span.text.find(',') == std::string::npos && !is_degree(next) && title_evidence(next) < 0 &&
                           (after == nullptr || after->joint != Joint::comma || !is_region(*after));
    // "Murray–Darling Basin Authority"
    const bool is_hyphenated = next.lead == "–" && span.wording.size() == 1 && title_evidence(span) < 1 &&
                               title_evidence(next) < 0 && !is_place(next) && !span.wording.has(WordTerm::employer);
    return is_form || (looks_alike && (are_titles || are_partners || is_campus || is_hyphenated));
}

/// "Walmart Dallas, TX", "Mercy Hospital Smallville, KS".
std::size_t town_start_in(const Span& span, const Span& next) {
    const Wording& wording = span.wording;
    if (!span.is_name() || next.joint != Joint::comma || !is_region(next) || is_place(span)) {
        return 0;
    }
    const bool is_code = next.wording.starts_with(WordTerm::region_code) && !next.wording.starts_with(WordTerm::region);
    const auto follows_hyphen = [&](std::size_t place) {
        return place > 0 && span.text[wording.words()[place].begin - 1] == '-';
    };
    std::size_t start = wording.size() - wording.length_before(wording.size(), WordTerm::town);
    if (start == wording.size() && next.lead == " , ") {
        // A builder's export runs the employer into the town, and sets the comma apart.
        return start - (start > 2 && wording.covers(start - 2, WordTerm::town_prefix) ? 2 : 1);
    }
    if (start == wording.size()) {
        const bool has_hyphen = span.text.find('-') != std::string::npos;
        do {
            --start;
        } while (start > 0 && wording.size() - start < 3 && !follows_hyphen(start) &&
                 (has_hyphen || !wording.is_known(start - 1)));
        const bool follows_noun =
            start > 1 &&
            (follows_hyphen(start) || wording.covers(start - 1, {WordTerm::organisation, WordTerm::legal_form}) ||
             (span.joint != Joint::comma && wording.covers(start - 1, WordTerm::title)));
        const bool follows_name = start > 0 && wording.covers(start - 1, {WordTerm::employer, WordTerm::legal_form});
        const bool is_unknown = follows_hyphen(start) || !wording.is_known(start);
        start = is_code && is_unknown && (follows_noun || follows_name) ? start : 0;
    }
    const bool is_in_name = start > 0 && (wording.covers(start - 1, {WordTerm::joining, WordTerm::place_filler}) ||
                                          (!is_code && wording.covers(start - 1, WordTerm::school)));
    // Before a country, one word and a town are as likely one name: "Mettler Toledo, China".
    const bool is_too_little = start == 1 && !is_code && !wording.covers(0, {WordTerm::employer, WordTerm::title});
    return is_in_name || is_too_little ? 0 : start;
}

std::vector<Span> with_towns_apart(std::vector<Span> spans) {
    std::vector<Span> parted;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        if (const auto town = index + 1 < spans.size() ? town_start_in(spans[index], spans[index + 1]) : 0; town > 0) {
            auto [name, place] = parted_at(spans[index], town);
            place.hint = Hint::place;
            parted.push_back(std::move(name));
            parted.push_back(std::move(place));
        } else {
            parted.push_back(std::move(spans[index]));
        }
    }
    return parted;
}

std::vector<Span> with_names_whole(std::vector<Span> spans) {
    std::vector<Span> whole;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const Span* after = index + 1 < spans.size() ? &spans[index + 1] : nullptr;
        if (!whole.empty() && are_one_name(whole.back(), spans[index], after)) {
            append(whole.back(), spans[index]);
            while (whole.size() > 1 && whole.back().text.find('&') != std::string::npos &&
                   are_one_name(whole[whole.size() - 2], whole.back(), after)) {
                append(whole[whole.size() - 2], whole.back());
                whole.pop_back();
            }
        } else {
            whole.push_back(std::move(spans[index]));
        }
    }
    return whole;
}

}  // namespace

std::vector<Span> regrouped(std::vector<Span> spans) {
    return with_names_whole(with_towns_apart(std::move(spans)));
}

}  // namespace rolecall::builtin
