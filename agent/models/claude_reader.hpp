// Claude as the reader of one CV.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "agent/models/transport.hpp"
#include "base/budget.hpp"

namespace rolecall::claude {

/// The CV that a conversation is about.
struct Subject {
    std::string record_id;
    Workload workload{};
    Nanodollars other_costs = 0;  ///< What its tools may spend.
    std::vector<int> pages_to_show{};
    std::function<Task<std::optional<std::string>>(int page, int pixels)> page_image{};
    Nanodollars headroom = 0;  ///< What a third reading must be able to hold.
};

class ClaudeReader final : public Reader {
public:
    ClaudeReader(const RequestSettings& settings, Subject subject, Transport& transport, Budget& budget, Trace& trace);
    ClaudeReader(const ClaudeReader&) = delete;
    ClaudeReader& operator=(const ClaudeReader&) = delete;
    ~ClaudeReader() override;

    Task<Reply> next(Observation observation) override;

private:
    Task<> open_account();
    Task<std::vector<PageImage>> render_pages();
    Task<Answer> ask();

    const Model* model_;
    Delivery delivery_;
    Subject subject_;
    Transport* transport_;
    Budget* budget_;
    Trace* trace_;
    Conversation conversation_;
    std::string schemas_;  ///< Names this model with these tools.
    std::vector<int> pages_seen_;
    bool has_account_ = false;
    std::string parse_call_;  ///< The id of the last reply's parse_document call.
};

}  // namespace rolecall::claude
