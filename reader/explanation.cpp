#include "reader/explanation.hpp"

#include <cmath>

#include "reader/analysis.hpp"
#include "reader/citations.hpp"

namespace rolecall::builtin {
namespace {

/// Keeps the features of the candidates that may be chosen.
class Explainer : public Scorer {
public:
    explicit Explainer(std::size_t most) : Scorer(fitted_model()), most_(most) {}

    double probability(Question question, const Features& features, int index) override {
        const double answer = Scorer::probability(question, features, index);
        if (answer > 0.03 || question.stage == Stage::roles) {
            kept_.emplace(std::pair(question, index), features);
        }
        return answer;
    }

    void add_reasons(Question question, int index, json::object& reasons) const {
        if (const auto kept = kept_.find({question, index}); kept != kept_.end()) {
            for (const auto& [feature, log_odds] :
                 model().classifiers.at(question).forest.contributions(kept->second, most_)) {
                reasons[std::string(name_of(question.stage)) + ':' + feature] = std::round(10 * log_odds) / 10;
            }
        }
    }

private:
    std::size_t most_;
    std::map<std::pair<Question, int>, Features> kept_;
};

void add_estimate(double tagged, json::object& reasons) {
    reasons["tagger:estimate"] = std::round(10 * log_odds_of(tagged)) / 10;
}

json::object option_json(const History& history, int span, double probability) {
    json::object option{{"text", nullptr}, {"probability", rounded(probability)}};
    if (span != none) {
        option["text"] = text_of(history.zones, history.spans[span]);
        option["line"] = history.line_of_span(span);
    }
    return option;
}

json::object choice_json(const Analysis& analysis, const Explainer& explainer, const Choice& choice, Label part) {
    const History& history = analysis.history;
    json::object reasons;
    if (choice.span != none) {
        const Span& span = history.spans[choice.span];
        add_estimate(span.first_pass, reasons);
        explainer.add_reasons({Stage::spans, span.label}, choice.span, reasons);
    }
    explainer.add_reasons({Stage::links, part}, choice.link, reasons);
    json::object chosen = option_json(history, choice.span, choice.probability);
    chosen["rival"] =
        choice.rival_probability > 0 ? option_json(history, choice.rival, choice.rival_probability) : json::value();
    chosen["features"] = std::move(reasons);
    return chosen;
}

}  // namespace

Explanation explain(const Document& document, const Outline& outline, std::size_t features_of_a_stage) {
    Explainer explainer(features_of_a_stage);
    Analysis analysis(document, outline, explainer.model());
    analysis.run_all(explainer);
    const History& history = analysis.history;
    json::array entries;
    for (int index = 0; const Entry& entry : history.entries) {
        json::object reasons;
        if (entry.date != none) {
            add_estimate(analysis.zones.mean(analysis.zones.tokens.dates[entry.date], Label::dates), reasons);
        }
        explainer.add_reasons({Stage::dates, Label::work}, entry.date, reasons);
        explainer.add_reasons({Stage::roles, Label::work}, index++, reasons);
        json::object told{
            {"line", history.line_of(entry)},
            {"dates", entry.date == none ? json::value() : json::value(history.range(entry.date).written)},
            {"is_role", entry.is_role},
            {"probability", rounded(entry.probability)},
            {"confidence", rounded(entry.right[Label::exact])},
            {"features", std::move(reasons)}};
        for (const Label part : {Label::title, Label::employer, Label::agency}) {
            if (entry.parts[part].span != none || (entry.is_role && part != Label::agency)) {
                told[name_of(part)] = choice_json(analysis, explainer, entry.parts[part], part);
            }
        }
        entries.push_back(std::move(told));
    }
    return {std::move(analysis.submission), std::move(entries)};
}

}  // namespace rolecall::builtin
