#include "pipeline/evaluation/afresh.hpp"

#include "pipeline/batch/estimate.hpp"
#include "pipeline/batch/event_loop.hpp"
#include "store/store.hpp"

namespace rolecall {
namespace {

struct Round {
    const Workspace& workspace;
    const std::vector<Cv>& cvs;
    Store& store;
    Services& services;
    ReadingContext context;
    FreshReadings readings{};
    std::size_t next = 0;
};

Task<> read_until_done(Round& round) {
    while (round.next < round.cvs.size()) {
        const std::size_t index = round.next++;
        const Cv& cv = round.cvs[index];
        Trace trace = round.store.load(cv.id) ? Trace(round.workspace.traces(), cv.id) : Trace();
        try {
            round.readings.records[index] = co_await read_cv(cv, round.context, trace);
        } catch (const RunStopped& stopped) {
            round.readings.stopped = stopped.what();
            round.next = round.cvs.size();
        }
    }
}

Estimate estimate_of(const Services& services, const std::vector<Cv>& cvs) {
    Estimate sum;
    for (const auto& cv : cvs) {
        if (const auto* document = std::get_if<Document>(&cv.parsed)) {
            const auto [model, enrichment] = services.estimate(*document);
            sum = {add_costs(sum.model, model), add_costs(sum.enrichment, enrichment)};
        }
    }
    return sum;
}

}  // namespace

FreshReadings read_afresh(const Workspace& workspace, const ServiceRequest& request, const std::vector<Cv>& cvs) {
    EventLoop loop(1);
    Services services(request, workspace);
    services.require_keys();
    if (!services.budget()) {
        refuse_if_dear(estimate_of(services, cvs), cvs.size());
    }
    Store store(workspace);
    Reference reference(workspace.reference_file());
    ReferenceNames names(reference, services.model().has_value());
    Round round{
        workspace, cvs, store, services, services.context(names), {std::vector<std::optional<Record>>(cvs.size())}};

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
            std::filesystem::remove_all(workspace.belongings(cv.id));
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    return std::move(round.readings);
}

}  // namespace rolecall
