#include "reader/skills.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "reader/spans/word_features.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

// These only bound the number of candidates.
constexpr int most_skill_words = 9;
constexpr int most_wrapped_words = 3;
constexpr double least_list_score = 0.04;

/// Where cross-validated F1 is highest.
constexpr double least_skill_probability = 0.3;

constexpr std::uint32_t item_edges = line_edge | tab | comma | colon | bar | date_edge;

double list_score(const Skills& skills, int number) {
    return number > 0 && number < std::ssize(skills.lists) ? skills.lists[number] : 0;
}

/// The words before a line's first colon or tab, if they are few.
Range label_in(const Tokens& tokens, Range line) {
    for (int index = line.first; index < std::min(line.end, line.first + most_skill_words); ++index) {
        if ((tokens[index].after & (colon | tab)) != 0) {
            return {line.first, index + 1};
        }
    }
    return {};
}

/// How far a line looks like a list.
Features list_features(const Zones& zones, int number) {
    const Tokens& tokens = zones.tokens;
    const Range line = tokens.of_line(number);
    Features features;
    if (line.empty()) {
        return features;
    }
    const auto count = [&](auto is_counted) {
        return static_cast<double>(std::count_if(&tokens[line.first], &tokens[line.end - 1] + 1, is_counted));
    };
    const double items = count([](const Token& token) { return (token.after & (item_edges | spaced_slash)) != 0; });
    features.add("items", items);
    features.add("words_of_item", line.size() / items);
    features.add("technical", count([](const Token& token) {
                                  return token.shape == Shape::mixed || token.shape == Shape::alphanumeric;
                              }) / line.size());
    features.add("lower", count([](const Token& token) { return token.shape == Shape::lower; }) / line.size());
    features.add("bullet", is_bullet(zones.cv.line(number).text));
    features.add("ends_in_comma", (tokens[line.end - 1].after & comma) != 0);
    features.add("label", class_features(classes_in(tokens, label_in(tokens, line))));
    features.add("names_skills", zones.cv.wording(number).has({HeadingTerm::skills, CueTerm::knows}));
    features.add("names_product", zones.cv.wording(number).has(WordTerm::product));
    features.add("names_language", zones.cv.wording(number).has(WordTerm::language));
    features.add("heading", zones[number].heading[Label::any]);
    features.add("skills_heading", zones[number].heading[Label::skills]);
    features.add("of_work", zones[number].zone[Label::work]);
    return features;
}

class SkillScorer {
public:
    SkillScorer(const Zones& zones, const Skills& skills) : zones_(zones), tokens_(zones.tokens), skills_(skills) {
        for (const Token& token : tokens_.all) {
            ++uses_[token.folded];
        }
    }

    std::vector<Span> score(Scorer& scorer) const {
        std::vector<Span> spans;
        for (int number = 1; number <= zones_.cv.count(); ++number) {
            if (list_score(skills_, number) < least_list_score) {
                continue;
            }
            const Features of_line = line_features(number);
            for (Span& span : candidates_on(number)) {
                Features features = features_of(span);
                features.add(of_line);
                span.probability =
                    scorer.probability({Stage::skills, Label::skills}, features, static_cast<int>(spans.size()));
                spans.push_back(std::move(span));
            }
        }
        return spans;
    }

private:
    /// Whether a skill may start or end between this word and the next.
    bool is_edge_after(int index) const {
        static const std::uint64_t outside = classes_of(
            {WordTerm::joining, WordTerm::sentence, WordTerm::skill_level, HeadingTerm::skills, CueTerm::knows});
        if (index < 0 || (tokens_[index].after & (separators | slash | ampersand | other_mark)) != 0) {
            return true;
        }
        const Token& left = tokens_[index];
        const Token& right = tokens_[index + 1];
        const auto differ_in = [&](Shape shape) { return (left.shape == shape) != (right.shape == shape); };
        return ((left.classes | right.classes) & outside) != 0 || differ_in(Shape::lower) ||
               differ_in(Shape::uncased) || differ_in(Shape::number);
    }

    std::vector<Range> ranges_from(int first, int most_words) const {
        std::vector<Range> ranges;
        for (int last = first; last < first + most_words; ++last) {
            if (is_edge_after(last)) {
                ranges.push_back({first, last + 1});
            }
            if ((tokens_[last].after & item_edges) != 0) {
                break;
            }
        }
        return ranges;
    }

    std::vector<Span> candidates_on(int number) const {
        const Range line = tokens_.of_line(number);
        const Range below = tokens_.of_line(number + 1);
        const bool may_wrap = !line.empty() && !below.empty() && list_score(skills_, number + 1) >= least_list_score &&
                              (tokens_[line.end - 1].after & (comma | colon | full_stop)) == 0 &&
                              !is_bullet(zones_.cv.line(number + 1).text);
        const auto tails = may_wrap ? ranges_from(below.first, most_wrapped_words) : std::vector<Range>();
        std::vector<Span> spans;
        for (int first = line.first; first < line.end; ++first) {
            for (const Range head :
                 is_edge_after(first - 1) ? ranges_from(first, most_skill_words) : std::vector<Range>()) {
                spans.push_back({Label::skills, head});
                if (head.end == line.end && !tails.empty() && (tokens_[first].before & separators) != 0) {
                    spans.push_back({Label::skills, head, tails.back()});
                }
            }
        }
        return spans;
    }

    Features line_features(int number) const {
        Features features;
        features.add("line", list_features(zones_, number));
        features.add("list", list_score(skills_, number));
        features.add("list_above", list_score(skills_, number - 1));
        features.add("list_below", list_score(skills_, number + 1));
        features.add("under_skills", zones_[number].section[Label::skills]);
        return features;
    }

    /// The words from an edge of the span to that of its item.
    Features rest_features(int edge, int step) const {
        int index = edge;
        while (((step < 0 ? tokens_[index].before : tokens_[index].after) & item_edges) == 0 &&
               std::abs(index - edge) < most_skill_words) {
            index += step;
        }
        const Range rest = step < 0 ? Range{index, edge} : Range{edge + 1, index + 1};
        Features features = mark_features(step < 0 ? tokens_[index].before : tokens_[index].after);
        features.add("words", rest.size());
        if (!rest.empty()) {
            features.add(class_features(classes_in(tokens_, rest)));
            features.add("word", word_features(tokens_[edge + step]));
        }
        return features;
    }

    /// Across the end of a line, which a skill may or may not span.
    Features break_features(int upper) const {
        Features features = mark_features(tokens_[upper].after);
        const Token& lower = tokens_[upper + 1];
        features.add("letters", tokens_[upper].at.end);
        features.add("gap", zones_.cv.line(lower.at.line).gap_above);
        features.add("same_style", style_of(tokens_[upper]) == style_of(lower));
        features.add("starts_lower", lower.shape == Shape::lower);
        features.add("upper_items",
                     tokens_[upper].segment - tokens_[tokens_.of_line(tokens_[upper].at.line).first].segment);
        features.add("lower_bullet", is_bullet(zones_.cv.line(lower.at.line).text));
        features.add("upper_bullet", is_bullet(zones_.cv.line(tokens_[upper].at.line).text));
        features.add("lists",
                     std::min(list_score(skills_, tokens_[upper].at.line), list_score(skills_, lower.at.line)));
        return features;
    }

    Features features_of(const Span& span) const {
        const Token& first = tokens_[span.head.first];
        const Token& last = tokens_[span.end() - 1];
        Features features = range_features(tokens_, span.head);
        std::uint32_t inner_marks = 0;
        int inner_edges = 0;
        for (int index = span.head.first; index + 1 < span.head.end; ++index) {
            inner_marks |= tokens_[index].after;
            inner_edges += is_edge_after(index) ? 1 : 0;
        }
        features.add("inside", mark_features(inner_marks));
        features.add("inner_edges", inner_edges);
        features.add("starts_after", mark_features(first.before));
        features.add("ends_before", mark_features(last.after));
        features.add("rest_before", rest_features(span.head.first, -1));
        features.add("rest_after", rest_features(span.end() - 1, 1));
        features.add("opens_in_brackets", first.in_brackets);
        features.add("closes_in_brackets", last.in_brackets);
        features.add("in_label", span.head.first < label_in(tokens_, tokens_.of_line(first.at.line)).end);
        features.add("is_bold", first.bold);
        features.add("uses_in_cv", std::min(uses_.at(first.folded), uses_.at(last.folded)));
        if (!span.tail.empty()) {
            features.add("wrap", break_features(span.head.end - 1));
            features.add("tail", brief_features(tokens_, span.tail));
        }
        if ((first.before & line_edge) != 0 && span.head.first > 0) {
            features.add("break_before", break_features(span.head.first - 1));
        }
        if ((last.after & line_edge) != 0 && span.end() < tokens_.size()) {
            features.add("break_after", break_features(span.end() - 1));
        }
        return features;
    }

    const Zones& zones_;
    const Tokens& tokens_;
    const Skills& skills_;
    std::unordered_map<std::string_view, int> uses_;
};

}  // namespace

void score_lists(const Zones& zones, Skills& skills, Scorer& scorer) {
    const int count = zones.cv.count();
    double skills_heading = 0;
    std::vector<Features> own(count + 2);
    for (int number = 1; number <= count; ++number) {
        skills_heading = std::max(skills_heading, zones[number].heading[Label::skills]);
        own[number] = list_features(zones, number);
    }
    skills.lists.assign(count + 1, 0);
    for (int number = 1; number <= count; ++number) {
        const Range line = zones.tokens.of_line(number);
        if (line.empty() || party_at(zones.cv.outline, {number, 0, 0}) != Party::applicant) {
            continue;
        }
        Features features = range_features(zones.tokens, line);
        features.add("line", own[number]);
        features.add("above", own[number - 1]);
        features.add("below", own[number + 1]);
        features.add(section_features(zones, number));
        features.add("has_skills_heading", skills_heading);
        features.add("gap", zones.cv.line(number).gap_above);
        features.add("is_bold", zones.tokens[line.end - 1].bold);
        features.add("larger", zones.tokens[line.first].size - zones.tokens.body_size);
        skills.lists[number] = scorer.probability({Stage::lists, Label::skills}, features, number);
    }
}

void score_skills(const Zones& zones, Skills& skills, Scorer& scorer) {
    skills.spans = SkillScorer(zones, skills).score(scorer);
}

std::vector<std::string> cite_skills(const Zones& zones, const Skills& skills) {
    std::vector<const Span*> likely;
    for (const Span& span : skills.spans) {
        if (span.probability >= least_skill_probability) {
            likely.push_back(&span);
        }
    }
    std::ranges::stable_sort(likely, std::greater(), &Span::probability);
    std::vector<bool> is_taken(zones.tokens.all.size());
    std::erase_if(likely, [&](const Span* span) {
        const auto first = is_taken.begin() + span->head.first;
        const auto end = is_taken.begin() + span->end();
        const bool is_free = std::find(first, end, true) == end;
        std::fill(first, is_free ? end : first, true);
        return !is_free;
    });
    std::ranges::sort(likely);
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const Span* span : likely) {
        if (std::string name = text_of(zones, *span); seen.insert(fold(name)).second) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

}  // namespace rolecall::builtin
