#include "agent/models/courier.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"

namespace rolecall::claude {

void Courier::trace_request(const Errand& errand, const http::Url& url) {
    errand.trace.add("request", {{"host", http::host_of(url)},
                                 {"path", url.target},
                                 {"model", errand.model.id},
                                 {"bytes", errand.request.body.size()},
                                 {"sha256", sha256_hex(errand.request.body)},
                                 {"body", errand.request.news}});
}

Answer Courier::refused(const Errand& errand, const Verdict& verdict, Api& api) {
    if (verdict.decision == Decision::stop) {
        throw api.stop_run(verdict.reason);
    }
    if (errand.request.is_opening && verdict.decision == Decision::reject &&
        !(errand.request.is_strict && verdict.may_blame_schema)) {
        throw api.stop_run(fmt::format("{} took not even the opening request, which holds nothing of a CV: {}",
                                       errand.model.id, verdict.reason));
    }
    return {.refusal = verdict};
}

}  // namespace rolecall::claude
