// A marked CV beside the reader's analysis of it: the source of each candidate's label.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "reader/analysis.hpp"
#include "reader/training/marked_cv.hpp"
#include "record/checks/check.hpp"

namespace rolecall::training {

using builtin::Label;
using builtin::Question;
using builtin::Stage;

/// How a record's roles compare with the true ones, by one of `rolecall eval`'s two measures.
struct Comparison {
    int hits = 0;
    std::vector<int> missed{};   ///< Among the true roles.
    std::vector<int> surplus{};  ///< Among the record's.

    bool is_right() const { return missed.empty() && surplus.empty(); }
};

class Example {
public:
    explicit Example(MarkedCv marked);

    void start(const builtin::Model& model);
    void run(Stage stage, builtin::Scorer& scorer);

    /// Of a candidate of the stage that ran last. Empty where either answer would do.
    std::optional<bool> label(Question question, int index) const;

    const MarkedSpan* mark_at(int token) const { return marks_[token]; }
    /// Null unless the span is exactly a marked one.
    const MarkedSpan* mark_of(const builtin::Span& span) const;
    bool has_right_person() const;

    /// A twin as it was written, which alone counts towards the figures.
    bool is_twin() const { return !cv.tags.contains("copy") && !cv.tags.contains("written"); }
    /// Whether no check stands in the way of accepting it.
    bool passes_checks() const {
        const CheckFlags& found = reading.check_flags;
        return found.faults.empty() && found.cv_flags.empty() && found.unconfirmed.empty();
    }

    MarkedCv cv;
    int fold = 0;
    Outline outline;
    std::unique_ptr<builtin::Analysis> analysis;
    Reading reading;
    builtin::ByLabel<Comparison> comparisons;

private:
    const TrueRole* role_at(int token, std::string_view kinds) const;
    const TrueRole* role_of(const builtin::Entry& entry) const;
    std::optional<bool> label_of_link(const builtin::Link& link) const;
    std::optional<bool> label_of_role(int index) const;
    std::optional<bool> label_of_entry(int index, Label measure) const;

    std::vector<const MarkedSpan*> marks_;  ///< Of each token.
};

/// Empty for a mark that the tagger does not learn.
std::optional<Label> label_of_mark(std::string_view kind);
bool is_mark_of(std::string_view kind, Label label);

/// By `rolecall eval`'s measure.
bool names_agree(std::string_view a, std::string_view b, Label measure);

std::string dates_text(const Role& role);

}  // namespace rolecall::training
