// Many CVs: parsed on every core, read many at a time, each stored as it ends, and handed over in path order.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "pipeline/batch/inputs.hpp"
#include "pipeline/services.hpp"
#include "store/stored_record.hpp"

namespace rolecall {

struct BatchOptions {
    ServiceRequest services{};
    std::optional<int> jobs{};  ///< Parsers at once; by default, one for each core that this process may use.
    std::string ocr_language{};
    std::optional<PartialDate> as_of{};
    bool force = false;
    std::optional<Status> redo{};
    bool replaces_ids = false;  ///< A file with receipts loses the ids that they do not give.
    bool readmit = false;       ///< Read even the files that were erased.
    /// Off for an evaluation: every CV is read, and only its text and trace are kept.
    bool keeps_records = true;
};

/// `stale`: kept, although today's run might read it otherwise. `reviewed`: not read again, as a person reviewed it.
/// `unreplaced`: this run failed on it, so the earlier record stands. `copy`: another input has the same bytes.
/// `erased`: it was forgotten, and the record only says so.
BOOST_DEFINE_ENUM_CLASS(RecordOrigin, read, stored, stale, reviewed, unreplaced, copy, erased)

struct BatchResult {
    const Input* input = nullptr;
    Record record{};  ///< Under this input's own path.
    RecordOrigin origin = RecordOrigin::read;
    bool is_rejected = false;
    bool is_new_failure = false;  ///< No earlier run saw it fail this way.
};

struct Progress {
    std::size_t done = 0;
    std::size_t read = 0;  ///< Of those done, the ones that did not come from the store.
    std::size_t total = 0;
    Cost spent = 0;
    Nanodollars budget_used = 0;
};

/// Called on the thread that called `run_batch`. What they throw ends the run, and is thrown on.
struct BatchEvents {
    std::function<void(const BatchResult&)> on_result;
    std::function<void(const Progress&)> on_progress{};  ///< A few times a second.
    /// Asked until the run ends, for an input with `is_urgent` that outlives the run; null for none. It goes ahead of
    /// those that wait, shares the run's budget and rate limits, and is handed over as soon as it ends.
    std::function<const Input*()> next_urgent{};
};

struct BatchEnd {
    Progress progress{};
    std::optional<std::string> stopped{};  ///< Why some inputs have no result. The same call resumes.
    std::vector<std::string> notices{};
};

/// Blocks until the end. Opens its own connections, so it may run on any thread, and beside other runs.
/// Throws Error, before anything is sent, for a missing key or for an estimate that needs a budget.
BatchEnd run_batch(const Workspace& workspace, std::span<const Input> inputs, const BatchOptions& options,
                   const BatchEvents& events, const std::stop_token& stop = {});

}  // namespace rolecall
