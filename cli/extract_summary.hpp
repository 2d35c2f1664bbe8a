// What a run came to, for the person who started it.
#pragma once

#include <chrono>
#include <map>
#include <set>
#include <string>

#include "cli/terminal.hpp"
#include "pipeline/batch/run.hpp"
#include "store/store.hpp"

namespace rolecall::cli {

class ExtractSummary {
public:
    void add(const BatchResult& result);

    bool has_new_failure() const { return new_failures_ > 0; }

    /// `workspace_option` ends each command that it suggests.
    std::string text(const BatchEnd& end, const Inputs& inputs, Store& store, std::string_view workspace_option) const;

private:
    struct Cause {
        std::size_t count = 0;
        std::string example{};
    };
    using ByStatus = std::map<Status, std::size_t>;

    std::string headline(const BatchEnd& end) const;
    std::string tables() const;
    std::vector<std::string> remarks(const Inputs& inputs, Store& store) const;
    std::string next_commands(std::string_view workspace_option) const;

    Terminal terminal_{stderr};
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    ByStatus by_status_;
    std::map<std::string, ByStatus> by_route_;
    std::map<std::string, Cost> spent_by_route_;
    std::map<Status, std::map<std::string_view, Cause>> causes_;
    std::map<RecordOrigin, std::size_t> by_origin_;
    std::set<std::string> emails_;
    std::set<std::string> names_and_phones_;
    std::size_t new_failures_ = 0;
    std::size_t rejected_ = 0;
    std::string failed_trace_;
};

/// "Skipped 3 that cannot be a CV: .json 2, lock file 1.", or nothing.
std::vector<std::string> skipped_notice(const Inputs& inputs);

}  // namespace rolecall::cli
