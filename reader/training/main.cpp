// Fits the reader's model, stage by stage. A stage is fitted to the scores that earlier stages gave while each CV was
// held out, as those are the scores that a new CV gets. The last stage's held-out scores are the cross-validation.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <span>

#include "base/files.hpp"
#include "reader/training/corpus_words.hpp"
#include "reader/training/fitting.hpp"
#include "reader/training/report.hpp"

namespace rolecall::training {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage = R"(usage: fit_reader CV_FOLDER WORK_FOLDER [MODEL_FOLDER]
scripts/refit runs it. Without MODEL_FOLDER, it only cross-validates.
)";

/// Keeps each question that a stage asks, to be labelled when the stage has run.
class Recorder : public builtin::Scorer {
public:
    using Scorer::Scorer;

    double probability(Question question, const builtin::Features& features, int index) override {
        asked.emplace_back(question, features, index);
        return 0;
    }

    std::vector<std::tuple<Question, builtin::Features, int>> asked;
};

/// The tags keep the cost of a refit down: such CVs teach the other classifiers nothing new.
bool is_fitted_to(const MarkedCv& cv, Question question) {
    const auto [stage, label] = question;
    if (cv.tags.contains("plain")) {
        return stage >= Stage::dates;
    }
    return !cv.tags.contains("roles-only") || stage >= Stage::dates || label == Label::work || label == Label::title ||
           label == Label::employer;
}

void write(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << bytes << std::flush;
}

class Trainer {
public:
    Trainer(const fs::path& corpus, fs::path work, fs::path out) : work_(std::move(work)), out_(std::move(out)) {
        for (const auto& path : std::set<fs::path>(fs::directory_iterator(corpus), {})) {
            examples_.emplace_back(parse_marked_cv(path.stem(), read_file(path))).start({});
        }
        fs::create_directories(work_ / "cache");
        const int folds = std::ranges::max_element(examples_, {}, &Example::fold)->fold + 1;
        for (int fold = 0; fold < folds; ++fold) {
            tables_.push_back(count_corpus_words(examples_, fold));
            models_.push_back({.corpus_words = tables_.back()});
        }
        save("words.tsv", count_corpus_words(examples_, folds));
        std::erase_if(examples_, [](const Example& example) { return example.cv.tags.contains("words-only"); });
        for (Example& example : examples_) {
            example.start(models_[example.fold]);
        }
    }

    void run() {
        for (const Stage stage : builtin::stages) {
            for (const auto& [question, rows] : rows_of(stage)) {
                fit_question(question, rows);
            }
            for (Example& example : examples_) {
                builtin::Scorer scorer(models_[example.fold]);
                example.run(stage, scorer);
            }
            if (stage == Stage::respans) {
                report_candidates(examples_);
            }
        }
        const double min_confidence = choose_min_confidence(examples_);
        save("min_confidence.txt", fmt::format("{}\n", min_confidence));
        report_person(examples_);
        report_records(examples_, min_confidence);
        write(work_ / "misses.tsv", list_misses(examples_));
        // All at once, so that a refit that is stopped leaves the old model whole.
        for (const auto& [name, bytes] : files_) {
            write(out_ / name, bytes);
        }
    }

private:
    void save(const std::string& name, std::string bytes) {
        if (!out_.empty()) {
            files_[name] = std::move(bytes);
        }
    }

    std::map<Question, std::vector<Row>> rows_of(Stage stage) {
        std::map<Question, std::vector<Row>> rows;
        for (Example& example : examples_) {
            Recorder recorder(models_[example.fold]);
            example.run(stage, recorder);
            for (auto& [question, features, index] : recorder.asked) {
                const auto label = example.label(question, index);
                if (label && is_fitted_to(example.cv, question)) {
                    features.sort();
                    rows[question].push_back({std::move(features), *label, example.fold, example.is_twin()});
                }
            }
        }
        return rows;
    }

    void fit_question(Question question, const std::vector<Row>& rows) {
        const int folds = static_cast<int>(models_.size());
        const auto [parameters, loss] = fit(question, rows, folds, !out_.empty(), work_ / "cache");
        for (int fold = 0; fold < folds; ++fold) {
            models_[fold].classifiers.emplace(question, parameters[fold]);
        }
        save(question_name(question) + ".bin", to_bytes(parameters.back()));
        fmt::print("{:4}s {:18} {:7} rows, log loss on the twins {:.0f}\n", std::clock() / CLOCKS_PER_SEC,
                   question_name(question), rows.size(), loss);
        std::fflush(stdout);
    }

    fs::path work_;
    fs::path out_;
    std::deque<Example> examples_;
    std::deque<std::string> tables_;
    std::vector<builtin::Model> models_;  ///< One for each fold, fitted to the others.
    std::map<std::string, std::string> files_;
};

}  // namespace
}  // namespace rolecall::training

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (argc != 3 && argc != 4) {
        fmt::print(stderr, "{}", rolecall::training::usage);
        return 2;
    }
    std::unordered_map<rolecall::builtin::FeatureKey, std::string> names;
    rolecall::builtin::feature_names = &names;
    rolecall::training::Trainer(arguments[1], arguments[2], argc == 4 ? arguments[3] : "").run();
}
