#include "reader/person_name.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "lexicon/person_terms.hpp"
#include "reader/spans/word_features.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"

namespace rolecall::builtin {
namespace {

// These only bound the number of candidates.
constexpr double least_span_probability = 0.003;
constexpr std::size_t most_names = 24;
constexpr int lines_with_names = 80;

/// Below it, a CV more often has no name at all.
constexpr double least_name_probability = 0.3;

int line_of_name(const Zones& zones, const Span& span) {
    return zones.tokens[span.head.first].at.line;
}

bool is_same_span(const Span& one, const Span& other) {
    return one.head == other.head && one.tail == other.tail;
}

Range words_within(const Tokens& tokens, const TextRange& at) {
    Range range = tokens.of_line(at.line);
    while (!range.empty() && tokens[range.first].at.begin < at.begin) {
        ++range.first;
    }
    while (!range.empty() && tokens[range.end - 1].at.end > at.end) {
        --range.end;
    }
    return range;
}

class NameScorer {
public:
    NameScorer(const Zones& zones, const std::vector<Span>& spans)
        : zones_(zones), cv_(zones.cv), tokens_(zones.tokens) {
        std::vector<const Span*> likely;
        for (const Span& span : spans) {
            if (span.label == Label::name && span.probability >= least_span_probability) {
                likely.push_back(&span);
            }
        }
        std::ranges::stable_sort(likely, std::greater(), &Span::probability);
        likely.resize(std::min(likely.size(), most_names));
        for (const Span* span : likely) {
            add(without_affixes(*span));
        }
        for (const Span& span : std::vector(names_)) {
            add_with_next_line(span);
        }
        for (int number = 1; number <= std::min(cv_.count(), lines_with_names); ++number) {
            add_by_words(number);
        }
        std::erase_if(names_, [&](const Span& span) {
            const bool is_said_twice =
                !span.tail.empty() && tokens_[span.tail.first].folded == tokens_[span.head.first].folded;
            return is_said_twice || party_at(cv_.outline, tokens_[span.head.first].at) != Party::applicant ||
                   is_no_name(text_of(zones_, span));
        });
        for (const auto& email : cv_.outline.emails) {
            if (party_at(cv_.outline, email.location.front()) == Party::applicant && emails_.size() < 3) {
                emails_.push_back(&email);
            }
        }
    }

    std::vector<Span> score(Scorer& scorer) {
        for (int index = 0; Span & span : names_) {
            span.probability = scorer.probability({Stage::names, Label::name}, features_of(span), index++);
        }
        return std::move(names_);
    }

private:
    void add(const Span& span) {
        if (!span.head.empty() && names_.size() < 3 * most_names &&
            std::ranges::none_of(names_, [&](const Span& other) { return is_same_span(span, other); })) {
            names_.push_back(span);
        }
    }

    bool has_term(int token, const Terms& terms) const { return meaning_of(tokens_[token].folded).terms.has(terms); }

    /// "Dr", "MBA", "(Kit)" and "she/her" are no part of a name, though "Ma" may be.
    Span without_affixes(const Span& span) const {
        Span bare{.label = Label::name, .head = span.head, .tail = span.tail, .first_pass = span.probability};
        const auto is_affix = [&](int token, const Terms& terms) {
            return has_term(token, terms) &&
                   !has_term(token, {WordTerm::given_name, WordTerm::family_name, WordTerm::name_particle});
        };
        while (bare.head.size() > 1 && is_affix(bare.head.first, {PersonTerm::honorific, HeadingTerm::document})) {
            ++bare.head.first;
        }
        for (int token = bare.head.first + 2; token < bare.head.end && bare.tail.empty(); ++token) {
            const Token& word = tokens_[token];
            const bool is_letters =
                word.folded.size() > 2 && (is_affix(token, {WordTerm::name_affix, HeadingTerm::document}) ||
                                           (word.shape == Shape::mixed && is_affix(token, WordTerm::degree)));
            const bool opens_nickname = word.in_brackets && tokens_[bare.head.end - 1].in_brackets;
            if (is_letters || opens_nickname || word.shape == Shape::number ||
                ((word.after & slash) != 0 && word.folded.size() > 1)) {
                bare.head.end = token;
            }
        }
        return with_other_field(bare);
    }

    /// A form may ask for the given and the family name on two lines.
    Span with_other_field(Span span) const {
        const auto value_on = [&](int number, const Terms& label) {
            const auto value = number < 1 || number > cv_.count()
                                   ? std::nullopt
                                   : labelled_value(cv_, {number, 0, cv_.line(number).text.size()}, label);
            return value ? words_within(tokens_, *value) : Range();
        };
        const int number = line_of_name(zones_, span);
        for (const auto& [own, other] : {std::pair(LabelTerm::given_name, LabelTerm::family_name),
                                         std::pair(LabelTerm::family_name, LabelTerm::given_name)}) {
            if (!span.tail.empty() || span.head != value_on(number, own)) {
                continue;
            }
            span.tail = value_on(number + 1, other);
            if (const Range above = value_on(number - 1, other); span.tail.empty() && !above.empty()) {
                span.tail = std::exchange(span.head, above);
            }
        }
        return span;
    }

    /// A name in large type often takes two lines.
    void add_with_next_line(const Span& span) {
        const Range below = tokens_.of_line(line_of_name(zones_, span) + 1);
        if (span.tail.empty() && span.head.size() <= 2 && span.first_pass > 0.1 && !below.empty()) {
            add({.label = Label::name, .head = span.head, .tail = tokens_.segments[tokens_[below.first].segment]});
        }
    }

    /// What reads as a name in the head, where a covering message may have put it out of its usual place.
    void add_by_words(int number) {
        const SectionKind kind = section_at(cv_.outline.sections, number).kind;
        if (kind != SectionKind::top && kind != SectionKind::contact && cv_.line(number).size <= tokens_.body_size) {
            return;
        }
        const auto parts = fields_of(cv_.document, number);
        for (const TextRange& field : parts | std::views::take(most_names)) {
            const TextRange value = labelled_value(cv_, field, LabelTerm::name).value_or(field);
            const auto text = text_in(cv_.document, value);
            if (const auto name = leading_name(text); !name.empty()) {
                const std::size_t begin = value.begin + static_cast<std::size_t>(name.data() - text.data());
                add({.label = Label::name, .head = words_within(tokens_, {number, begin, begin + name.size()})});
            }
        }
    }

    void add_words(Features& features, const Span& span, const std::string& text) const {
        static const Terms around{PersonTerm::honorific, WordTerm::name_affix};
        const Wording wording(text);
        int unlike = 0;
        int unknown = 0;
        for (std::size_t place = 0; place < wording.size(); ++place) {
            unlike += is_unlike_name(wording, place) ? 1 : 0;
            unknown += wording.is_known(place) ? 0 : 1;
        }
        features.add("words", wording.size());
        features.add("unlike_names", unlike);
        features.add("unknown_words", unknown);
        features.add("given_name", wording.has(WordTerm::given_name));
        features.add("is_place", wording.consists_of({WordTerm::town, WordTerm::region}));
        features.add("reads_as_name", leading_name(text) == text);
        features.add("opens_with_affix", wording.starts_with(around));
        features.add("ends_in_affix", wording.ends_with(around.with(WordTerm::degree)));
        features.add("mixed_scripts", (tokens_[span.head.first].shape == Shape::uncased) !=
                                          (tokens_[span.end() - 1].shape == Shape::uncased));
        features.add("has_brackets", tokens_[span.end() - 1].in_brackets);
        features.add("wraps", !span.tail.empty());
        features.add("wraps_in_one_style",
                     !span.tail.empty() && style_of(tokens_[span.head.first]) == style_of(tokens_[span.tail.first]));
        features.add("starts_after", mark_features(tokens_[span.head.first].before));
        features.add("ends_before", mark_features(tokens_[span.end() - 1].after));
    }

    /// Lines that are somebody else's, and banners, do not count.
    void add_place(Features& features, const Span& span) const {
        const Token& first = tokens_[span.head.first];
        const int number = first.at.line;
        int above = 0;
        for (int other = std::min(number - 1, lines_with_names); other >= 1 && above < 12; --other) {
            const bool is_passed = is_about_others(cv_.outline, other) ||
                                   cv_.wording(other).consists_of({HeadingTerm::document, PersonTerm::banner});
            above += is_passed ? 0 : 1;
        }
        features.add("lines_above", above);
        features.add("labelled", follows_label(cv_, first.at,
                                               {LabelTerm::name, LabelTerm::given_name, LabelTerm::family_name,
                                                PersonTerm::introduction}));
        features.add("after_honorific", follows_label(cv_, first.at, PersonTerm::honorific));
        features.add("larger", tokens_.body_size == 0 ? 0 : 100 * first.size / tokens_.body_size - 100);
        features.add("bold", first.bold);
        features.add("is_heading", zones_[number].most[Label::any]);
        features.add("line_score", zones_[number].zone[Label::person]);
        features.add("work_score", zones_[number].zone[Label::work]);
    }

    void add_rivals(Features& features, const Span& span, const std::string& text) const {
        double overlapping = 0;
        double longer = 0;
        double repeated = 0;
        double other = 0;
        int earlier = 0;
        int larger = 0;
        for (const Span& rival : names_) {
            if (rival.overlaps(span)) {
                const bool is_longer = rival.end() - rival.head.first > span.end() - span.head.first;
                double& most = is_longer ? longer : overlapping;
                most = is_same_span(rival, span) ? most : std::max(most, rival.first_pass);
                continue;
            }
            const std::string rivals_text = text_of(zones_, rival);
            const bool is_repeat = name_words_in(rivals_text, text) > 0;
            double& most = is_repeat ? repeated : other;
            most = std::max({most, rival.first_pass, 0.01});
            const bool counts = !is_repeat && leading_name(rivals_text) == rivals_text;
            earlier += counts && rival.head.first < span.head.first ? 1 : 0;
            larger += counts && tokens_[rival.head.first].size > tokens_[span.head.first].size ? 1 : 0;
        }
        features.add("shorter_rival", overlapping);
        features.add("longer_rival", longer);
        features.add("repeated", repeated);
        features.add("other_name", other);
        features.add("earlier_names", earlier);
        features.add("larger_names", larger);
    }

    Features features_of(const Span& span) const {
        const std::string text = text_of(zones_, span);
        Features features;
        features.add("span_score", span.first_pass);
        add_words(features, span, text);
        add_place(features, span);
        add_rivals(features, span, text);
        int spelt = 0;
        int distance = 20;
        for (const Mention* email : emails_) {
            spelt = std::max(spelt, name_words_in(email->text.substr(0, email->text.find('@')), text));
            distance = std::min(distance, std::abs(email->location.front().line - line_of_name(zones_, span)));
        }
        features.add("words_in_email", spelt);
        features.add("words_not_in_email", emails_.empty() ? 0 : name_words_in(text, text) - spelt);
        features.add("lines_to_email", distance + 1);
        return features;
    }

    const Zones& zones_;
    const ReaderInput& cv_;
    const Tokens& tokens_;
    std::vector<Span> names_;
    std::vector<const Mention*> emails_;
};

}  // namespace

std::vector<Span> score_names(const Zones& zones, const std::vector<Span>& spans, Scorer& scorer) {
    return NameScorer(zones, spans).score(scorer);
}

NameChoice choose_name(const Zones& zones, const std::vector<Span>& names) {
    const auto best = std::ranges::max_element(names, {}, &Span::probability);
    if (best == names.end() || best->probability < least_name_probability) {
        return {};
    }
    const std::string text = text_of(zones, *best);
    NameChoice choice{&*best};
    const auto initials_in = [&](const Span& span) {
        return std::ranges::count_if(words_of(text_of(zones, span)),
                                     [](const Word& word) { return word.folded.size() == 1; });
    };
    for (const Span& span : names) {
        if (span.overlaps(*best)) {
            continue;
        }
        if (name_words_in(text_of(zones, span), text) == 0) {
            choice.rival =
                choice.rival == nullptr || span.probability > choice.rival->probability ? &span : choice.rival;
        } else if (span.head.size() == choice.name->head.size() && initials_in(span) != initials_in(*choice.name)) {
            // A page's header may shorten the name.
            const bool is_fuller = initials_in(span) < initials_in(*choice.name);
            choice.name = is_fuller && span.probability >= least_name_probability ? &span : choice.name;
        } else if (span.probability > 0.5 && span.head.first < choice.name->head.first) {
            // A CV may sign or repeat the name in another spelling, and the one at its head is the one to keep.
            choice.name = &span;
        }
    }
    return choice;
}

}  // namespace rolecall::builtin
