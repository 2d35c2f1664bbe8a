// One CV on its way through the stages. The trainer takes every CV through one stage before it fits the next.
#pragma once

#include "reader/entries/history.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

struct Analysis {
    Analysis(const Document& document, const Outline& outline, const Model& model);
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    /// After the tagger, and every stage before it. The last two fill `submission`.
    void run(Stage stage, Scorer& scorer);
    /// The tagger, and then every stage.
    void run_all(Scorer& scorer);

    ReaderInput cv;
    Zones zones;
    History history;
    std::vector<Span> names;
    Submission submission;
};

inline constexpr std::array stages{Stage::spans,   Stage::names, Stage::dates,   Stage::links,
                                   Stage::relinks, Stage::roles, Stage::entries, Stage::record};

}  // namespace rolecall::builtin
