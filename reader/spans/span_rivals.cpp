#include "reader/spans/span_rivals.hpp"

#include <algorithm>
#include <span>

#include "reader/spans/word_features.hpp"

namespace rolecall::builtin {
namespace {

/// How many spans each way, and how many peers, one is compared with. The cost is then in step with their number.
constexpr std::size_t spans_compared = 40;
constexpr std::size_t peers_compared = 80;

using SpanList = std::vector<const Span*>;

int first_line_of(const Zones& zones, const Span& span) {
    return zones.tokens[span.head.first].at.line;
}

BOOST_DEFINE_ENUM_CLASS(Relation, two_above, above, on_line, below, two_below, same_words, crossing, longer, shorter,
                        just_after, just_before, far)

/// Where another span stands, seen from this one.
Relation relation_of(const Zones& zones, const Span& span, const Span& other) {
    using enum Relation;
    if (span.overlaps(other)) {
        const bool is_longer = other.head.first <= span.head.first && other.end() >= span.end();
        const bool is_shorter = other.head.first >= span.head.first && other.end() <= span.end();
        if (is_longer == is_shorter) {
            return is_longer ? same_words : crossing;
        }
        return is_longer ? longer : shorter;
    }
    if (other.head.first == span.end() || other.end() == span.head.first) {
        if (first_line_of(zones, other) == first_line_of(zones, span)) {
            return other.head.first > span.head.first ? just_after : just_before;
        }
    }
    const int offset = first_line_of(zones, other) - first_line_of(zones, span) + 2;
    return offset >= 0 && offset <= 4 ? static_cast<Relation>(offset) : far;
}

Features rival_features(const Zones& zones, const Span& span, std::span<const Span> near) {
    std::array<Scores, static_cast<std::size_t>(Relation::far)> most{};
    double overlapping = 0;
    double best_overlapping = 0;
    for (const Span& other : near) {
        if (const auto relation = relation_of(zones, span, other); relation != Relation::far && &other != &span) {
            double& best = most[static_cast<std::size_t>(relation)][other.label];
            best = std::max(best, other.first_pass);
            if (other.label == span.label && span.overlaps(other)) {
                overlapping += other.first_pass;
                best_overlapping = std::max(best_overlapping, other.first_pass);
            }
        }
    }
    Features features;
    for (std::size_t relation = 0; relation < most.size(); ++relation) {
        for (const Field field : fields) {
            if (const double best = most[relation][field.label]; best > 0.02) {
                features.add(FeatureName(name_of(static_cast<Relation>(relation))), FeatureName(name_of(field.label)),
                             best);
            }
        }
    }
    features.add("share", span.first_pass / (span.first_pass + overlapping));
    features.add("sum", span.first_pass + overlapping);
    features.add("lead", span.first_pass - best_overlapping);
    return features;
}

/// The spans that start in the same slot on other lines: what they are, and whether they end as this one does.
Features peer_span_features(const Zones& zones, const Span& span, const SpanList& peers) {
    const auto ending = [&](const Span& each) {
        const Token& last = zones.tokens[each.end() - 1];
        return std::pair(last.after & separators & ~closing, last.segment - zones.tokens[each.head.first].segment);
    };
    Scores kinds;
    double same_end = 0;
    double same_ending = 0;
    double same_words = 0;
    for (const Span* peer : std::span(peers).first(std::min(peers.size(), peers_compared))) {
        if (first_line_of(zones, *peer) != first_line_of(zones, span)) {
            kinds[peer->label] += peer->first_pass;
            const double weight = peer->label == span.label ? peer->first_pass : 0;
            same_end += ending(*peer).first == ending(span).first ? weight : 0;
            same_ending += ending(*peer) == ending(span) ? weight : 0;
            same_words += zones.tokens[peer->end() - 1].folded == zones.tokens[span.end() - 1].folded ? weight : 0;
        }
    }
    Features features;
    for (const Field field : fields) {
        features.add(FeatureName(name_of(field.label)), kinds[field.label]);
    }
    if (const double own_kind = kinds[span.label]; own_kind > 0.2) {
        features.add("same_end", 0.01 + same_end / own_kind);
        features.add("same_ending", 0.01 + same_ending / own_kind);
        features.add("same_last_word", same_words);
    }
    return features;
}

}  // namespace

SpanRivals::SpanRivals(const Zones& zones, const std::vector<Span>& spans) : zones_(zones), spans_(spans) {
    for (const Span& span : spans) {
        if (SpanList& slot = slots_[slot_of(zones, span.head.first)]; span.first_pass > 0.05) {
            slot.push_back(&span);
        }
    }
}

void SpanRivals::add_features(Features& features, std::size_t index) const {
    const Span& span = spans_[index];
    const std::size_t first = index - std::min(index, spans_compared);
    const auto near = std::span(spans_).subspan(first, std::min(spans_.size(), index + spans_compared) - first);
    features.add("rivals", rival_features(zones_, span, near));
    features.add("peers", peer_span_features(zones_, span, slots_.at(slot_of(zones_, span.head.first))));
}

void mark_best(std::vector<Span>& spans, std::size_t tokens) {
    std::vector<Span*> likeliest;
    likeliest.reserve(spans.size());
    for (Span& span : spans) {
        likeliest.push_back(&span);
    }
    std::ranges::stable_sort(likeliest, std::greater(), &Span::probability);
    std::vector<ByLabel<bool>> taken(tokens);
    for (Span* span : likeliest) {
        const auto any = [&](Range part, auto&& test) {
            return std::any_of(taken.begin() + part.first, taken.begin() + part.end, test);
        };
        const auto is_taken = [&](ByLabel<bool>& word) { return word[span->label]; };
        span->is_best = !any(span->head, is_taken) && !any(span->tail, is_taken);
        for (const Range part : {span->head, span->tail}) {
            for (int index = part.first; index < part.end && span->is_best; ++index) {
                taken[index][span->label] = true;
            }
        }
    }
}

}  // namespace rolecall::builtin
