// How a request reaches the model and is paid for: at once, or in a Message Batch.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "agent/models/api.hpp"
#include "agent/models/messages/conversation.hpp"
#include "traces/trace.hpp"

namespace rolecall::claude {

struct Job {
    const Model& model;
    const std::string& record_id;
    const Request& request;
    Trace& trace;
};

struct Answer {
    std::optional<json::value> message{};
    Cost cost = 0;
    Verdict verdict{};  ///< Why there is no message.
};

class Transport {
public:
    virtual ~Transport() = default;

    /// Adds `request`, `response` and `retry` to the trace. Throws RunStopped.
    virtual Task<Answer> send(const Job& job) = 0;

    /// Conversations under way; their readers keep the count.
    int conversations = 0;
    /// The strict schemas that the service has refused in this run, which later conversations do not try again.
    std::set<std::string> refused_schemas;

protected:
    static void trace_request(const Job& job, const http::Url& url, std::string_view body);

    /// Stops the run instead where the service, or a request that every CV would send, is at fault.
    static Answer refused(const Job& job, const Verdict& verdict, Api& api);
};

}  // namespace rolecall::claude
