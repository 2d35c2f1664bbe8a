#include "reader/spans/spans.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "reader/spans/word_features.hpp"
#include "record/outline/names.hpp"

namespace rolecall::builtin {
namespace {

// These only bound the number of candidates. The trainer reports the share of true names that they let through.
constexpr int most_span_words = 18;
constexpr double least_word_score = 0.03;
constexpr double least_step = 0.04;
constexpr double least_wrapped_score = 0.1;
constexpr double sure_line_score = 0.3;
constexpr std::size_t most_spans_of_line = 16;
constexpr double least_first_pass = 0.01;

struct Mean {
    double sum = 0;
    double weight = 0;

    void add(double value, double its_weight) {
        sum += value * its_weight;
        weight += its_weight;
    }
};

class SpanScorer {
public:
    SpanScorer(const Zones& zones, const WordScores& words)
        : zones_(zones), tokens_(zones.tokens), words_(words), most_on_line_(zones.lines.size() + 2) {
        for (int index = 0; index < tokens_.size(); ++index) {
            for (const auto& [label, zone] : fields) {
                double& most = most_on_line_[tokens_[index].at.line + 1][label];
                most = std::max(most, words[index][label]);
            }
        }
        most_on_line_.emplace_back();
        for (const Range segment : tokens_.segments) {
            for (const auto& [label, zone] : fields) {
                if (const double weight = zones[tokens_[segment.first].at.line].zone[zone]; weight > 0.1) {
                    slots_[slot_of(zones, segment.first)][label].add(mean_of(segment, label), weight);
                }
            }
        }
    }

    std::vector<Span> score(Scorer& scorer) {
        std::vector<Span> spans;
        for (int number = 1; number <= zones_.cv.count(); ++number) {
            for (const Field field : fields) {
                if (most_on_line_[number + 1][field.label] >= least_word_score || is_open_to(number, field.label)) {
                    std::ranges::move(candidates_on(number, field.label), std::back_inserter(spans));
                }
            }
        }
        std::ranges::stable_sort(spans, {}, [](const Span& span) { return span.head.first; });
        for (const Span& span : spans) {
            repeats_[key_of(tokens_, span)][span.label].add(span.word_score, 1);
        }
        for (int index = 0; Span & span : spans) {
            Features features = features_of(span);
            span.first_pass = scorer.probability({Stage::spans, span.label}, features, index++);
            if (span.first_pass >= least_first_pass) {
                span.features = std::move(features);
            }
        }
        return spans;
    }

private:
    double mean_of(Range range, Label label) const {
        double sum = 0;
        for (int index = range.first; index < range.end; ++index) {
            sum += words_[index][label];
        }
        return sum / std::max(range.size(), 1);
    }

    /// On a line that heads a job, any segment may be its title or its employer, whatever its words.
    bool is_open_to(int number, Label label) const {
        return (label == Label::title || label == Label::employer) &&
               zones_[number].zone[Label::work] >= sure_line_score;
    }

    /// From 0 to 1: how clearly a name may start at this word (`step` is -1) or end at it (1).
    double edge_of(int index, int step, Label label) const {
        static const std::uint64_t outside =
            classes_of({WordTerm::town, WordTerm::region, WordTerm::joining, TypeTerm::full_time, TypeTerm::part_time,
                        TypeTerm::internship, LabelTerm::title, LabelTerm::dates, WordTerm::unit});
        const Token& token = tokens_[index];
        const std::uint32_t marks = step < 0 ? token.before : token.after;
        const double own = words_[index][label];
        if (token.date >= 0) {
            return 0;
        }
        if ((marks & separators) != 0) {
            return own >= least_word_score || is_open_to(token.at.line, label) ? 1 : 0;
        }
        double change = own - words_[index + step][label];
        if (own >= least_word_score) {
            for (const Field field : fields) {
                change = std::max(change, (words_[index + step][field.label] - words_[index][field.label]) / 2);
            }
        }
        const bool is_cued = own > 0.25 && ((tokens_[index + step].classes & outside) != 0 || (marks & ~unspaced) != 0);
        return std::max(change >= least_step ? std::min(1., 2 * change) : 0, is_cued ? least_step : 0);
    }

    /// A rough score, which only decides which candidates a line keeps.
    double fit_of(const Span& span) const {
        double fit = std::log(edge_of(span.head.first, -1, span.label) * edge_of(span.end() - 1, 1, span.label));
        for (const Range part : {span.head, span.tail}) {
            for (int index = part.first; index < part.end; ++index) {
                const double score = std::clamp(words_[index][span.label], 0.3, 0.8);
                fit += std::log(score / (1 - score)) / 2 + words_[index][span.label];
            }
        }
        return fit;
    }

    /// A year alone may be a part of a name.
    bool is_range(const Token& token) const {
        return token.date >= 0 &&
               (tokens_.dates[token.date].size() > 1 || zones_.cv.outline.dates[token.date].heads_entry);
    }

    std::vector<Range> ranges_on(int number, Label label) const {
        const Range line = tokens_.of_line(number);
        std::vector<Range> ranges;
        for (int first = line.first; first < line.end; ++first) {
            const int limit = edge_of(first, -1, label) > 0 ? std::min(line.end, first + most_span_words) : first;
            for (int last = first; last < limit && !is_range(tokens_[last]); ++last) {
                const bool leaves_brackets =
                    tokens_[first].in_brackets && !tokens_[last].in_brackets && (tokens_[first].before & opening) == 0;
                if (edge_of(last, 1, label) > 0 && !leaves_brackets) {
                    ranges.push_back({first, last + 1});
                }
            }
        }
        return ranges;
    }

    std::vector<Span> candidates_on(int number, Label label) const {
        const auto starts_cell = [](std::uint32_t marks) { return (marks & (line_edge | tab | date_edge)) != 0; };
        const auto wraps = [&](Range head, Range tail) {
            const auto [less, more] = std::minmax(words_[head.end - 1][label], words_[tail.first][label]);
            return starts_cell(tokens_[head.end - 1].after) && head.size() + tail.size() <= most_span_words &&
                   less >= least_wrapped_score / 5 && less * more >= least_wrapped_score * least_wrapped_score * 2;
        };
        std::vector<Range> tails = ranges_on(number + 1, label);
        std::erase_if(tails, [&](Range tail) { return !starts_cell(tokens_[tail.first].before); });
        tails.resize(std::min(tails.size(), 2 * most_spans_of_line));
        std::vector<Span> spans;
        for (const Range head : ranges_on(number, label)) {
            spans.push_back({label, head});
            for (const Range tail : tails) {
                if (wraps(head, tail)) {
                    spans.push_back({label, head, tail});
                }
            }
        }
        for (Span& span : spans) {
            span.probability = fit_of(span);
            span.word_score =
                (mean_of(span.head, label) * span.head.size() + mean_of(span.tail, label) * span.tail.size()) /
                (span.head.size() + span.tail.size());
        }
        // A line may hold many entries.
        const bool is_main = label == Label::title || label == Label::employer;
        const std::size_t most = most_spans_of_line / (is_main ? 1 : 2) + 4 * zones_.cv.entry_dates[number - 1].size();
        std::ranges::stable_sort(spans, std::greater(), &Span::probability);
        spans.resize(std::min(spans.size(), most));
        return spans;
    }

    /// The mean scores of some words, for each kind of name that their zone has.
    Features score_features(Range range, Label zone) const {
        Features features;
        for (const Field field : fields) {
            const double mean = field.zone == zone ? mean_of(range, field.label) : 0;
            features.add(FeatureName(name_of(field.label)), mean < 0.01 ? 0 : mean);
        }
        return features;
    }

    Features neighbour_features(int index, Label zone) const {
        const Range segment = tokens_.segments[tokens_[index].segment];
        Features features = score_features({index, index + 1}, zone);
        features.add(word_features(tokens_[index]));
        features.add("segment", brief_features(tokens_, segment));
        features.add("segment_score",
                     score_features({segment.first, std::min(segment.end, segment.first + most_span_words)}, zone));
        return features;
    }

    /// How the other segments in the slot of this word were scored.
    Features peer_features(int index, Label zone) const {
        Features features;
        const auto slot = slots_.find(slot_of(zones_, index));
        const Range segment = tokens_.segments[tokens_[index].segment];
        const double own = zones_[tokens_[index].at.line].zone[zone];
        double others = 0;
        for (const Field field : fields) {
            if (slot != slots_.end() && field.zone == zone && segment.size() <= 4 * most_span_words) {
                Mean mean = slot->second[field.label];
                mean.add(mean_of(segment, field.label), own > 0.1 ? -own : 0);
                features.add(FeatureName(name_of(field.label)), mean.weight < 0.2 ? 0 : 0.01 + mean.sum / mean.weight);
                others = mean.weight;
            }
        }
        features.add("others", others < 0.2 ? 0 : others);
        return features;
    }

    void add_surroundings(Features& features, const Span& span, Label zone) const {
        static constexpr auto sides =
            std::to_array<Named<int>>({{"above", -1}, {"below", 1}, {"two_above", -2}, {"two_below", 2}});
        const int number = tokens_[span.head.first].at.line;
        const int last_line = tokens_[span.end() - 1].at.line;
        const Range line = tokens_.of_line(number);
        const int line_end = tokens_.of_line(last_line).end;
        if (span.head.first > line.first) {
            features.add("previous", neighbour_features(span.head.first - 1, zone));
        }
        if (span.end() < line_end) {
            features.add("next", neighbour_features(span.end(), zone));
            features.add("next_slot", peer_features(span.end(), zone));
        }
        for (const Field field : fields) {
            if (field.zone != zone) {
                continue;
            }
            const FeatureName name(name_of(field.label));
            const auto most_in = [&](int first, int end) {
                double most = 0;
                for (int index = first; index < end; ++index) {
                    most = std::max(most, words_[index][field.label]);
                }
                return most < 0.02 ? 0 : most;
            };
            features.add("most_before", name, most_in(std::max(line.first, span.head.first - 30), span.head.first));
            features.add("most_after", name, most_in(span.end(), std::min(line_end, span.end() + 30)));
            for (const auto& [side, offset] : sides) {
                const double most = most_on_line_[(offset < 0 ? number : last_line) + offset + 1][field.label];
                features.add(side, name, most < 0.02 ? 0 : most);
            }
        }
        for (const auto& [side, offset] : sides) {
            features.add(side, "dated", zones_.cv.is_dated((offset < 0 ? number : last_line) + offset) ? 1 : 0);
        }
        features.add("gap_below", last_line < zones_.cv.count() ? zones_.cv.line(last_line + 1).gap_above : 0);
    }

    /// How well the name could go on in the line above or below.
    void add_wrapping(Features& features, const Span& span) const {
        const Token& first = tokens_[span.head.first];
        const Token& last = tokens_[span.end() - 1];
        const auto add_break = [&](const FeatureName& group, int upper, int lower) {
            Features wrap;
            wrap.add("upper", words_[upper][span.label]);
            wrap.add("lower", words_[lower][span.label]);
            wrap.add("same_style", style_of(tokens_[upper]) == style_of(tokens_[lower]));
            wrap.add("gap", zones_.cv.line(tokens_[lower].at.line).gap_above);
            wrap.add("letters", tokens_[upper].at.end);
            wrap.add("upper_class", class_features(tokens_[upper].classes));
            wrap.add("lower_class", class_features(tokens_[lower].classes));
            wrap.add("starts_lower", tokens_[lower].shape == Shape::lower);
            wrap.add("marks", mark_features(tokens_[upper].after | tokens_[lower].before));
            features.add(group, wrap);
        };
        if (!span.tail.empty()) {
            add_break("wrap", span.head.end - 1, span.tail.first);
            features.add("tail", brief_features(tokens_, span.tail));
            features.add("wrap_skips", span.tail.first - span.head.end);
        }
        if ((first.before & line_edge) != 0 && span.head.first > 0 && words_[span.head.first - 1][span.label] > 0.1) {
            add_break("break_before", span.head.first - 1, span.head.first);
        }
        if ((last.after & line_edge) != 0 && span.end() < tokens_.size() && words_[span.end()][span.label] > 0.1) {
            add_break("break_after", span.end() - 1, span.end());
        }
    }

    /// The words from a span's edge to the end of their cell or their type, which are the name's unless they are
    /// another's.
    Features rest_features(int edge, int step, Label zone) const {
        Features features;
        int index = edge;
        double unexplained = 0;
        bool same_type = true;
        const auto marks_at = [&] { return step < 0 ? tokens_[index].before : tokens_[index].after; };
        while ((marks_at() & (line_edge | tab | date_edge)) == 0 && std::abs(index - edge) < most_span_words) {
            same_type = same_type && (marks_at() & style_change) == 0;
            index += step;
            const Scores& scores = words_[index];
            unexplained +=
                same_type ? std::max(0., 1 - std::accumulate(scores.values.begin(), scores.values.end(), 0.)) : 0;
        }
        const Range rest = step < 0 ? Range{index, edge} : Range{edge + 1, index + 1};
        features.add("words", rest.size());
        features.add("unexplained", unexplained);
        features.add("same_type", same_type && !rest.empty());
        features.add(score_features(rest, zone));
        features.add(class_features(classes_in(tokens_, rest)));
        return features;
    }

    Features features_of(const Span& span) const {
        const Label zone = std::ranges::find(fields, span.label, &Field::label)->zone;
        const Token& first = tokens_[span.head.first];
        const Token& last = tokens_[span.end() - 1];
        Features features = range_features(tokens_, span.head);
        double least = 1;
        for (const Range part : {span.head, span.tail}) {
            for (int index = part.first; index < part.end; ++index) {
                least = std::min(least, words_[index][span.label]);
            }
        }
        const double before = (first.before & line_edge) != 0 ? 0 : words_[span.head.first - 1][span.label];
        const double after = (last.after & line_edge) != 0 ? 0 : words_[span.end()][span.label];
        features.add("mean_word", span.word_score);
        features.add("least_word", least);
        features.add("first_word", words_[span.head.first][span.label]);
        features.add("last_word", words_[span.end() - 1][span.label]);
        features.add("stands_out", least - std::max(before, after));
        features.add("whole", least * (1 - before) * (1 - after));
        features.add("score", score_features(span.head, zone));
        features.add("segments", tokens_[span.head.end - 1].segment - first.segment);
        if (last.segment != first.segment) {
            const Range part{tokens_.segments[last.segment].first, span.end()};
            features.add("last_part", brief_features(tokens_, part));
            features.add("last_part_score", score_features(part, zone));
            features.add("last_part_before", mark_features(tokens_[part.first].before));
            features.add("last_slot", peer_features(part.first, zone));
            features.add("first_part", brief_features(tokens_, {span.head.first, tokens_.segments[first.segment].end}));
        }
        const auto is_bound = [](std::uint32_t marks) {
            return (marks & (line_edge | tab | date_edge | style_change | bar)) != 0;
        };
        features.add(
            zones_.is_export ? FeatureName("export") : FeatureName("typed"),
            (first.before & last.after & line_edge) != 0 ? FeatureName("whole_line") : FeatureName("part_of_line"));
        features.add("is_whole_cell", is_bound(first.before) && is_bound(last.after));
        features.add("is_whole_segments", (first.before & separators) != 0 && (last.after & separators) != 0);
        features.add("rest_before", rest_features(span.head.first, -1, zone));
        features.add("rest_after", rest_features(span.end() - 1, 1, zone));
        features.add("starts_in_brackets", first.in_brackets);
        features.add("ends_in_brackets", last.in_brackets);
        features.add("cuts_brackets", last.in_brackets && (last.after & closing) == 0);
        features.add("in_address", static_cast<int>(first.in_address) + static_cast<int>(last.in_address));
        if (zone == Label::person) {
            const std::string text = text_of(zones_, span);
            features.add("party", FeatureName(name_of(party_at(zones_.cv.outline, first.at))));
            features.add("shaped_like_name", leading_name(text) == text);
            features.add("is_no_name", is_no_name(text));
        }
        features.add("same_slot", peer_features(span.head.first, zone));
        const Mean& repeats = repeats_.at(key_of(tokens_, span))[span.label];
        features.add("elsewhere", repeats.weight < 2 ? 0 : (repeats.sum - span.word_score) / (repeats.weight - 1));
        features.add("line", zones_[first.at.line].brief);
        features.add("line_score", zones_[first.at.line].zone[zone]);
        features.add("line_number", std::min(first.at.line, 12));
        features.add(section_features(zones_, first.at.line));
        add_surroundings(features, span, zone);
        add_wrapping(features, span);
        return features;
    }

    const Zones& zones_;
    const Tokens& tokens_;
    const WordScores& words_;
    std::vector<Scores> most_on_line_;  ///< From line -1.
    std::unordered_map<std::size_t, ByLabel<Mean>> slots_;
    std::unordered_map<std::string, ByLabel<Mean>> repeats_;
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

std::vector<Span> score_spans(const Zones& zones, const WordScores& words, Scorer& scorer) {
    return SpanScorer(zones, words).score(scorer);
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
