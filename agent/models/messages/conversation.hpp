// One conversation as the Messages API sees it. It only grows, because each thinking block is signed over all that
// came before it. No I/O.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include "agent/models/messages/model.hpp"
#include "agent/reader.hpp"
#include "prompts/prompts.hpp"

namespace rolecall::claude {

/// What is fixed for a whole conversation.
struct RequestSettings {
    const Model& model;
    const std::string& system;
    const std::string& opening;
    std::span<const ToolDefinition> tools;
    std::string effort{};  ///< Sent only to a model that lists it.
    Delivery delivery = Delivery::direct;
    bool is_brief = false;  ///< It is answered in the turn after the text is shown, and at little length.
};

struct PageImage {
    int page = 0;
    std::string jpeg;
};

struct Request {
    std::string body;
    /// For the trace: the body less the messages and settings of the request before it, with each image as its hash.
    json::object news;
    Cost most;  ///< The most that it can cost.
    /// How long its reply may rightly take. Zero for the opening request, which is answered in a few words.
    std::chrono::milliseconds time_allowed;
    int number = 1;   ///< Within its conversation.
    bool is_opening;  ///< It holds nothing of the CV.
    bool is_strict = false;
};

class Conversation {
public:
    /// A longer CV is given room for a longer reply.
    Conversation(const RequestSettings& settings, std::size_t cv_bytes);

    /// The images go with the result of the call `images_for`.
    void add(const Observation& observation, std::span<const PageImage> images = {}, std::string_view images_for = {});

    /// Takes back the images of a message that the service would not accept. False where it has none.
    bool withdraw_images();

    /// Stops asking for strict tools. False if it did not, or if a reply has been signed over them.
    bool relax_schemas();

    Request next_request();

    /// Without its cost.
    Reply take_reply(const json::value& message);

    /// The most that a request can cost once this much more has been added.
    Cost most_after(std::size_t bytes, int images) const;

private:
    bool is_strict() const;

    const Model* model_;
    Delivery delivery_;
    json::object settings_;
    json::array messages_;
    int max_tokens_;
    int requests_ = 0;
    bool are_settings_traced_ = false;
    std::size_t traced_ = 0;          ///< Messages that an earlier request's `news` holds.
    std::int64_t hidden_tokens_ = 0;  ///< Thinking goes back as a signature, and is billed at its full length.
};

}  // namespace rolecall::claude
