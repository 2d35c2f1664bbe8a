#include "reader/model/model.hpp"

#include <charconv>
#include <cmath>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace rolecall {

EmbeddedFiles fitted_files();

namespace builtin {

std::string question_name(Question question) {
    return std::string(name_of(question.stage)).append(".").append(name_of(question.label));
}

const Model& fitted_model() {
    static const Model fitted = [] {
        Model model{.tagger = Tagger(embedded_file(fitted_files(), "tagger.bin")),
                    .corpus_words = embedded_file(fitted_files(), "words.tsv")};
        const std::string_view threshold = embedded_file(fitted_files(), "min_confidence.txt");
        std::from_chars(threshold.begin(), threshold.end(), model.min_confidence);
        for (const auto& [name, bytes] : fitted_files()) {
            if (const auto parts = split(name, '.'); parts.size() == 3) {
                model.classifiers.emplace(
                    Question{enum_named<Stage>(parts[0]).value(), enum_named<Label>(parts[1]).value()},
                    from_bytes<Parameters>(bytes));
            }
        }
        return model;
    }();
    return fitted;
}

double Scorer::probability(Question question, const Features& features, int /*index*/) {
    const auto& [blend, forest] = model_->classifiers.at(question);
    const double log_odds =
        blend.prior * features.prior_log_odds() + blend.offset + blend.trees * forest.log_odds(features);
    return 1 / (1 + std::exp(-log_odds));
}

}  // namespace builtin
}  // namespace rolecall
