// A neural network that reads a whole CV and says of each word what it is. An LSTM reads the words both ways, a second
// reads the lines, and each segment attends to those that are like it, which is how a CV teaches its own pattern; a
// third then reads the words again. training/fit_tagger.py fits the same network, and Eigen runs it here.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lexicon/frequencies.hpp"
#include "reader/model/labels.hpp"
#include "reader/model/tables.hpp"

namespace rolecall::builtin {

struct TaggerInput {
    Features features;
    WordVector vector{};
    bool opens_line = false;
    bool opens_segment = false;
};

/// That a word is the first of a role's own, or is in a role that may be left out. The rest is said of a role's dates:
/// on which side its names stand, and whether another role has that mention of the employer too.
BOOST_DEFINE_ENUM_CLASS(Hint, opens_role, optional, title_before, title_after, employer_before, employer_after,
                        employer_shared)

inline constexpr int hint_count = static_cast<int>(Hint::employer_shared) + 1;
inline constexpr int class_count = 1 + 4 * tagged_labels;

/// Class 0 is a word outside every span.
constexpr int class_of(Label label, bool opens, bool closes) {
    return 1 + 4 * static_cast<int>(label) + (opens ? 1 : 0) + (closes ? 2 : 0);
}

/// The probabilities of one word.
struct Tag {
    double operator[](Label label) const { return opens(label) + of(label, false, false) + of(label, false, true); }
    double operator[](Hint hint) const { return outputs[class_count + static_cast<int>(hint)]; }
    double opens(Label label) const { return of(label, true, false) + of(label, true, true); }
    double closes(Label label) const { return of(label, false, true) + of(label, true, true); }

    /// An agency is an employer too.
    double of(Label label, bool is_first, bool is_last) const {
        return outputs[class_of(label, is_first, is_last)] +
               (label == Label::employer ? outputs[class_of(Label::agency, is_first, is_last)] : 0);
    }

    std::array<float, class_count + hint_count> outputs{};
};

/// Weights by columns, one for each input.
struct Layer {
    std::vector<float> weights;
    std::vector<float> bias;
};

struct Lstm {
    std::array<Layer, 2> input;  ///< Forwards, then backwards.
    std::array<Layer, 2> state;
};

struct TaggerWeights {
    std::vector<FeatureKey> keys;
    std::vector<float> embeddings;  ///< A column for each key.
    Layer vector, line_output, similarity, message, output;
    Lstm words, lines, words_again;

    template <class Visitor>
    void visit(Visitor& visitor) {
        visitor(keys, embeddings);
        for (Layer* layer : {&vector, &line_output, &similarity, &message, &output}) {
            visitor(layer->weights, layer->bias);
        }
        for (Lstm* lstm : {&words, &lines, &words_again}) {
            for (const int way : {0, 1}) {
                visitor(lstm->input[way].weights, lstm->input[way].bias, lstm->state[way].weights);
            }
        }
    }
};

/// The mean of several networks, which are fitted alike from other seeds. Where they differ, it is rightly unsure.
class Tagger {
public:
    explicit Tagger(std::string_view bytes = "") {
        for (ByteReader reader{bytes}; !reader.bytes.empty();) {
            networks_.emplace_back().visit(reader);
            index_ = KeyIndex(networks_.back().keys);
        }
    }

    /// `tags` must be zero. The cost grows with the square of the number of segments.
    void tag(std::span<const TaggerInput> words, std::span<Tag> tags) const;

private:
    void tag_widely(std::span<const TaggerInput> words, std::span<Tag> tags) const;

    std::vector<TaggerWeights> networks_;  ///< All have the same keys.
    KeyIndex index_{std::vector<FeatureKey>()};
};

}  // namespace rolecall::builtin
