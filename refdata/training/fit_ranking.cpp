// Prints the weights of refdata/term_ranking.cpp, fitted to model-labelled titles of the training twins and to every
// second query of JobBERT and MELO. From the repository's root:
//
//     fit_ranking ranking FOLDER SCRATCH.db      softmax regression on the benchmarks and ranking_titles.tsv
//     fit_ranking calibration FOLDER SCRATCH.db  logistic regression on calibration_titles.tsv
//
// FOLDER is the one that bench/lookup.py takes, with ESCO in esco/. Build new ranking weights in before you calibrate.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <valarray>

#include "base/files.hpp"
#include "base/text.hpp"
#include "refdata/import.hpp"
#include "refdata/term_index.hpp"

namespace {

using namespace rolecall;
using namespace rolecall::refdata;
using Vector = std::valarray<double>;

struct Option {
    Vector inputs;
    double offset = 0;
    bool is_right = false;
};

struct Choice {
    std::vector<Option> options;
    double weight = 1;
};

/// Of the negative log likelihood that a right option is chosen.
void add_gradient(const Choice& choice, const Vector& weights, Vector& gradient) {
    std::vector<double> odds;
    double right = 0;
    for (const auto& option : choice.options) {
        odds.push_back(std::exp(option.offset + (option.inputs * weights).sum()));
        right += option.is_right ? odds.back() : 0;
    }
    const double all = std::accumulate(odds.begin(), odds.end(), 0.0);
    for (std::size_t at = 0; at < odds.size(); ++at) {
        const Option& option = choice.options[at];
        gradient += choice.weight * odds[at] * (1 / all - (option.is_right ? 1 / right : 0)) * option.inputs;
    }
}

/// By resilient propagation, which needs no step size. A light penalty keeps related weights from growing apart.
Vector fit(const std::vector<Choice>& choices, int rounds) {
    const std::size_t size = choices.at(0).options.at(0).inputs.size();
    Vector weights(size);
    Vector steps(0.1, size);
    Vector previous(size);
    for (int round = 0; round < rounds; ++round) {
        Vector gradient = 0.2 * weights;
        for (const auto& choice : choices) {
            add_gradient(choice, weights, gradient);
        }
        for (std::size_t at = 0; at < size; ++at) {
            const double agreement = gradient[at] * previous[at];
            steps[at] *= agreement > 0 ? 1.2 : 1;
            steps[at] *= agreement < 0 ? 0.5 : 1;
            previous[at] = agreement < 0 ? 0 : gradient[at];
            weights[at] -= previous[at] == 0 ? 0 : std::copysign(steps[at], gradient[at]);
        }
    }
    return weights;
}

/// Without the header.
std::vector<Words> rows_of(const std::filesystem::path& file) {
    std::vector<Words> rows;
    const std::string text = read_file(file);
    for (const auto line : split(text, '\n')) {
        if (const auto cells = split(line, '\t'); cells.size() > 1) {
            rows.emplace_back(cells.begin(), cells.end());
        }
    }
    return {rows.begin() + 1, rows.end()};
}

void load(const std::filesystem::path& scratch, std::vector<std::filesystem::path> files) {
    import_lists(scratch, {.kind = ReferenceKind::titles, .files = std::move(files), .replace = true});
}

void load_esco(const std::filesystem::path& folder, const std::filesystem::path& scratch) {
    std::vector<std::filesystem::path> files;
    for (const auto* language : {"de", "en", "es", "fr"}) {
        files.push_back(folder / fmt::format("esco/occupations_{}.csv", language));
    }
    load(scratch, std::move(files));
}

/// A row is a query and its right entries, each given by `key`.
void add_choices(const std::filesystem::path& scratch, const std::vector<Words>& rows, std::string Entry::* key,
                 double weight, std::vector<Choice>& choices) {
    Catalogue catalogue(scratch);
    const TermIndex index(catalogue, ReferenceKind::titles);
    for (const auto& row : rows) {
        const auto expected = split(row[1], '|');
        Choice choice{.weight = weight};
        for (const auto& [entry, features, score] : index.shortlist(row[0])) {
            const auto inputs = ranking_inputs(features);
            choice.options.push_back({{inputs.data(), inputs.size()},
                                      fixed_score(features),
                                      std::ranges::count(expected, catalogue.entry(entry).*key) > 0});
        }
        if (std::ranges::any_of(choice.options, &Option::is_right)) {
            choices.push_back(std::move(choice));
        }
    }
}

/// Every second query. A large benchmark counts for more than a small one, but not in proportion.
void add_benchmark(const std::filesystem::path& folder, const std::filesystem::path& scratch,
                   std::vector<Choice>& choices) {
    load(scratch, {folder / "reference.csv"});
    const auto rows = rows_of(folder / "queries.tsv");
    std::vector<Words> half;
    for (std::size_t at = 0; at < rows.size(); at += 2) {
        half.push_back(rows[at]);
    }
    add_choices(scratch, half, &Entry::id, std::sqrt(800 / static_cast<double>(rows.size())), choices);
}

Vector fit_ranking(const std::filesystem::path& folder, const std::filesystem::path& scratch) {
    // Titles from CVs are what the product is for.
    constexpr double weight_of_cv_title = 3;
    std::vector<Choice> choices;
    add_benchmark(folder / "bench/titles", scratch, choices);
    for (const auto* language : {"de", "en", "es", "fr", "it", "nl", "pl", "pt"}) {
        add_benchmark(folder / "bench/melo" / language, scratch, choices);
    }
    load_esco(folder, scratch);
    add_choices(scratch, rows_of("refdata/training/ranking_titles.tsv"), &Entry::name, weight_of_cv_title, choices);
    return fit(choices, 150);
}

/// Only where the judged occupation is still the first.
Vector fit_calibration(const std::filesystem::path& folder, const std::filesystem::path& scratch) {
    load_esco(folder, scratch);
    Catalogue catalogue(scratch);
    const TermIndex index(catalogue, ReferenceKind::titles);
    std::vector<Choice> choices;
    for (const auto& row : rows_of("refdata/training/calibration_titles.tsv")) {
        const auto shortlist = index.shortlist(row[0]);
        if (!shortlist.empty() && catalogue.entry(shortlist.front().entry).name == row[1]) {
            const auto inputs = calibration_inputs(shortlist, 0);
            const bool is_right = row.at(2) == "right";
            choices.push_back({{{{inputs.data(), inputs.size()}, 0, is_right}, {Vector(inputs.size()), 0, !is_right}}});
        }
    }
    return fit(choices, 2000);
}

}  // namespace

int main(int count, char** values) {
    const Words arguments(values + 1, values + count);
    if (arguments.size() != 3 || (arguments[0] != "ranking" && arguments[0] != "calibration")) {
        fmt::print(stderr, "usage: fit_ranking ranking|calibration FOLDER SCRATCH.db\n");
        return 2;
    }
    const Vector weights = (arguments[0] == "ranking" ? fit_ranking : fit_calibration)(arguments[1], arguments[2]);
    fmt::print("{}_weights{{{:.2f}}}\n", arguments[0], fmt::join(std::begin(weights), std::end(weights), ", "));
}
