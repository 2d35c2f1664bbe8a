#include "pipeline/evaluation/afresh.hpp"

#include "pipeline/batch/batch.hpp"
#include "pipeline/batch/estimate.hpp"
#include "pipeline/evaluation/paid_readings.hpp"

namespace rolecall {
namespace {

struct Round {
    const Workspace& workspace;
    const std::vector<Cv>& cvs;
    Store& store;
    PaidReadings& paid;
    ReadingContext context;
    FreshReadings readings{};
    std::size_t next = 0;
};

Task<> read_until_done(Round& round) {
    while (round.next < round.cvs.size()) {
        const std::size_t index = round.next++;
        const Cv& cv = round.cvs[index];
        if (round.readings.records[index]) {
            continue;
        }
        Trace trace = round.store.load(cv.id) ? Trace(round.workspace.traces(), cv.id) : Trace();
        try {
            round.readings.records[index] = co_await read_cv(cv, round.context, trace);
            round.paid.keep(*round.readings.records[index]);
        } catch (const RunStopped& stopped) {
            round.readings.stopped = stopped.what();
            round.next = round.cvs.size();
        }
    }
}

/// Those that a stopped trial has read already.
FreshReadings readings_so_far(const PaidReadings& paid, const std::vector<Cv>& cvs) {
    FreshReadings readings;
    for (const auto& cv : cvs) {
        const auto kept = paid.find(cv.id);
        const bool fits = kept && kept->experience.as_of == cv.as_of && kept->source.path == cv.path;
        readings.records.push_back(fits ? kept : std::nullopt);
    }
    return readings;
}

void require_budget_for_rest(const Services& services, const Round& round) {
    Estimate sum;
    for (std::size_t index = 0; index < round.cvs.size(); ++index) {
        if (!round.readings.records[index]) {
            add_estimate(sum, services, round.cvs[index].parsed);
        }
    }
    refuse_if_dear(sum, std::ranges::count(round.readings.records, std::optional<Record>()));
}

}  // namespace

FreshReadings read_afresh(const Workspace& workspace, const ServiceRequest& request, const std::vector<Cv>& cvs) {
    EventLoop loop(1);
    Services services(request, workspace);
    services.require_keys();
    Store store(workspace);
    LateNames names(workspace.reference_file(), services);
    PaidReadings paid(workspace, request);
    Round round{workspace, cvs, store, paid, services.context(names), readings_so_far(paid, cvs)};
    if (!services.budget()) {
        require_budget_for_rest(services, round);
    }

    std::exception_ptr failure;
    const int readers = std::clamp(static_cast<int>(cvs.size()), 1, services.concurrency());
    int running = readers;
    for (int i = 0; i < readers; ++i) {
        loop.spawn(read_until_done(round), [&](const std::exception_ptr& error) {
            if (error && !failure) {
                failure = error;
                round.next = cvs.size();
            }
            if (--running == 0) {
                services.close();
            }
        });
    }
    loop.run();
    for (const auto& cv : cvs) {
        if (!store.load(cv.id)) {
            std::filesystem::remove_all(workspace.artefacts(cv.id));
        } else if (!failure && !round.readings.stopped) {
            paid.drop(cv.id);
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    return std::move(round.readings);
}

}  // namespace rolecall
