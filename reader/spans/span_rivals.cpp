// The second pass over the spans.
#include <algorithm>
#include <span>
#include <unordered_map>

#include "reader/spans/spans.hpp"
#include "reader/spans/word_features.hpp"

namespace rolecall::builtin {
namespace {

/// How many spans each way, and how many peers, one is compared with. The cost is then in step with their number.
constexpr std::size_t spans_compared = 60;
constexpr std::size_t peers_compared = 80;

using SpanList = std::vector<const Span*>;

int first_line_of(const Zones& zones, const Span& span) {
    return zones.tokens[span.head.first].at.line;
}

/// Where another span stands, seen from this one. Empty if it is far off.
std::string_view relation_of(const Zones& zones, const Span& span, const Span& other) {
    if (span.overlaps(other)) {
        const bool is_longer = other.head.first <= span.head.first && other.end() >= span.end();
        const bool is_shorter = other.head.first >= span.head.first && other.end() <= span.end();
        if (is_longer == is_shorter) {
            return is_longer ? "same_words" : "crossing";
        }
        return is_longer ? "longer" : "shorter";
    }
    if (other.head.first == span.end() || other.end() == span.head.first) {
        if (first_line_of(zones, other) == first_line_of(zones, span)) {
            return other.head.first > span.head.first ? "just_after" : "just_before";
        }
    }
    static constexpr std::array<std::string_view, 5> lines{"two_above", "above", "on_line", "below", "two_below"};
    const int offset = first_line_of(zones, other) - first_line_of(zones, span) + 2;
    return offset >= 0 && offset < std::ssize(lines) ? lines[offset] : "";
}

Features rival_features(const Zones& zones, const Span& span, std::span<const Span* const> near) {
    std::map<std::pair<std::string_view, Label>, double> most;
    double overlapping = 0;
    double best_overlapping = 0;
    Scores beside;
    for (const Span* other : near) {
        if (const auto relation = other == &span ? "" : relation_of(zones, span, *other); !relation.empty()) {
            double& best = most[{relation, other->label}];
            best = std::max(best, other->first_pass);
            if (!span.overlaps(*other)) {
                beside[other->label] = std::max(beside[other->label], other->first_pass);
            } else if (other->label == span.label) {
                overlapping += other->first_pass;
                best_overlapping = std::max(best_overlapping, other->first_pass);
            }
        }
    }
    Features features;
    for (const auto& [key, best] : most) {
        features.add(FeatureName(key.first), FeatureName(name_of(key.second)), best);
    }
    for (const Field field : fields) {
        features.add("beside", FeatureName(name_of(field.label)), beside[field.label]);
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

}  // namespace

void rescore_spans(const Zones& zones, std::vector<Span>& spans, Scorer& scorer) {
    SpanList likely;
    std::unordered_map<std::size_t, SpanList> slots;
    for (Span& span : spans) {
        span.probability = span.first_pass;
        if (!span.features.all().empty()) {
            likely.push_back(&span);
            slots[slot_of(zones, span.head.first)].push_back(&span);
        }
    }
    for (std::size_t place = 0; place < likely.size(); ++place) {
        const int index = static_cast<int>(likely[place] - spans.data());
        Span& span = spans[index];
        if (span.label != Label::title && span.label != Label::employer) {
            continue;
        }
        const std::size_t first = place - std::min(place, spans_compared);
        Features features = span.features;
        features.start_from(span.first_pass);
        features.add("first_pass", span.first_pass);
        features.add("rivals", rival_features(zones, span,
                                              std::span(likely).subspan(
                                                  first, std::min(likely.size(), place + spans_compared) - first)));
        features.add("peers", peer_span_features(zones, span, slots.at(slot_of(zones, span.head.first))));
        span.probability = scorer.probability({Stage::respans, span.label}, features, index);
    }
    mark_best(spans, zones.tokens.all.size());
}

}  // namespace rolecall::builtin
