#include "agent/models/messages/conversation.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include "agent/models/messages/message.hpp"
#include "support/catch.hpp"

using namespace rolecall;
using namespace rolecall::claude;

namespace {

const Model haiku{.id = "haiku",
                  .prices = Prices{100'000, 500'000, 10'000},
                  .long_prompt_tokens = 100'000,
                  .long_prompt_prices = Prices{500'000, 2'500'000, 50'000},
                  .max_tokens = 128'000};
const Prompts prompts{.system = "Read.", .opening = "Begin."};

constexpr std::string_view thought = R"({"type":"thinking","thinking":"Hm.","signature":"s"})";
constexpr std::string_view parse =
    R"({"type":"tool_use","id":"a","name":"parse_document","input":{},"caller":{"type":"direct"}})";

json::value message(std::string_view reason, std::string_view blocks) {
    return parse_json(fmt::format(R"({{"stop_reason":"{}","content":[{}]}})", reason, blocks)).value();
}

Cost cost_with(std::string_view usage, Delivery delivery = Delivery::direct) {
    return cost_of_message(haiku, parse_json(fmt::format(R"({{"usage":{{{}}}}})", usage)).value(), delivery);
}

json::value next_body(Conversation& conversation) {
    return parse_json(conversation.next_request().body).value();
}

}  // namespace

TEST_CASE("cost follows usage to the nanodollar") {
    const std::string usual = R"("input_tokens":1000,"output_tokens":200,"cache_read_input_tokens":3000,)";
    CHECK(cost_with(usual + R"("cache_creation_input_tokens":null)") == 100'000 + 100'000 + 30'000);
    CHECK(cost_with(usual + R"("cache_creation_input_tokens":400)") == 230'000 + 50'000);
    CHECK(
        cost_with(usual + R"("cache_creation_input_tokens":400,"cache_creation":{"ephemeral_1h_input_tokens":100})") ==
        230'000 + 37'500 + 20'000);
    CHECK(cost_with(usual + R"("cache_creation_input_tokens":400)", Delivery::batch) == (230'000 + 80'000) / 2);
    CHECK(cost_with(usual + R"("inference_geo":"us")") == 253'000);
    CHECK(cost_with(R"("input_tokens":1,"output_tokens":1,"cache_read_input_tokens":100000)") ==
          500 + 2500 + 5'000'000);
    CHECK(cost_with(R"("input_tokens":-5,"output_tokens":2)") == 1000);
}

TEST_CASE("a refusal before any output is free, but for some categories") {
    const auto cost_of_refusal = [](std::string_view category, int output) {
        constexpr auto form =
            R"({{"stop_reason":"refusal","stop_details":{{"category":{}}},"usage":{{"input_tokens":10,"output_tokens":{}}}}})";
        return cost_of_message(haiku, parse_json(fmt::format(form, category, output)).value(), Delivery::direct);
    };
    CHECK(cost_of_refusal("null", 0) == 0);
    CHECK(cost_of_refusal(R"("cyber")", 0) == 0);
    CHECK(cost_of_refusal(R"("cyber")", 2) == 2000);
    CHECK(cost_of_refusal(R"("bio")", 0) == 1000);
}

TEST_CASE("a reply has room for twice what is expected, and more in a batch at the highest efforts") {
    Model model = haiku;
    model.efforts = {"max"};
    const auto room = [&](const std::string& effort, Delivery delivery, std::size_t cv_bytes) {
        Conversation conversation({model, prompts.system, prompts.opening, {}, effort, delivery}, cv_bytes);
        return integer_at(next_body(conversation), "/max_tokens");
    };
    CHECK(room("", Delivery::direct, 4096) == 12'288);
    CHECK(room("", Delivery::batch, 40'960) == 49'152);
    CHECK(room("max", Delivery::direct, 0) == 21'333);
    CHECK(room("max", Delivery::batch, 0) == 65'536);
}

TEST_CASE("a cost that is not known is not zero") {
    CHECK_FALSE(cost_with(""));
    CHECK_FALSE(cost_of(Model{.id = "new"}, {}, Delivery::direct));
}

TEST_CASE("every stop reason has a decision, and only a whole reply's calls are run") {
    const auto [reason, stop] =
        GENERATE(table<std::string, Stop>({{"tool_use", Stop::complete},
                                           {"end_turn", Stop::complete},
                                           {"stop_sequence", Stop::complete},
                                           {"pause_turn", Stop::complete},
                                           {"max_tokens", Stop::unusable},
                                           {"schema_enforcement_failed", Stop::unusable},
                                           {"server_timeout", Stop::unusable},
                                           {"refusal", Stop::refused},
                                           {"model_context_window_exceeded", Stop::context_full}}));
    const ParsedMessage parsed = read_message(message(reason, parse));
    CHECK(parsed.reply.stop == stop);
    CHECK(parsed.reply.calls.size() == (stop == Stop::complete ? 1U : 0U));
    CHECK(parsed.echo.size() == parsed.reply.calls.size());
}

TEST_CASE("a reply goes back untouched, but for what the API would refuse") {
    Conversation conversation({haiku, prompts.system, prompts.opening, {}}, 0);
    conversation.take_reply(message("tool_use", fmt::format(R"({},{{"type":"text","text":""}},{})", thought, parse)));
    conversation.add({.results = {{"a", "1| CV"}}});
    CHECK(json_text(json_at(next_body(conversation), "/messages/1/content")) == fmt::format("[{},{}]", thought, parse));

    CHECK(read_message(message("end_turn", thought)).echo.empty());
    CHECK(read_message(message("tool_use", fmt::format("{0},{0}", parse))).reply.stop == Stop::unusable);
}

TEST_CASE("a reply that was cut off is asked for again with more room, up to what needs no streaming") {
    Conversation conversation({haiku, prompts.system, prompts.opening, {}}, 0);
    for (const int room : {8192, 16384}) {
        CHECK(integer_at(next_body(conversation), "/max_tokens") == room);
        CHECK(conversation.take_reply(message("max_tokens", parse)).stop == Stop::unusable);
        conversation.add({});
    }
    CHECK(integer_at(next_body(conversation), "/max_tokens") == 21'333);
    CHECK(conversation.take_reply(message("max_tokens", parse)).stop == Stop::context_full);
}

TEST_CASE("whatever the model answers, history only grows, ends with the user, and is whole in the trace") {
    const bool holds = rc::check([] {
        Conversation conversation({haiku, prompts.system, prompts.opening, {}}, 0);
        json::array before;
        json::array traced;
        for (int turn = 0; turn < 6; ++turn) {
            const Request request = conversation.next_request();
            const json::array sent = array_at(parse_json(request.body).value(), "/messages");
            RC_ASSERT(std::equal(before.begin(), before.end(), sent.begin()));
            RC_ASSERT(string_at(sent.back(), "/role") == "user");
            const json::array& news = request.news.at("messages").as_array();
            traced.insert(traced.end(), news.begin(), news.end());
            RC_ASSERT(json_text(traced) == json_text(sent));
            before = sent;

            const auto reason = *rc::gen::element<std::string>("tool_use", "end_turn", "pause_turn", "max_tokens");
            const auto blocks = *rc::gen::element<std::string>("", std::string(thought), std::string(parse),
                                                               R"({"type":"text","text":"Well."})");
            Observation observation;
            for (const auto& call : conversation.take_reply(message(reason, blocks)).calls) {
                observation.results.push_back({call.id, "Done."});
            }
            conversation.add(observation);
        }
    });
    CHECK(holds);
}
