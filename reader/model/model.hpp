// The questions that the reader asks of its candidates, and what answers them.
#pragma once

#include <compare>
#include <map>
#include <string>
#include <string_view>

#include "reader/model/forest.hpp"
#include "reader/model/tagger.hpp"

namespace rolecall::builtin {

/// In order, after the tagger. Each stage's features hold the scores of those before it.
BOOST_DEFINE_ENUM_CLASS(Stage, spans, names, dates, links, relinks, roles, entries, record)

/// One yes-or-no question, with a classifier of its own.
struct Question {
    Stage stage{};
    Label label{};

    auto operator<=>(const Question&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

/// "spans.title".
std::string question_name(Question question);

/// How the log odds of the trees and of an earlier stage are added up.
struct Blend {
    float offset = 0;
    float trees = 1;
    float prior = 1;
};

/// What a classifier's file holds.
struct Parameters {
    Blend blend;
    Trees trees;

    template <class Visitor>
    void visit(Visitor& visitor) {
        visitor(blend);
        trees.visit(visitor);
    }
};

struct Classifier {
    explicit Classifier(Parameters parameters) : blend(parameters.blend), forest(std::move(parameters.trees)) {}

    Blend blend;
    Forest forest;
};

struct Model {
    Tagger tagger = Tagger();
    std::map<Question, Classifier> classifiers{};
    std::string_view corpus_words{};  ///< How the corpus uses each word: a table for `figures_in`.
    double min_confidence = 0;
};

/// The one in fitted/, which scripts/refit makes.
const Model& fitted_model();

/// Answers from a model. The trainer and `explain` listen in.
class Scorer {
public:
    explicit Scorer(const Model& model) : model_(&model) {}
    virtual ~Scorer() = default;

    /// `index` is the candidate's place in its stage's list.
    virtual double probability(Question question, const Features& features, int index);

    const Model& model() const { return *model_; }

private:
    const Model* model_;
};

}  // namespace rolecall::builtin
