#include "agent/models/transport.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"

namespace rolecall::claude {

void Transport::trace_request(const Job& job, const http::Url& url, std::string_view body) {
    job.trace.add("request", {{"host", http::host_of(url)},
                              {"path", url.target},
                              {"model", job.model.id},
                              {"bytes", body.size()},
                              {"sha256", sha256_hex(body)},
                              {"body", job.request.news}});
}

Answer Transport::refused(const Job& job, const Verdict& verdict, Api& api) {
    if (verdict.action == Action::stop) {
        throw api.stop_run(verdict.reason);
    }
    if (job.request.is_opening && verdict.action == Action::reject &&
        !(job.request.is_strict && verdict.may_blame_schema)) {
        throw api.stop_run(fmt::format("{} took not even the opening request, which holds nothing of a CV: {}",
                                       job.model.id, verdict.reason));
    }
    return {.verdict = verdict};
}

}  // namespace rolecall::claude
