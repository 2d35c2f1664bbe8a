#include "reader/spans/tokens.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "base/unicode.hpp"
#include "lexicon/frequencies.hpp"
#include "lexicon/person_terms.hpp"

namespace rolecall::builtin {
namespace {

Shape shape_of(std::string_view word) {
    int upper = 0;
    int lower = 0;
    int digits = 0;
    int count = 0;
    bool starts_upper = false;
    for (std::size_t at = 0; at < word.size(); ++count) {
        const auto type = u_charType(next_code_point(word, at));
        upper += static_cast<int>(type == U_UPPERCASE_LETTER);
        lower += static_cast<int>(type == U_LOWERCASE_LETTER);
        digits += static_cast<int>(type == U_DECIMAL_DIGIT_NUMBER);
        starts_upper = starts_upper || (count == 0 && upper == 1);
    }
    if (digits > 0) {
        return digits == count ? Shape::number : Shape::alphanumeric;
    }
    if (upper == 0) {
        return lower == 0 ? Shape::uncased : Shape::lower;
    }
    if (upper == 1 && starts_upper) {
        return Shape::capitalised;
    }
    return lower == 0 ? Shape::capitals : Shape::mixed;
}

std::uint32_t mark_of(UChar32 c, bool is_spaced) {
    const auto is_any = [&](std::u32string_view signs) {
        return signs.find(static_cast<char32_t>(c)) != std::u32string_view::npos;
    };
    switch (c) {
        case ' ':
            return 0;
        case '\t':
            return tab;
        case '-':
            return is_spaced ? dash : hyphen;
        case '/':
            return is_spaced ? spaced_slash : slash;
        case '.':
            return dot;
        case '@':
            return at_sign;
        case '>':
        case U'→':
        case U'➔':
            return dash | arrow;
        case '&':
            return ampersand;
        default:
            break;
    }
    static constexpr auto kinds = std::to_array<std::pair<std::u32string_view, Mark>>({{U",;,、;", comma},
                                                                                       {U"::", colon},
                                                                                       {U"–—―−-~_", dash},
                                                                                       {U"|•·●▪◦*■♦◆‖∙⋅¦\\|", bar},
                                                                                       {U"([{(【", opening},
                                                                                       {U")]})】", closing},
                                                                                       {U"\"“”«»„", quote},
                                                                                       {U"。!?", full_stop}});
    const auto* kind = std::ranges::find_if(kinds, [&](const auto& each) { return is_any(each.first); });
    if (kind != kinds.end()) {
        return kind->second;
    }
    return is_any(U"'’‘") && is_spaced ? quote : other_mark;
}

std::uint32_t marks_in(std::string_view gap, bool is_at_edge) {
    const bool is_spaced = is_at_edge || gap.find_first_of(" \t") != std::string_view::npos;
    std::uint32_t marks = (is_at_edge ? line_edge : 0U) | (is_spaced ? 0U : unspaced);
    for (std::size_t at = 0; at < gap.size();) {
        marks |= mark_of(next_code_point(gap, at), is_spaced);
    }
    return marks;
}

void look_up(Token& token, std::string_view corpus_words) {
    const WordFrequency known = frequency_of(token.folded);
    const int total = known.title + known.organisation + known.prose + known.product;
    const WordFigures uses = figures_in(corpus_words, token.folded);
    const int count = std::accumulate(uses.begin(), uses.end(), 0);
    auto* share = token.shares.begin();
    // A word that was seen once or twice is given only part of its share.
    for (const int part :
         {known.title, known.title_head, known.organisation, known.organisation_end, known.prose, known.product}) {
        *share++ = static_cast<float>(part) / static_cast<float>(total + 10);
    }
    for (const auto* use = uses.begin(); share != token.shares.end(); ++use) {
        *share++ = static_cast<float>(*use) / static_cast<float>(count + 1);
    }
    token.frequency = known.is_of_ending ? 0 : std::log1p(static_cast<float>(total));
    token.corpus_count = std::log1p(static_cast<float>(count));
}

bool starts_with_ideograph(std::string_view text) {
    std::size_t at = 0;
    const UChar32 c = next_code_point(text, at);
    return c >= 0x2E80 && u_hasBinaryProperty(c, UCHAR_IDEOGRAPHIC) != 0;
}

/// Of bytes [begin, end) of a word. An ideograph takes those of each listed word of up to four that holds it.
Terms terms_of_part(std::string_view word, std::size_t begin, std::size_t end) {
    constexpr std::size_t width = 3;
    Terms terms = meaning_of(fold(word.substr(begin, end - begin))).terms;
    if (starts_with_ideograph(word.substr(begin))) {
        terms = {};
        for (std::size_t first = begin - std::min(begin / width, std::size_t{3}) * width; first <= begin;
             first += width) {
            for (std::size_t last = end; last <= std::min(word.size(), first + 4 * width); last += width) {
                terms.add(meaning_of(fold(word.substr(first, last - first))).terms);
            }
        }
    }
    return terms;
}

class Tokeniser {
public:
    Tokeniser(const ReaderInput& cv, std::string_view corpus_words)
        : cv_(cv), corpus_words_(corpus_words), dates_by_line_(cv.document.lines.size() + 1) {
        for (int index = 0; const auto& range : cv.outline.dates) {
            for (const auto& text_range : range.ranges) {
                dates_by_line_[text_range.line].emplace_back(text_range, index);
            }
            ++index;
        }
        tokens_.dates.resize(cv.outline.dates.size());
    }

    Tokens take() {
        for (int number = 1; number <= cv_.count(); ++number) {
            std::ranges::sort(dates_by_line_[number]);
            const int first = tokens_.size();
            for (std::size_t place = 0; place < cv_.wording(number).size(); ++place) {
                add_word(number, place);
            }
            tokens_.lines.push_back({first, tokens_.size()});
            mark_gaps(tokens_.lines.back(), cv_.line(number).text);
        }
        std::vector<int> sizes(1);
        std::ranges::transform(tokens_.all, std::back_inserter(sizes), &Token::size);
        const auto middle = sizes.begin() + std::ssize(sizes) / 2;
        std::ranges::nth_element(sizes, middle);
        tokens_.body_size = *middle;
        return std::move(tokens_);
    }

private:
    void add_word(int number, std::size_t place) {
        const Wording& wording = cv_.wording(number);
        const Word& word = wording.words()[place];
        const std::string_view text = cv_.line(number).text;
        const auto& dates = dates_by_line_[number];
        for (std::size_t begin = word.begin; begin < word.end;) {
            const auto date =
                std::ranges::upper_bound(dates, begin, {}, [](const auto& each) { return each.first.end; });
            const bool is_date = date != dates.end() && date->first.begin <= begin;
            std::size_t end = word.end;
            if (date != dates.end()) {
                end = std::min(end, is_date ? date->first.end : date->first.begin);
            }
            end = begin + unspaced_word_length(text.substr(begin, end - begin));
            const std::string_view part = text.substr(begin, end - begin);
            Token token{.at = {number, begin, end}, .date = is_date ? date->second : -1};
            if (part.size() == word.end - word.begin && !starts_with_ideograph(part)) {
                token.folded = word.folded;
                add_token(std::move(token), wording.terms_at(place));
            } else {
                // Folding would spell an ideograph by its sound, which many others share.
                token.folded = starts_with_ideograph(part) ? std::string(part) : fold(part);
                const std::string_view whole = text.substr(word.begin, word.end - word.begin);
                add_token(std::move(token), terms_of_part(whole, begin - word.begin, end - word.begin));
            }
            begin = end;
        }
    }

    static std::size_t unspaced_word_length(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t begin = at;
            next_code_point(text, at);
            if (at - begin > 2 && starts_with_ideograph(text.substr(begin))) {
                return begin == 0 ? at : begin;
            }
        }
        return text.size();
    }

    void add_token(Token token, const Terms& terms) {
        const Line& line = cv_.line(token.at.line);
        token.shape = shape_of(std::string_view(line.text).substr(token.at.begin, token.at.end - token.at.begin));
        const auto run = std::ranges::upper_bound(line.runs, token.at.begin, {}, &StyleRun::end);
        const bool has_run = run != line.runs.end();
        token.bold = (has_run ? run->bold : line.bold) || line.heading != 0;
        token.italic = has_run && run->italic;
        token.size = has_run ? run->size : line.size;
        if (token.date >= 0) {
            Range& range = tokens_.dates[token.date];
            if (range.empty() || (range.end == tokens_.size() && tokens_.all.back().at.line == token.at.line)) {
                range = {range.empty() ? tokens_.size() : range.first, tokens_.size() + 1};
            }
        } else {
            classify(token, terms);
        }
        tokens_.all.push_back(std::move(token));
    }

    void classify(Token& token, const Terms& terms) {
        token.terms = terms;
        for (std::size_t bit = 0; !terms.empty() && bit < word_classes().size(); ++bit) {
            token.classes |= static_cast<std::uint64_t>(terms.has(word_classes()[bit].value)) << bit;
        }
        if (token.shape == Shape::number) {
            return;
        }
        const auto [seen, is_new] = first_uses_.try_emplace(token.folded, tokens_.size());
        if (is_new) {
            look_up(token, corpus_words_);
        } else {
            const Token& same = tokens_[seen->second];
            token.shares = same.shares;
            token.frequency = same.frequency;
            token.corpus_count = same.corpus_count;
        }
    }

    static std::uint32_t marks_between(const Token& left, const Token& right, std::string_view text) {
        static const std::uint64_t cues = classes_of({CueTerm::at, CueTerm::as, CueTerm::with, CueTerm::via});
        static const std::uint64_t plain_cues = classes_of({CueTerm::at, CueTerm::as});
        static const std::uint64_t names = classes_of({WordTerm::given_name, WordTerm::town});
        const auto is_cue = [](const Token& token) {
            return (token.classes & (token.shape == Shape::lower ? cues : plain_cues)) != 0;
        };
        if (left.date >= 0 && left.date == right.date) {
            return 0;
        }
        std::uint32_t marks = marks_in(text.substr(left.at.end, right.at.begin - left.at.end), false);
        const bool is_spaced = (marks & unspaced) == 0;
        const bool is_unspaced_script = left.shape == Shape::uncased && right.shape == Shape::uncased;
        const bool is_abbreviation =
            left.folded.size() <= ((left.classes & ~names) == 0 && left.corpus_count < 1 ? 3 : 4);
        marks |= (marks & dot) != 0 && is_spaced && !is_abbreviation ? full_stop : 0U;
        marks |= left.bold != right.bold || left.italic != right.italic ? style_change : 0U;
        marks |= left.date != right.date ? date_edge : 0U;
        marks |= is_cue(left) != is_cue(right) && is_spaced ? cue_edge : 0U;
        marks |= (left.shape == Shape::capitals) != (right.shape == Shape::capitals) ? case_change : 0U;
        marks |= is_unspaced_script && is_spaced && marks == 0 && left.at.end - left.at.begin == 3 ? bar : 0U;
        return marks;
    }

    void mark_gaps(Range line, std::string_view text) {
        int cell = 0;
        bool in_brackets = false;
        for (int index = line.first; index < line.end; ++index) {
            Token& token = tokens_.all[index];
            token.before =
                index == line.first ? marks_in(text.substr(0, token.at.begin), true) : tokens_[index - 1].after;
            token.after = index + 1 == line.end ? marks_in(text.substr(token.at.end), true)
                                                : marks_between(token, tokens_[index + 1], text);
            if ((token.before & separators) != 0) {
                tokens_.segments.push_back({index, index});
            }
            ++tokens_.segments.back().end;
            cell += static_cast<int>((token.before & tab) != 0);
            in_brackets = (in_brackets && (token.before & (closing | tab)) == 0) || (token.before & opening) != 0;
            token.segment = static_cast<int>(tokens_.segments.size()) - 1;
            token.cell = cell;
            token.in_brackets = in_brackets;
        }
    }

    const ReaderInput& cv_;
    std::string_view corpus_words_;
    std::vector<std::vector<std::pair<TextRange, int>>> dates_by_line_;
    std::unordered_map<std::string, int> first_uses_;
    Tokens tokens_;
};

}  // namespace

Tokens tokens_of(const ReaderInput& cv, std::string_view corpus_words) {
    return Tokeniser(cv, corpus_words).take();
}

const std::vector<Named<Terms>>& word_classes() {
    using enum WordTerm;
    static const std::vector<Named<Terms>> classes{
        {"title_noun", title},
        {"rank", rank},
        {"grade", grade},
        {"field", field},
        {"unit", unit},
        {"organisation_word", organisation},
        {"legal_form", legal_form},
        {"known_employer", employer},
        {"agency", {agency, staffing}},
        {"self_employed", self_employed},
        {"no_job", {career_break, no_job}},
        {"no_post", {no_post, study, honour}},
        {"stand_in", stand_in},
        {"town", town},
        {"region", {region, country}},
        {"region_code", region_code},
        {"street", {street, place_filler}},
        {"degree_word", degree},
        {"school_word", school},
        {"product_name", product},
        {"given_name", given_name},
        {"joining", joining},
        {"sentence_word", sentence},
        {"verb", verb},
        {"doer", doer},
        {"consulting", {consultancy, hired_out}},
        {"building", building},
        {"institute", {institute, group}},
        {"set_phrase", set_phrase},
        {"town_prefix", {town_prefix, CueTerm::in_town}},
        {"at", CueTerm::at},
        {"with", CueTerm::with},
        {"as", CueTerm::as},
        {"worked", CueTerm::worked},
        {"promoted", {CueTerm::promoted, CueTerm::other_job}},
        {"via", {CueTerm::via, LabelTerm::agency}},
        {"client", {CueTerm::client, LabelTerm::client}},
        {"formerly", CueTerm::formerly},
        {"internship", TypeTerm::internship},
        {"volunteer", {TypeTerm::volunteer, HeadingTerm::volunteering}},
        {"employment_type", {TypeTerm::full_time, TypeTerm::part_time, TypeTerm::contract}},
        {"title_label", LabelTerm::title},
        {"employer_label", {LabelTerm::employer, CueTerm::firm}},
        {"dates_label", LabelTerm::dates},
        {"place_label", LabelTerm::place},
        {"project", {LabelTerm::project, HeadingTerm::projects}},
        {"name_label", {LabelTerm::name, LabelTerm::given_name, LabelTerm::family_name}},
        {"relative", {LabelTerm::relative, HeadingTerm::references}},
        {"other_label", LabelTerm::other},
        {"contact", {LabelTerm::phone, HeadingTerm::contact}},
        {"month", {DateTerm::month, DateTerm::season}},
        {"range_word", {DateTerm::open_end, DateTerm::since, DateTerm::until}},
        {"duration", DateTerm::duration},
        {"work_heading", HeadingTerm::work},
        {"education_heading", HeadingTerm::education},
        {"skills_heading", HeadingTerm::skills},
        {"activities", HeadingTerm::activities},
        {"other_heading", {HeadingTerm::other, HeadingTerm::summary}},
        {"entry_heading", HeadingTerm::within_entry},
        {"heading_filler", HeadingTerm::filler},
        {"document_word", {HeadingTerm::document, PersonTerm::banner}},
        {"honorific", {PersonTerm::honorific, name_affix}},
        {"personal_detail", {PersonTerm::birth, PersonTerm::identity, PersonTerm::detail, PersonTerm::address}},
        {"correspondence",
         {PersonTerm::sender, PersonTerm::salutation, PersonTerm::addressee, PersonTerm::intermediary}}};
    return classes;
}

std::uint64_t classes_of(const Terms& terms) {
    std::uint64_t bits = 0;
    for (std::size_t bit = 0; bit < word_classes().size(); ++bit) {
        bits |= static_cast<std::uint64_t>(terms.has(word_classes()[bit].value)) << bit;
    }
    return bits;
}

}  // namespace rolecall::builtin
