#include "reader/spans/spans.hpp"

#include <algorithm>
#include <unordered_map>

#include "reader/spans/candidates.hpp"
#include "reader/spans/span_rivals.hpp"
#include "reader/spans/word_features.hpp"
#include "record/outline/names.hpp"

namespace rolecall::builtin {
namespace {

constexpr int words_looked_at = 20;

class SpanFeatures {
public:
    SpanFeatures(const Zones& zones, const std::vector<Span>& spans)
        : zones_(zones), tokens_(zones.tokens), tags_(zones.tags), spans_(spans), rivals_(zones, spans) {
        for (const Span& span : spans) {
            mentions_[key_of(tokens_, span)][span.label] += span.first_pass;
        }
    }

    Features of(std::size_t index) const {
        const Span& span = spans_[index];
        const Label zone = std::ranges::find(fields, span.label, &Field::label)->zone;
        const Token& first = tokens_[span.head.first];
        Features features = range_features(tokens_, span.head);
        features.start_from(span.first_pass);
        add_tags(features, span, zone);
        add_edges(features, span, zone);
        rivals_.add_features(features, index);
        if (zone == Label::person) {
            const std::string text = text_of(zones_, span);
            features.add("party", FeatureName(name_of(party_at(zones_.cv.outline, first.at))));
            features.add("shaped_like_name", leading_name(text) == text);
            features.add("is_no_name", is_no_name(text));
            features.add("line_number", std::min(first.at.line, 12));
        }
        features.add("names_language", first.terms.has(WordTerm::language));
        features.add("line", zones_[first.at.line].brief);
        features.add("line_score", zones_[first.at.line].zone[zone]);
        features.add(section_features(zones_, first.at.line));
        if (!span.tail.empty()) {
            features.add("wrap", break_features(span.label, span.head.end - 1, span.tail.first));
            features.add("tail", brief_features(tokens_, span.tail));
            features.add("wrap_skips", span.tail.first - span.head.end);
        }
        return features;
    }

private:
    /// The mean tags of some words, for each kind of name that their zone has.
    Features score_features(Range range, Label zone) const {
        Features features;
        for (const Field field : fields) {
            const double mean = field.zone == zone ? zones_.mean(range, field.label) : 0;
            features.add(FeatureName(name_of(field.label)), mean < 0.01 ? 0 : mean);
        }
        return features;
    }

    void add_tags(Features& features, const Span& span, Label zone) const {
        double least = 1;
        for (const Range part : {span.head, span.tail}) {
            for (int index = part.first; index < part.end; ++index) {
                least = std::min(least, tags_[index][span.label]);
            }
        }
        features.add("tagged", span.first_pass);
        features.add("mean_word", span.word_score);
        features.add("least_word", least);
        features.add("opens", tags_[span.head.first].opens(span.label));
        features.add("closes", tags_[span.end() - 1].closes(span.label));
        features.add("score", score_features(span.head, zone));
        const Scores& mentions = mentions_.at(key_of(tokens_, span));
        for (const Field field : fields) {
            const double others = mentions[field.label] - (field.label == span.label ? span.first_pass : 0);
            features.add("mentions", FeatureName(name_of(field.label)), others < 0.05 ? 0 : others);
        }
    }

    void add_edges(Features& features, const Span& span, Label zone) const {
        const Token& first = tokens_[span.head.first];
        const Token& last = tokens_[span.end() - 1];
        features.add("segments", tokens_[span.head.end - 1].segment - first.segment);
        if (last.segment != first.segment) {
            const Range part{tokens_.segments[last.segment].first, span.end()};
            features.add("last_part", brief_features(tokens_, part));
            features.add("last_part_score", score_features(part, zone));
            features.add("last_part_before", mark_features(tokens_[part.first].before));
        }
        const auto is_bound = [](std::uint32_t marks) { return (marks & (cell_edges | style_change | bar)) != 0; };
        features.add(
            tokens_.is_export ? FeatureName("export") : FeatureName("typed"),
            (first.before & last.after & line_edge) != 0 ? FeatureName("whole_line") : FeatureName("part_of_line"));
        features.add("is_whole_cell", is_bound(first.before) && is_bound(last.after));
        features.add("is_whole_segments", (first.before & separators) != 0 && (last.after & separators) != 0);
        features.add("previous", side_features(span, -1, zone));
        features.add("next", side_features(span, 1, zone));
        features.add("starts_in_brackets", first.in_brackets);
        features.add("ends_in_brackets", last.in_brackets);
        features.add("cuts_brackets", last.in_brackets && (last.after & closing) == 0);
        features.add("in_address", static_cast<int>(first.in_address) + static_cast<int>(last.in_address));
    }

    /// How well a name could go on from one line to the next.
    Features break_features(Label label, int upper, int lower) const {
        Features features = mark_features(tokens_[upper].after | tokens_[lower].before);
        features.add("upper", tags_[upper][label]);
        features.add("lower", tags_[lower][label]);
        features.add("same_style", style_of(tokens_[upper]) == style_of(tokens_[lower]));
        features.add("gap", zones_.cv.line(tokens_[lower].at.line).gap_above);
        features.add("letters", tokens_[upper].at.end);
        features.add("upper_class", class_features(tokens_[upper].classes));
        features.add("starts_lower", tokens_[lower].shape == Shape::lower);
        return features;
    }

    /// The words from a span's edge to the end of their cell, which are the name's unless they are another's.
    Features side_features(const Span& span, int step, Label zone) const {
        const int edge = step < 0 ? span.head.first : span.end() - 1;
        const auto marks_at = [&](int index) { return step < 0 ? tokens_[index].before : tokens_[index].after; };
        Features features;
        if ((marks_at(edge) & line_edge) != 0) {
            if (const int other = edge + step; other >= 0 && other < tokens_.size() && tags_[other][span.label] > 0.1) {
                features.add("break", break_features(span.label, std::min(edge, other), std::max(edge, other)));
            }
            return features;
        }
        features.add("word", word_features(tokens_[edge + step]));
        features.add("word_score", score_features({edge + step, edge + step + 1}, zone));
        int index = edge;
        double unexplained = 0;
        bool same_type = true;
        while ((marks_at(index) & cell_edges) == 0 && std::abs(index - edge) < words_looked_at) {
            same_type = same_type && (marks_at(index) & style_change) == 0;
            index += step;
            unexplained += same_type ? tags_[index].outputs.front() : 0;
        }
        const Range rest = step < 0 ? Range{index, edge} : Range{edge + 1, index + 1};
        features.add("words", rest.size());
        features.add("unexplained", unexplained);
        features.add("same_type", same_type && !rest.empty());
        features.add("score", score_features(rest, zone));
        features.add("rest", class_features(classes_in(tokens_, rest)));
        return features;
    }

    const Zones& zones_;
    const Tokens& tokens_;
    const std::vector<Tag>& tags_;
    const std::vector<Span>& spans_;
    SpanRivals rivals_;
    std::unordered_map<std::string, Scores> mentions_;
};

/// Adds some words to a text, with the marks at their edges that belong to them.
std::string spelling_of(const Zones& zones, Range part, std::string text) {
    static const std::uint64_t abbreviated = classes_of(WordTerm::legal_form);
    const Token& last = zones.tokens[part.end - 1];
    const std::string_view line = zones.cv.line(last.at.line).text;
    const std::size_t begin = zones.tokens[part.first].at.begin;
    const std::string_view before = line.substr(0, begin);
    const std::string_view words = line.substr(begin, last.at.end - begin);
    // ".NET Developer", "(Acting) Manager".
    const bool has_prefix = (before.ends_with('.') || before.ends_with('#')) && (begin == 1 || line[begin - 2] == ' ');
    if (has_prefix || (before.ends_with('(') && words.find(')') < words.find('('))) {
        text += before.back();
    }
    text += words;
    auto rest = line.substr(last.at.end);
    const auto take = [&](std::string_view mark) {
        const bool is_there = rest.starts_with(mark);
        text += is_there ? mark : "";
        rest.remove_prefix(is_there ? mark.size() : 0);
        return is_there;
    };
    while (take("+") || take("#")) {
    }
    const bool is_legal_form = (last.classes & abbreviated) != 0;
    const bool follows_dot = (last.before & (dot | unspaced)) == (dot | unspaced);
    if (is_legal_form ? last.folded.size() <= 4 || follows_dot : follows_dot && last.folded.size() <= 2) {
        take(".");
    }
    if (std::ranges::count(text, '(') > std::ranges::count(text, ')')) {
        std::ranges::find_if(std::array{")", " )", ".)"}, take);
    }
    return text;
}

}  // namespace

std::vector<Span> score_spans(const Zones& zones, Scorer& scorer) {
    std::vector<Span> spans = candidate_spans(zones);
    const SpanFeatures features(zones, spans);
    for (int index = 0; Span & span : spans) {
        span.probability = scorer.probability({Stage::spans, span.label}, features.of(index), index);
        ++index;
    }
    mark_best(spans, zones.tokens.all.size());
    return spans;
}

const Span* likeliest_span(const std::vector<Span>& spans, Label label) {
    const auto best = std::ranges::max_element(
        spans, {}, [&](const Span& span) { return span.label == label ? span.probability : -1; });
    return best != spans.end() && best->label == label ? &*best : nullptr;
}

std::string text_of(const Zones& zones, const Span& span) {
    std::string text = spelling_of(zones, span.head, "");
    return collapse_spaces(span.tail.empty() ? text : spelling_of(zones, span.tail, text + ' '));
}

std::string key_of(const Tokens& tokens, const Span& span) {
    std::string key;
    for (const Range part : {span.head, span.tail}) {
        for (int index = part.first; index < part.end; ++index) {
            key.append(key.empty() ? "" : " ").append(tokens[index].folded);
        }
    }
    return key;
}

}  // namespace rolecall::builtin
