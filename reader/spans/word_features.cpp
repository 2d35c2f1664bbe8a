#include "reader/spans/word_features.hpp"

#include <algorithm>
#include <bit>

namespace rolecall::builtin {
namespace {

/// More words than these say nothing new of a run.
constexpr int most_words_read = 24;
/// A smaller share is noise, and each feature that is kept costs time.
constexpr float least_share = 0.06F;

/// The logarithm of how many CVs must hold a word for it to be a feature itself.
constexpr float common_word_count = 2.7F;

constexpr auto mark_names = std::to_array<FeatureName>(
    {"line_edge", "tab",     "comma",     "dash",         "colon",        "bar",         "opening",  "closing",
     "quote",     "at_sign", "full_stop", "spaced_slash", "style_change", "date_edge",   "cue_edge", "hyphen",
     "dot",       "slash",   "ampersand", "other_mark",   "unspaced",     "case_change", "arrow"});
constexpr auto shape_names =
    std::to_array<FeatureName>({"lower", "capitalised", "capitals", "mixed", "number", "alphanumeric", "uncased"});
constexpr auto share_names =
    std::to_array<FeatureName>({"in_titles", "heads_titles", "in_organisations", "ends_organisations", "in_prose",
                                "in_products", "cv_other", "cv_title", "cv_employer", "cv_place", "cv_school",
                                "cv_degree", "cv_work_heading", "cv_education_heading", "cv_heading"});

Range first_words(Range range) {
    return {range.first, std::min(range.end, range.first + most_words_read)};
}

Features share_features(const Shares& shares, float words = 1) {
    Features features;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        const float share = shares[index] / words;
        features.add(share_names[index], share < least_share ? 0 : share);
    }
    return features;
}

}  // namespace

Features mark_features(std::uint32_t marks) {
    Features features;
    features.add("space", marks == 0);
    for (; marks != 0; marks &= marks - 1) {
        features.add(mark_names[std::countr_zero(marks)], 1);
    }
    return features;
}

Features class_features(std::uint64_t classes) {
    Features features;
    for (; classes != 0; classes &= classes - 1) {
        features.add(word_classes()[std::countr_zero(classes)].name, 1);
    }
    return features;
}

FeatureName shape_name(const Token& token) {
    return token.date >= 0 ? "date" : shape_names[static_cast<std::size_t>(token.shape)];
}

Features word_features(const Token& token) {
    Features features = share_features(token.shares);
    features.add(class_features(token.classes));
    features.add(shape_name(token), 1);
    features.add("letters", std::min<std::size_t>(token.folded.size(), 14));
    features.add("frequency", token.frequency);
    features.add("cv_count", token.corpus_count);
    if (token.corpus_count > common_word_count) {
        features.add("is", FeatureName(token.folded));
    }
    return features;
}

std::uint64_t classes_in(const Tokens& tokens, Range range) {
    std::uint64_t classes = 0;
    for (int index = range.first; index < first_words(range).end; ++index) {
        classes |= tokens[index].classes;
    }
    return classes;
}

Features brief_features(const Tokens& tokens, Range range) {
    static const std::uint64_t telling =
        classes_of({WordTerm::title, WordTerm::organisation, WordTerm::legal_form, WordTerm::employer, WordTerm::region,
                    WordTerm::degree, WordTerm::school, WordTerm::unit, DateTerm::duration, LabelTerm::project,
                    LabelTerm::client});
    static const std::uint64_t small = classes_of(WordTerm::joining);
    Shares sums{};
    std::uint64_t shared = ~std::uint64_t();
    float words = 0;
    float lower = 0;
    float bold = 0;
    bool has_date = false;
    const Range read = first_words(range);
    for (int index = read.first; index < read.end; ++index) {
        const Token& token = tokens[index];
        has_date = has_date || token.date >= 0;
        bold += static_cast<float>(token.bold);
        if (token.date < 0 && ((token.classes & small) == 0 || range.size() == 1)) {
            std::ranges::transform(sums, token.shares, sums.begin(), std::plus());
            shared &= token.classes;
            lower += static_cast<float>(token.shape == Shape::lower);
            ++words;
        }
    }
    Features features = share_features(sums, std::max(words, 1.F));
    features.add(class_features(classes_in(tokens, range) & telling));
    if (words > 0) {
        features.add("all", class_features(shared));
        features.add("lower", lower / words);
    }
    features.add("words", words);
    features.add("dated", has_date);
    features.add("bold", bold / static_cast<float>(std::max(read.size(), 1)));
    features.add("italic", !range.empty() && tokens[range.first].italic);
    return features;
}

Features range_features(const Tokens& tokens, Range range) {
    Features features = brief_features(tokens, range);
    if (range.empty()) {
        return features;
    }
    Shares most{};
    std::array<float, shape_names.size()> shapes{};
    float unknown = 0;
    std::uint32_t marks = 0;
    const Range read = first_words(range);
    for (int index = read.first; index < read.end; ++index) {
        const Token& token = tokens[index];
        std::ranges::transform(most, token.shares, most.begin(), [](float a, float b) { return std::max(a, b); });
        shapes[static_cast<std::size_t>(token.shape)] += static_cast<float>(token.date < 0);
        unknown += static_cast<float>(token.date < 0 && token.frequency == 0 && token.shape != Shape::number);
        marks |= index > read.first ? token.before : 0;
    }
    for (std::size_t shape = 1; shape < shapes.size(); ++shape) {
        features.add(shape_names[shape], shapes[shape] / static_cast<float>(read.size()));
    }
    features.add("unknown", unknown / static_cast<float>(read.size()));
    features.add("most", share_features(most));
    features.add("any", class_features(classes_in(tokens, range)));
    features.add("within", mark_features(marks));
    features.add("first", word_features(tokens[range.first]));
    features.add("last", word_features(tokens[range.end - 1]));
    features.add("before", mark_features(tokens[range.first].before));
    features.add("after", mark_features(tokens[range.end - 1].after));
    return features;
}

std::size_t style_of(const Token& token) {
    return 4 * static_cast<std::size_t>((token.size + 2) / 5) + (token.bold ? 2 : 0) + (token.italic ? 1 : 0);
}

}  // namespace rolecall::builtin
