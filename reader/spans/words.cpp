#include "reader/spans/words.hpp"

#include <algorithm>
#include <unordered_map>

#include "reader/spans/word_features.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// Lines that are less likely are not looked into, which bounds the cost.
constexpr double least_line_score = 0.02;
constexpr int words_of_a_short_line = 9;
constexpr int most_words_of_line = 70;
constexpr int words_of_an_entry = 20;
constexpr int context_words = 5;

bool is_in_zone(const Zones& zones, int number, Label zone) {
    const double beside = std::max(zones[number - 1].zone[zone], zones[number + 1].zone[zone]);
    const bool is_near_job = zone == Label::work && beside > 0.5 &&
                             zones.tokens.of_line(number).size() <= words_of_a_short_line &&
                             !is_bullet(zones.cv.line(number).text);
    return zones[number].zone[zone] >= (is_near_job ? least_line_score / 8 : least_line_score);
}

/// What the words of the segments in one slot say, each weighed by its line's score.
struct SlotEvidence {
    double weight = 0;
    std::array<double, 6> sums{};
};

SlotEvidence evidence_in(const Zones& zones, Range segment) {
    static const std::array classes{classes_of(WordTerm::title),
                                    classes_of({WordTerm::legal_form, WordTerm::employer, WordTerm::organisation}),
                                    classes_of({WordTerm::town, WordTerm::region})};
    const Scores& zone = zones[zones.tokens[segment.first].at.line].zone;
    SlotEvidence evidence{zone[Label::work]};
    const std::uint64_t found = classes_in(zones.tokens, segment);
    for (std::size_t kind = 0; kind < classes.size(); ++kind) {
        evidence.sums[kind] = (found & classes[kind]) != 0 ? evidence.weight : 0;
        for (int index = segment.first; index < segment.end; ++index) {
            // The corpus's shares for titles, employers and places.
            evidence.sums[3 + kind] += evidence.weight * zones.tokens[index].shares[7 + kind] / segment.size();
        }
    }
    return evidence;
}

class WordScorer {
public:
    WordScorer(const Zones& zones, Scorer& scorer)
        : zones_(zones), tokens_(zones.tokens), scorer_(scorer), scores_(tokens_.all.size()) {
        for (const Range segment : tokens_.segments) {
            if (is_in_zone(zones, tokens_[segment.first].at.line, Label::work)) {
                const SlotEvidence own = evidence_in(zones, segment);
                SlotEvidence& slot = slots_[slot_of(zones, segment.first)];
                slot.weight += own.weight;
                std::ranges::transform(slot.sums, own.sums, slot.sums.begin(), std::plus());
            }
        }
        for (const Token& token : tokens_.all) {
            uses_[token.folded][token.shape == Shape::lower ? 1 : 0] += 1;
        }
    }

    WordScores take() {
        for (int number = 1; number <= zones_.cv.count(); ++number) {
            const Range line = tokens_.of_line(number);
            note_table_header(line);
            if (std::ranges::none_of(fields, [&](Field field) { return is_in_zone(zones_, number, field.zone); })) {
                continue;
            }
            const Features of_line = line_features(number);
            const auto entries = static_cast<int>(zones_.cv.entry_dates[number - 1].size());
            const int end =
                std::min(line.end, line.first + most_words_of_line + words_of_an_entry * std::max(entries - 1, 0));
            for (int first = line.first; first < end;) {
                const Range segment = tokens_.segments[tokens_[first].segment];
                if (tokens_[first].date < 0) {
                    score_segment({first, std::min(segment.end, end)}, line, of_line);
                }
                first = segment.end;
            }
        }
        return std::move(scores_);
    }

private:
    void note_table_header(Range line) {
        static const std::uint64_t labels = classes_of({LabelTerm::title, LabelTerm::employer, LabelTerm::dates});
        if (line.empty()) {
            return;
        }
        const int number = tokens_[line.first].at.line;
        if (zones_[number].heading_line == number) {
            header_ = {};
        }
        if (tokens_[line.end - 1].cell > 0 && line.size() < most_words_of_line && !zones_.cv.is_dated(number) &&
            std::popcount(classes_in(tokens_, line) & labels) > 1) {
            header_ = line;
        }
    }

    Features line_features(int number) const {
        static constexpr auto sides =
            std::to_array<Named<int>>({{"line", 0}, {"above", -1}, {"below", 1}, {"two_above", -2}, {"two_below", 2}});
        Features features;
        for (const auto& [side, offset] : sides) {
            const LineScores& line = zones_[number + offset];
            for (const Label zone : {Label::work, Label::education, Label::person}) {
                features.add(side, FeatureName(name_of(zone)), line.zone[zone] < 0.02 ? 0 : line.zone[zone]);
            }
            if (std::abs(offset) < 2) {
                features.add(side, line.brief);
            } else {
                features.add(side, "dated", zones_.cv.is_dated(number + offset) ? 1 : 0);
            }
        }
        features.add("export", zones_.is_export);
        features.add("below_heading", std::min(number - zones_[number].heading_line + 1, 6));
        return features;
    }

    Features slot_features(Range segment) const {
        static constexpr auto names = std::to_array<FeatureName>(
            {"title_noun", "organisation_word", "town", "cv_title", "cv_employer", "cv_place"});
        Features features;
        const auto slot = slots_.find(slot_of(zones_, segment.first));
        if (slot != slots_.end() && is_in_zone(zones_, tokens_[segment.first].at.line, Label::work)) {
            const SlotEvidence own = evidence_in(zones_, tokens_.segments[tokens_[segment.first].segment]);
            const double others = slot->second.weight - own.weight;
            for (std::size_t kind = 0; kind < names.size() && others > 0.2; ++kind) {
                features.add(names[kind], 0.01 + (slot->second.sums[kind] - own.sums[kind]) / others);
            }
            features.add("others", others > 0.2 ? others : 0);
        }
        return features;
    }

    Features segment_features(Range segment, Range line) const {
        const Token& first = tokens_[segment.first];
        Features features;
        features.add("segment", brief_features(tokens_, segment));
        features.add("segment_first", class_features(first.classes));
        features.add("segment_last", class_features(tokens_[segment.end - 1].classes));
        features.add("segment_before", mark_features(first.before));
        features.add("segment_after", mark_features(tokens_[segment.end - 1].after));
        features.add("segments_before", first.segment - tokens_[line.first].segment);
        features.add("segments_after", tokens_[line.end - 1].segment - first.segment);
        if (segment.first > line.first) {
            const Range previous = tokens_.segments[first.segment - 1];
            features.add("previous_segment", brief_features(tokens_, previous));
            features.add("line_before", class_features(classes_in(tokens_, {line.first, previous.first})));
        }
        if (segment.end < line.end) {
            const Range next = tokens_.segments[tokens_[segment.end].segment];
            features.add("next_segment", brief_features(tokens_, next));
            features.add("line_after", class_features(classes_in(tokens_, {next.end, line.end})));
        }
        std::uint64_t column = 0;
        for (int index = header_.first; index < header_.end && tokens_[line.end - 1].cell > 0; ++index) {
            column |= tokens_[index].cell == first.cell ? tokens_[index].classes : 0;
        }
        features.add("column", class_features(column));
        features.add("same_slot", slot_features(segment));
        features.add("cell", first.cell);
        features.add("in_brackets", first.in_brackets);
        return features;
    }

    void score_segment(Range segment, Range line, const Features& of_line) {
        Features shared = segment_features(segment, line);
        shared.add(of_line);
        Features features;
        for (int index = segment.first; index < segment.end; ++index) {
            const Token& token = tokens_[index];
            features = shared;
            features.add("word", word_features(token));
            features.add("before", mark_features(token.before));
            features.add("after", mark_features(token.after));
            if (index > line.first) {
                features.add("previous", word_features(tokens_[index - 1]));
            }
            if (index + 1 < line.end) {
                features.add("next", word_features(tokens_[index + 1]));
            }
            features.add("words_before", index - segment.first);
            features.add("words_after", segment.end - index - 1);
            features.add("earlier",
                         class_features(classes_in(tokens_, {std::max(segment.first, index - context_words), index})));
            features.add("later", class_features(classes_in(
                                      tokens_, {index + 1, std::min(segment.end, index + 1 + context_words)})));
            const auto& [capitalised, lower] = uses_.at(token.folded);
            features.add("uses_capitalised", std::min(capitalised, 5));
            features.add("uses_lower", std::min(lower, 3));
            features.add("in_address", token.in_address);
            for (const auto& [label, zone] : fields) {
                if (is_in_zone(zones_, token.at.line, zone)) {
                    scores_[index][label] = scorer_.probability({Stage::words, label}, features, index);
                }
            }
        }
    }

    const Zones& zones_;
    const Tokens& tokens_;
    Scorer& scorer_;
    WordScores scores_;
    std::unordered_map<std::size_t, SlotEvidence> slots_;
    std::unordered_map<std::string_view, std::array<int, 2>> uses_;
    Range header_;
};

}  // namespace

WordScores score_words(const Zones& zones, Scorer& scorer) {
    return WordScorer(zones, scorer).take();
}

std::size_t slot_of(const Zones& zones, int token) {
    const Token& own = zones.tokens[token];
    const int line = own.at.line;
    const Token& first = zones.tokens[zones.tokens.segments[own.segment].first];
    std::size_t place = 0;
    for (const int offset : {2, -1, 1, 0}) {
        place = zones.cv.is_dated(line + offset) ? static_cast<std::size_t>(offset + 2) : place;
    }
    const std::size_t marks = first.before & separators & ~(style_change | date_edge | closing | full_stop);
    const auto cell = static_cast<std::size_t>(std::min(own.cell, 7));
    return ((style_of(own) * 8 + place) * 8 + cell) * (separators + 1) + marks;
}

}  // namespace rolecall::builtin
