#include "reader/entries/decoding.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace rolecall::builtin {
namespace {

constexpr double least_undated_score = 0.15;
constexpr int lines_of_a_head = 2;

class Decoder {
public:
    explicit Decoder(History& history) : history_(history), owners_(history.zones.tokens.all.size(), none) {}

    void choose() {
        std::vector<int> order(history_.links.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int index) { return weight_of(history_.links[index]); });
        for (const Link& link : history_.links) {
            entries_[link.date].date = link.date;
            named_[link.date][link.part] += link.span == none ? 0 : link.probability;
        }
        for (const int index : order) {
            offer(index);
        }
        for (const int index : order) {
            note_rival(index);
        }
        history_.entries.clear();
        for (const auto& [date, entry] : entries_) {
            history_.entries.push_back(entry);
        }
        add_undated(Label::title, Label::employer);
        add_undated(Label::employer, Label::title);
        std::ranges::stable_sort(history_.entries, {}, [&](const Entry& entry) { return history_.position_of(entry); });
    }

private:
    double weight_of(const Link& link) const {
        const double weight = link.probability * history_.dates[link.date];
        return link.part == Label::place ? weight - 1 : weight;
    }

    template <class Visit>
    void for_each_word(int span, Visit visit) {
        for (const Range part : {history_.spans[span].head, history_.spans[span].tail}) {
            std::for_each(owners_.begin() + part.first, owners_.begin() + part.end, visit);
        }
    }

    /// Several roles may share one span.
    bool is_free(int span, bool may_share) {
        bool free = true;
        for_each_word(span, [&](int owner) { free = free && (owner == none || (may_share && owner == span)); });
        return free;
    }

    void offer(int index) {
        const Link& link = history_.links[index];
        Entry& entry = entries_.at(link.date);
        Choice& choice = entry.parts[link.part];
        if (choice.link != none) {
            return;
        }
        if (link.span == none) {
            // Spans that differ only in their edges divide their probability, so they count together.
            const bool is_outweighed = link.probability < named_.at(link.date)[link.part];
            choice = is_outweighed ? choice : Choice{none, link.probability, index};
            return;
        }
        const auto is_used = [&](Label part) {
            const int used = entry.parts[part].span;
            const auto key = [&](int span) { return key_of(history_.zones.tokens, history_.spans[span]); };
            return used != none &&
                   (history_.spans[used].overlaps(history_.spans[link.span]) || key(used) == key(link.span));
        };
        const double least = link.part == Label::title || link.part == Label::employer ? 0.06 : 0.25;
        if (link.probability >= least && is_free(link.span, true) && std::ranges::none_of(role_parts, is_used)) {
            choice = {link.span, link.probability, index};
            if (history_.dates[link.date] > 0.3) {
                for_each_word(link.span, [&](int& owner) { owner = link.span; });
            }
        }
    }

    /// As `rolecall eval` has it: one holds the other, which has at least half of its words.
    bool are_close(int one, int other) const {
        if (one == none || other == none) {
            return false;
        }
        const Span& a = history_.spans[one];
        const Span& b = history_.spans[other];
        const auto [fewer, more] = std::minmax({a.head.size() + a.tail.size(), b.head.size() + b.tail.size()});
        return a.overlaps(b) && (a.head.first - b.head.first) * (a.end() - b.end()) <= 0 && 2 * fewer >= more;
    }

    void note_rival(int index) {
        const Link& link = history_.links[index];
        Choice& choice = entries_.at(link.date).parts[link.part];
        if (link.span == choice.span) {
            choice.link = index;
            choice.probability = link.probability;
            return;
        }
        (are_close(link.span, choice.span) ? choice.close : choice.far) += link.probability;
        if (link.probability > choice.rival_probability) {
            choice.rival = link.span;
            choice.rival_probability = link.probability;
        }
    }

    /// The likeliest free name of a kind on the lines around a span.
    int partner_of(int span, Label label) {
        const int line = history_.line_of_span(span);
        const auto line_of = [&](const Span& each) { return history_.zones.tokens[each.head.first].at.line; };
        const auto& spans = history_.spans;
        int best = none;
        double most = least_undated_score;
        const int first =
            static_cast<int>(std::ranges::lower_bound(spans, line - lines_of_a_head, {}, line_of) - spans.begin());
        for (int other = std::max(first, span - 100); other < std::min(static_cast<int>(spans.size()), span + 100) &&
                                                      line_of(spans[other]) <= line + lines_of_a_head;
             ++other) {
            const double score = spans[other].probability / (1 + std::abs(line_of(spans[other]) - line) / 2.);
            if (spans[other].label == label && score > most && is_free(other, false)) {
                most = score;
                best = other;
            }
        }
        return best;
    }

    void add_undated(Label first, Label second) {
        for (int span = 0; span < std::ssize(history_.spans); ++span) {
            const Span& own = history_.spans[span];
            if (own.label != first || !own.is_best || own.probability < least_undated_score || !is_free(span, false)) {
                continue;
            }
            Entry entry;
            const auto take = [&](Label part, int chosen) {
                entry.parts[part] = {chosen, history_.spans[chosen].probability};
                for_each_word(chosen, [&](int& owner) { owner = chosen; });
            };
            take(first, span);
            if (const int partner = partner_of(span, second); partner != none) {
                take(second, partner);
            }
            history_.entries.push_back(entry);
        }
    }

    History& history_;
    std::vector<int> owners_;  ///< The span that has taken each token.
    std::map<int, Entry> entries_;
    std::map<int, Scores> named_;
};

}  // namespace

void choose_entries(History& history) {
    Decoder(history).choose();
}

}  // namespace rolecall::builtin
