#include "reader/model/tagger.hpp"

#include <Eigen/Core>

namespace rolecall::builtin {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;  // A column for each word, segment or line.
using Eigen::VectorXf;

auto bias_of(const Layer& layer) {
    return Eigen::Map<const VectorXf>(layer.bias.data(), std::ssize(layer.bias));
}

auto weights_of(const Layer& layer, Index outputs) {
    return Eigen::Map<const MatrixXf>(layer.weights.data(), outputs, std::ssize(layer.weights) / outputs);
}

MatrixXf through(const Layer& layer, const MatrixXf& inputs) {
    MatrixXf outputs = weights_of(layer, std::ssize(layer.bias)) * inputs;
    outputs.colwise() += bias_of(layer);
    return outputs;
}

/// The gates are in PyTorch's order: input, forget, cell and output.
MatrixXf through(const Lstm& lstm, const MatrixXf& inputs) {
    const Index units = std::ssize(lstm.input[0].bias) / 4;
    MatrixXf outputs(2 * units, inputs.cols());
    for (const int way : {0, 1}) {
        MatrixXf all_gates = through(lstm.input[way], inputs);
        VectorXf state = VectorXf::Zero(units);
        Eigen::ArrayXf cell = Eigen::ArrayXf::Zero(units);
        for (Index step = 0; step < inputs.cols(); ++step) {
            const Index at = way == 0 ? step : inputs.cols() - 1 - step;
            all_gates.col(at).noalias() += weights_of(lstm.state[way], 4 * units) * state;
            const auto gate = [&](Index place) { return all_gates.col(at).segment(place * units, units).array(); };
            // Eigen's own logistic function is slower.
            const auto opening = [&](Index place) { return (gate(place) * 0.5F).tanh() * 0.5F + 0.5F; };
            cell = opening(1) * cell + opening(0) * gate(2).tanh();
            state = opening(3) * cell.tanh();
            outputs.col(at).segment(way * units, units) = state;
        }
    }
    return outputs;
}

void softmax(Eigen::Ref<VectorXf> scores) {
    // Lower scores would give denormal numbers, which are slow.
    scores = (scores.array() - scores.maxCoeff()).max(-30).exp();
    scores /= scores.sum();
}

/// The lines or the segments.
class Groups {
public:
    Groups(std::span<const TaggerInput> words, bool TaggerInput::* opens) : starts_(words.size() + 1) {
        for (Index at = 0; at < std::ssize(words); ++at) {
            if (at == 0 || words[at].*opens) {
                starts_[count_++] = at;
            }
        }
        starts_[count_] = std::ssize(words);
    }

    /// The mean of each one's words, above its first word.
    MatrixXf pooled(const MatrixXf& words) const {
        MatrixXf groups(2 * words.rows(), count_);
        for (Index group = 0; group < groups.cols(); ++group) {
            groups.col(group) << words.middleCols(starts_[group], size_of(group)).rowwise().mean(),
                words.col(starts_[group]);
        }
        return groups;
    }

    void add_to_words(const MatrixXf& groups, MatrixXf& words) const {
        for (Index group = 0; group < groups.cols(); ++group) {
            words.middleCols(starts_[group], size_of(group)).colwise() += groups.col(group);
        }
    }

private:
    Index size_of(Index group) const { return starts_[group + 1] - starts_[group]; }

    Eigen::VectorX<Index> starts_;
    Index count_ = 0;
};

/// For each segment, the mean message of the others, weighed by how near they lie to it.
MatrixXf attended(const TaggerWeights& weights, const MatrixXf& segments) {
    const MatrixXf places = through(weights.similarity, segments);
    MatrixXf attention = places.transpose() * places / 2;
    attention.colwise() -= places.colwise().squaredNorm().transpose() / 4;
    attention.diagonal().setConstant(-1e4);
    for (Index segment = 0; segment < attention.cols(); ++segment) {
        softmax(attention.col(segment));
    }
    return through(weights.message, segments) * attention;
}

/// Of each class and hint, for each word.
MatrixXf probabilities(const TaggerWeights& weights, const KeyIndex& keys, std::span<const TaggerInput> words) {
    using Levels = Eigen::Vector<std::int8_t, std::tuple_size_v<WordVector>>;
    MatrixXf vectors(Levels::SizeAtCompileTime, words.size());
    for (Index at = 0; at < vectors.cols(); ++at) {
        vectors.col(at) = Levels::Map(words[at].vector.data()).cast<float>();
    }
    MatrixXf embedded = through(weights.vector, vectors);
    const auto embeddings = MatrixXf::Map(weights.embeddings.data(), embedded.rows(), std::ssize(weights.keys));
    for (Index at = 0; at < embedded.cols(); ++at) {
        for (const auto& [key, value] : words[at].features.all()) {
            if (const int index = keys[key]; index >= 0) {
                embedded.col(at) += value * embeddings.col(index);
            }
        }
    }
    const MatrixXf first = through(weights.words, embedded.array().tanh());
    const Groups lines(words, &TaggerInput::opens_line);
    const Groups segments(words, &TaggerInput::opens_segment);
    MatrixXf states = first;
    lines.add_to_words(through(weights.line_output, through(weights.lines, lines.pooled(first))), states);
    segments.add_to_words(attended(weights, segments.pooled(first)), states);
    MatrixXf outputs = through(weights.output, states + through(weights.words_again, states));
    for (Index at = 0; at < outputs.cols(); ++at) {
        softmax(outputs.col(at).head(class_count));
        outputs.col(at).tail(hint_count) = outputs.col(at).tail(hint_count).array().logistic();
    }
    return outputs;
}

}  // namespace

// No standard container may grow here: the linker could hand its AVX2 code to the rest of the program.
#ifdef ROLECALL_WIDE
void Tagger::tag_widely(std::span<const TaggerInput> words, std::span<Tag> tags) const {
#else
void Tagger::tag(std::span<const TaggerInput> words, std::span<Tag> tags) const {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        tag_widely(words, tags);
        return;
    }
#endif
#endif
    for (const TaggerWeights& network : networks_) {
        const MatrixXf share = probabilities(network, index_, words) / static_cast<float>(networks_.size());
        for (Index at = 0; at < share.cols(); ++at) {
            VectorXf::Map(tags[at].outputs.data(), share.rows()) += share.col(at);
        }
    }
}

}  // namespace rolecall::builtin
