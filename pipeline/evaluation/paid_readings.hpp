// A trial stores no record, so what a model has read waits among the CV's artefacts until the trial ends. A trial
// that was stopped then goes on without paying twice, and one that has ended reads everything anew.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "pipeline/services.hpp"
#include "store/store.hpp"

namespace rolecall {

class PaidReadings {
public:
    /// Finds only what was read by the same program, model, prompts, enrichment, redaction and config.
    PaidReadings(const Workspace& workspace, const ServiceRequest& request);

    std::optional<Record> find(const std::string& id) const;
    /// Does nothing unless the workspace holds the CV's text, by which `forget` finds it.
    void keep(const Record& record);
    void drop(const std::string& id) const;

private:
    std::filesystem::path file_of(const std::string& id) const { return workspace_.artefacts(id) / name_; }

    const Workspace& workspace_;
    Store store_;
    std::string name_;
};

}  // namespace rolecall
