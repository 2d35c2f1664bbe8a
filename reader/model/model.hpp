// The questions that the reader asks of its candidates, and what answers them.
#pragma once

#include <array>
#include <compare>
#include <map>
#include <string>
#include <string_view>

#include "base/enum_names.hpp"
#include "reader/model/forest.hpp"
#include "reader/model/network.hpp"

namespace rolecall::builtin {

/// In order. Each stage's features hold the scores of those before it.
BOOST_DEFINE_ENUM_CLASS(Stage, headings, lines, lists, skills, words, spans, respans, names, dates, links, relinks,
                        roles, entries, record)

/// What a heading opens, what a line tells of, or what a span is; and whether a reading is `exact` or `close`.
BOOST_DEFINE_ENUM_CLASS(Label, any, work, education, skills, person, title, employer, agency, place, school, degree,
                        name, city, exact, close)

template <class Value>
struct ByLabel {
    Value& operator[](Label label) { return values[static_cast<std::size_t>(label)]; }
    const Value& operator[](Label label) const { return values[static_cast<std::size_t>(label)]; }

    std::array<Value, static_cast<std::size_t>(Label::close) + 1> values{};
};

using Scores = ByLabel<double>;

/// One yes-or-no question, with a classifier of its own.
struct Question {
    Stage stage{};
    Label label{};

    auto operator<=>(const Question&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

/// "spans.title".
std::string question_name(Question question);

/// How the log odds of the trees, the network and an earlier stage are added up.
struct Blend {
    float offset = 0;
    float trees = 0.6F;
    float network = 0.4F;
    float prior = 1;
};

/// What a classifier's file holds.
struct Parameters {
    Blend blend;
    Trees trees;
    Weights weights;

    template <class Visitor>
    void visit(Visitor& visitor) {
        visitor(blend);
        trees.visit(visitor);
        weights.visit(visitor);
    }
};

struct Classifier {
    explicit Classifier(Parameters parameters)
        : blend(parameters.blend), forest(std::move(parameters.trees)), network(std::move(parameters.weights)) {}

    Blend blend;
    Forest forest;
    Network network;
};

struct Model {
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
