#include "pipeline/evaluation/afresh.hpp"

#include <fmt/core.h>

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
    std::vector<Record> records{};
    std::size_t next = 0;
};

Task<> read_until_done(Round& round) {
    while (round.next < round.cvs.size()) {
        const std::size_t index = round.next++;
        const Cv& cv = round.cvs[index];
        Trace trace = round.store.load(cv.id) ? Trace(round.workspace.traces(), cv.id) : Trace();
        round.records[index] = co_await read_cv(cv, round.context, trace);
        round.services.done_with(cv.id);
    }
}

void require_budget_if_dear(const Services& services, const std::vector<Cv>& cvs) {
    Nanodollars sum = 0;
    for (const auto& cv : cvs) {
        if (const auto* document = std::get_if<Document>(&cv.parsed)) {
            const auto [model, enrichment] = services.estimate(*document);
            sum += model.value_or(0) + enrichment.value_or(0);
        }
    }
    if (sum > dear && !services.budget()) {
        throw Error(fmt::format("this is estimated at ${:.2f}. Set a limit with --budget.", in_dollars(sum)));
    }
}

}  // namespace

std::vector<Record> read_afresh(const Workspace& workspace, const ServiceRequest& request, const std::vector<Cv>& cvs) {
    EventLoop loop(1);
    Services services(request, workspace);
    services.require_keys();
    require_budget_if_dear(services, cvs);
    Store store(workspace);
    Reference reference(workspace.reference_file());
    ReferenceNames names(reference, services.model().has_value());
    Round round{workspace, cvs, store, services, services.context(names), std::vector<Record>(cvs.size())};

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
    if (failure) {
        std::rethrow_exception(failure);
    }
    return std::move(round.records);
}

}  // namespace rolecall
