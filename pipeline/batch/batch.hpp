// What the CVs of one run share. Only `files`, `stop` and `closing` may be used from other threads.
#pragma once

#include <stop_token>
#include <string>

#include "base/condition_variable.hpp"
#include "pipeline/batch/event_loop.hpp"
#include "pipeline/batch/input_files.hpp"
#include "pipeline/batch/resume.hpp"
#include "pipeline/batch/run.hpp"

namespace rolecall {

/// Opens the reference data at its first use: a new workspace's is then made while the first files are parsed.
class LateNames final : public Names {
public:
    /// Only a model is offered near candidates.
    LateNames(std::filesystem::path file, const Services& services)
        : file_(std::move(file)), with_candidates_(services.model().has_value()) {}

    Reference& reference() { return reference_ ? *reference_ : reference_.emplace(file_); }

    Lookup lookup(ReferenceKind kind, std::string_view query) override {
        return ReferenceNames(reference(), with_candidates_).lookup(kind, query);
    }
    std::vector<NamedSkill> skills_in(std::string_view text) override { return reference().skills_in(text); }
    std::string version() override { return reference().version(); }

private:
    std::filesystem::path file_;
    bool with_candidates_;
    std::optional<Reference> reference_;
};

struct Batch {
    Batch(const Workspace& folder, std::span<const Input> inputs, const BatchOptions& chosen);

    /// The language is the one asked for, else the one that the CV was read in before.
    ParseOptions parse_options(const std::optional<StoredRecord>& earlier) const;

    /// --as-of, else the day it was first received, else the date that it has, else today.
    PartialDate as_of(const Input& input, const std::optional<StoredRecord>& earlier) const;

    bool may_bill() const { return services.model() || services.enriches(); }

    /// The record that this run would resume from.
    std::optional<StoredRecord> earlier(const std::string& id);

    /// Stored text, where parsing the file again would give the same.
    std::optional<ParseResult> known_text(const std::string& id, const ParseOptions& parsing);

    const Workspace& workspace;
    const BatchOptions& options;
    std::string began = utc_now();
    int jobs;
    EventLoop loop;
    Services services;
    Store store;
    LateNames names;
    Ask ask;
    Text forced_command{};  ///< Tells this run from others, if it is forced and keeps its records.
    InputFiles files{workspace};
    std::stop_source stop;  ///< Kills the parsers.
    Halt closing;           ///< No further CV is begun.
    ConditionVariable room{closing};
    int preparing = 0;  ///< CVs on their way to a reader.
    int reading = 0;
};

/// Counts one more for as long as the result lives.
inline OnExit counted_in(int& count) {
    ++count;
    return OnExit([&count] { --count; });
}

}  // namespace rolecall
