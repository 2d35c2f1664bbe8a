#include "reader/spans/candidates.hpp"

#include <algorithm>

namespace rolecall::builtin {
namespace {

// These only bound the number of candidates. The trainer reports the share of true names that they let through.
constexpr int most_span_words = 20;
constexpr std::size_t most_spans_of_word = 4;
constexpr double sure_line_score = 0.3;
constexpr double least_edge = 0.04;

class LineCandidates {
public:
    LineCandidates(const Zones& zones, int number, Label label)
        : zones_(zones), tokens_(zones.tokens), number_(number), label_(label) {
        // On a line that heads a job, any segment may be its title or its employer, whatever its words.
        const bool is_main = label == Label::title || label == Label::employer;
        floor_ = is_main && zones[number].zone[Label::work] >= sure_line_score ? 0.005 : 0;
        least_ = is_main ? 0.002 : 0.01;
    }

    void add_to(std::vector<Span>& all) {
        const Range line = tokens_.of_line(number_);
        for (int first = line.first; first < line.end && zones_[number_].most[label_] + floor_ >= least_; ++first) {
            const Tag& tag = zones_.tags[first];
            const double by_mark = (tokens_[first].before & separators) != 0 ? least_edge * tag[label_] + floor_ : 0;
            grow({label_, {first, first}}, std::max(tag.opens(label_), by_mark));
            std::ranges::stable_sort(found_, std::greater(), &Span::first_pass);
            found_.resize(std::min(found_.size(), most_spans_of_word + (floor_ > 0 ? 2 : 0)));
            all.insert(all.end(), found_.begin(), found_.end());
            found_.clear();
        }
    }

private:
    /// A year alone may be a part of a name.
    bool is_range(const Token& token) const {
        return token.date >= 0 &&
               (tokens_.dates[token.date].size() > 1 || zones_.cv.outline.dates[token.date].heads_entry);
    }

    /// "Ditto" and "Various" name nobody.
    bool is_stand_in(const Span& span) const {
        return label_ == Label::employer &&
               std::all_of(tokens_.all.begin() + span.head.first, tokens_.all.begin() + span.head.end,
                           [](const Token& token) { return token.terms.has(WordTerm::stand_in); });
    }

    /// That a name ends at this word, if it holds the word.
    double closing_at(int index) const {
        const Tag& tag = zones_.tags[index];
        const bool is_marked = (tokens_[index].after & separators) != 0;
        const double share = (tag.closes(label_) + (is_marked ? floor_ : 0)) / (tag[label_] + floor_ + 1e-6);
        return std::clamp(share, is_marked ? least_edge : 0, 1 - least_edge / 2);
    }

    /// Lengthens a span word by word, as a Markov chain would. `open` is the probability that it has not ended.
    void grow(Span span, double open) {
        Range& part = span.tail.first == 0 ? span.head : span.tail;
        while (span.head.size() + span.tail.size() < most_span_words && !is_range(tokens_[part.end])) {
            const int last = part.end++;
            open = std::min(open, zones_.tags[last][label_] + floor_);
            if (open < least_) {
                return;
            }
            span.first_pass = open * closing_at(last);
            open -= span.first_pass;
            if (span.first_pass >= least_ && !is_stand_in(span)) {
                span.word_score = (zones_.sum(span.head, label_) + zones_.sum(span.tail, label_)) /
                                  (span.head.size() + span.tail.size());
                found_.push_back(span);
            }
            if (span.tail.empty() && (tokens_[last].after & cell_edges) != 0 && open >= least_) {
                wrap(span, open);
            }
            if ((tokens_[last].after & line_edge) != 0) {
                return;
            }
        }
    }

    /// A name may go on at the start of any cell of the next line.
    void wrap(Span span, double open) {
        const Range below = tokens_.of_line(number_ + 1);
        for (int first = below.first; first < std::min(below.end, below.first + 2 * most_span_words); ++first) {
            if ((tokens_[first].before & cell_edges) != 0) {
                const Tag& tag = zones_.tags[first];
                span.tail = {first, first};
                grow(span, std::min(open, tag[label_] - (1 - least_edge) * tag.opens(label_)));
            }
        }
    }

    const Zones& zones_;
    const Tokens& tokens_;
    int number_;
    Label label_;
    double floor_ = 0;
    double least_ = 0;
    std::vector<Span> found_;
};

}  // namespace

std::vector<Span> candidate_spans(const Zones& zones) {
    std::vector<Span> spans;
    for (int number = 1; number <= zones.cv.count(); ++number) {
        for (const Field field : fields) {
            LineCandidates(zones, number, field.label).add_to(spans);
        }
    }
    std::ranges::stable_sort(spans, {}, [](const Span& span) { return span.head.first; });
    return spans;
}

}  // namespace rolecall::builtin
