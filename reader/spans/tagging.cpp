#include "reader/spans/tagging.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "reader/spans/word_features.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// About four pages. A longer CV is tagged in parts, so that the cost stays in step with its length.
constexpr int words_at_once = 2000;
constexpr int words_of_context = 200;

Features setting_features(const ReaderInput& cv, const Tokens& tokens, int number) {
    static constexpr auto gaps = std::to_array<Named<int>>({{"some", 15}, {"half", 45}, {"whole", 90}});
    const Line& line = cv.line(number);
    const Line& above = cv.line(std::max(number - 1, 1));
    Features features;
    features.add("section", FeatureName(name_of(section_at(cv.outline.sections, number).kind)));
    features.add("about_others", is_about_others(cv.outline, number));
    features.add("bullet", is_bullet(line.text));
    features.add("dated", cv.is_dated(number));
    features.add("line_words", std::log(std::min(tokens.of_line(number).size(), 60)));
    features.add("first_line", number == 1);
    features.add("first_lines", number < 4);
    features.add("unstyled", tokens.body_size == 0);
    features.add("export", tokens.is_export);
    features.add("indented", line.indent > 3);
    features.add("far_indented", line.indent > 60);
    features.add("further_in", line.indent > above.indent + 3);
    features.add("further_out", line.indent < above.indent - 3);
    features.add("larger_than_above", line.size > above.size + 2);
    features.add("smaller_than_above", line.size < above.size - 2);
    for (const auto& [name, least] : gaps) {
        features.add("gap_above", name, line.gap_above > least ? 1 : 0);
        features.add("gap_below", name, number < cv.count() && cv.line(number + 1).gap_above > least ? 1 : 0);
    }
    return features;
}

void add_type(Features& features, const Token& token, int body_size) {
    const double larger = body_size == 0 ? 0 : 1.0 * token.size / body_size - 1;
    features.add("bold", token.bold);
    features.add("italic", token.italic);
    features.add("size", std::clamp(3 * larger, -1., 2.));
    features.add("large", larger > 0.03);
    features.add("small", larger < -0.03);
    features.add("before", mark_features(token.before));
    features.add("after", mark_features(token.after));
    features.add("first_cell", token.cell == 0);
    features.add("second_cell", token.cell == 1);
    features.add("in_brackets", token.in_brackets);
    features.add("in_address", token.in_address);
    features.add("column", static_cast<double>(std::min<std::size_t>(token.at.end, 120)) / 80);
}

/// Those beyond `word_classes`.
void add_lists(Features& features, const Token& token) {
    static const auto lists = std::to_array<Named<Terms>>({{"language", WordTerm::language},
                                                           {"skill_level", WordTerm::skill_level},
                                                           {"licensor", WordTerm::licensor},
                                                           {"family_name", WordTerm::family_name},
                                                           {"workplaces", WordTerm::workplaces},
                                                           {"study", WordTerm::study},
                                                           {"country", WordTerm::country},
                                                           {"knows", CueTerm::knows},
                                                           {"certificates", HeadingTerm::certificates},
                                                           {"training", HeadingTerm::training},
                                                           {"languages", HeadingTerm::languages},
                                                           {"no_skill", LabelTerm::no_skill},
                                                           {"freelance", TypeTerm::freelance}});
    for (const auto& [name, terms] : lists) {
        features.add("list", name, token.terms.has(terms) ? 1 : 0);
    }
}

}  // namespace

std::vector<TaggerInput> tagger_inputs(const ReaderInput& cv, const Tokens& tokens, Range range) {
    struct Uses {
        int all = 0;
        bool in_lower_case = false;
        WordVector vector{};
    };
    std::unordered_map<std::string_view, Uses> uses;
    for (int index = range.first; index < range.end; ++index) {
        Uses& use = uses[tokens[index].folded];
        use = {use.all + 1, use.in_lower_case || tokens[index].shape == Shape::lower,
               use.all == 0 ? vector_of(tokens[index].folded) : use.vector};
    }
    std::vector<TaggerInput> inputs;
    Features setting;
    for (int index = range.first; index < range.end; ++index) {
        const Token& token = tokens[index];
        const bool opens_line = index == range.first || (token.before & line_edge) != 0;
        setting = opens_line ? setting_features(cv, tokens, token.at.line) : setting;
        const Uses& use = uses.at(token.folded);
        Features features = setting;
        features.add("word", word_features(token));
        features.add(shape_name(token), 1);  // Again, as a fit masks those of "word" at times.
        add_lists(features, token);
        add_type(features, token, tokens.body_size);
        features.add("unknown", token.frequency == 0);
        if (token.folded.size() > 4 && token.shape < Shape::mixed) {
            features.add("ending", FeatureName(std::string_view(token.folded).substr(token.folded.size() - 2)));
        }
        features.add("short", token.folded.size() < 3);
        features.add("used_twice", use.all > 1);
        features.add("used_often", use.all > 3);
        features.add("used_in_lower_case", use.in_lower_case);
        if (token.date >= 0) {
            const DateRange& dates = cv.outline.dates[token.date];
            features.add("dates", FeatureName(name_of(dates.shape)));
            features.add("heads_entry", dates.heads_entry);
            features.add("in_work_history", dates.in_work_history);
        }
        inputs.push_back({std::move(features), use.vector, opens_line, (token.before & separators) != 0});
    }
    return inputs;
}

std::vector<Tag> tag_words(const ReaderInput& cv, const Tokens& tokens, const Tagger& tagger) {
    std::vector<Tag> tags;
    tags.reserve(tokens.all.size());
    for (int first = 0; first < tokens.size(); first += words_at_once) {
        const int end = std::min(first + words_at_once, tokens.size());
        const Range seen{std::max(first - words_of_context, 0), std::min(end + words_of_context, tokens.size())};
        std::vector<Tag> part(seen.size());
        tagger.tag(tagger_inputs(cv, tokens, seen), part);
        tags.insert(tags.end(), part.begin() + (first - seen.first), part.begin() + (end - seen.first));
    }
    return tags;
}

}  // namespace rolecall::builtin
