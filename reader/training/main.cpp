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
#include "reader/read.hpp"
#include "reader/training/corpus_words.hpp"
#include "reader/training/fitting.hpp"
#include "reader/training/report.hpp"
#include "reader/training/tagger_data.hpp"

namespace rolecall::training {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage = R"(usage: fit_reader words WORK_FOLDER
       fit_reader trees WORK_FOLDER [MODEL_FOLDER]
       fit_reader time CV_FOLDER
scripts/refit runs the first two, with fit_tagger.py between them. Without MODEL_FOLDER, it only cross-validates.
`time` gives the CPU that the built-in model takes to load, and to read each .cv file.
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

void write(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << bytes << std::flush;
}

std::deque<Example> examples_in(const fs::path& folder) {
    std::deque<Example> examples;
    for (const auto& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        examples.emplace_back(parse_marked_cv(path.stem(), read_file(path)));
    }
    return examples;
}

fs::path of_fold(const fs::path& work, std::string_view name, int fold) {
    return work / fmt::format("{}.{}", name, fold);
}

/// Counts the corpus's words without each fold, and then with all. Each CV is described by the table that lacks it.
void write_words(const fs::path& work) {
    std::deque<Example> examples = examples_in(work / "cvs");
    for (Example& example : examples) {
        if (example.cv.tags.contains("counted")) {
            example.start({});
        }
    }
    const int folds = std::ranges::max_element(examples, {}, &Example::fold)->fold + 1;
    std::vector<std::string> tables;
    for (int fold = 0; fold <= folds; ++fold) {
        tables.push_back(count_corpus_words(examples, fold));
        write(of_fold(work, "words", fold), tables.back());
    }
    TaggerData data;
    const auto add = [&](Example& example) {
        if (!example.cv.tags.contains("words-only") && !example.cv.tags.contains("left-out")) {
            example.start({.corpus_words = tables[example.fold]});
            data.add(example);
            example.analysis.reset();
        }
    };
    std::ranges::for_each(examples, add);
    std::ranges::for_each(examples_in(work / "more"), add);
    write(work / "tagger-data", builtin::to_bytes(std::move(data)));
}

void print_times(const fs::path& folder) {
    const auto milliseconds = [](auto task) {
        const std::clock_t start = std::clock();
        task();
        return 1000. * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    const double loading = milliseconds(builtin::fitted_model);
    std::vector<double> times;
    for (const Example& example : examples_in(folder)) {
        times.push_back(milliseconds([&] { builtin::read(example.cv.document, example.outline); }));
    }
    std::ranges::sort(times);
    fmt::print("loading {:.1f} ms; reading {:.1f} ms at the median, {:.1f} ms at the 90th percentile\n", loading,
               times.at(times.size() / 2), times.at(times.size() * 9 / 10));
}

class Trainer {
public:
    Trainer(fs::path work, fs::path out)
        : work_(std::move(work)), out_(std::move(out)), examples_(examples_in(work_ / "cvs")) {
        fs::create_directories(work_ / "cache");
        const int folds = std::ranges::max_element(examples_, {}, &Example::fold)->fold + 1;
        for (int fold = 0; fold < folds; ++fold) {
            tables_.push_back(read_file(of_fold(work_, "words", fold)));
            models_.push_back({builtin::Tagger(read_file(of_fold(work_, "tagger", fold))), {}, tables_.back()});
        }
        if (!out_.empty()) {
            save("words.tsv", read_file(of_fold(work_, "words", folds)));
            save("tagger.bin", read_file(of_fold(work_, "tagger", folds)));
        }
        std::erase_if(examples_, [](const Example& example) { return example.cv.tags.contains("words-only"); });
        for (Example& example : examples_) {
            example.start(models_[example.fold]);
            tag(example.analysis->zones, models_[example.fold].tagger);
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
            if (stage == Stage::spans) {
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
                if (const auto label = example.label(question, index)) {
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
    const std::string_view step = argc == 3 || argc == 4 ? arguments[1] : "";
    if (step == "time") {
        rolecall::training::print_times(arguments[2]);
        return 0;
    }
    if (step != "words" && step != "trees") {
        fmt::print(stderr, "{}", rolecall::training::usage);
        return 2;
    }
    std::unordered_map<rolecall::builtin::FeatureKey, std::string> names;
    rolecall::builtin::feature_names = &names;
    if (step == "words") {
        rolecall::training::write_words(arguments[2]);
        return 0;
    }
    rolecall::training::Trainer(arguments[2], argc == 4 ? arguments[3] : "").run();
}
