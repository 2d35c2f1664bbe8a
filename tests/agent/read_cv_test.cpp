#include "pipeline/read_cv.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>

#include "agent/scripted_reader.hpp"
#include "support/catch.hpp"
#include "support/typed_document.hpp"

using namespace rolecall;

namespace {

/// A model and a provider that are paid, and reference data that breaks down after that.
struct BreakingWorld final : Router, ProfileSource, Names {
    Routing assign(const RoutingFacts& /*facts*/, Trace& /*trace*/) override {
        std::vector<Reply> replies(2, Reply{.usage = {.cost = 100}});
        replies[0].calls.push_back({"a", "fetch_enrichment", json::object{{"profile_url", "linkedin.com/in/ann"}}});
        replies[1].calls.push_back({"b", "lookup_title", json::object{{"titles", json::array{"Cook"}}}});
        return {Assignment{std::make_unique<ScriptedReader>(std::move(replies)), "haiku", ""}};
    }
    std::optional<Assignment> assign_third(const RoutingFacts& /*facts*/, const DisputeFacts& /*dispute*/,
                                           Trace& /*trace*/) override {
        return std::nullopt;
    }
    Task<ProfileReply> fetch(std::string /*address*/, std::string /*record_id*/) override {
        co_return ProfileReply{.cost = 5};
    }
    Lookup lookup(ReferenceKind /*kind*/, std::string_view /*query*/) override { throw std::runtime_error("torn"); }
    std::vector<NamedSkill> skills_in(std::string_view /*text*/) override { return {}; }
    std::string version() override { return "1"; }
};

}  // namespace

TEST_CASE("what was paid for stays in the record of a run that meets a fault of its own") {
    BreakingWorld world;
    const Cv cv{"id", "cv.txt", {2026, 12, 31}, test::typed_document("Ann Lee\nlinkedin.com/in/ann")};
    const ReadingContext context{built_in_prompts(), world, &world, &world};
    Trace trace;
    Record record;
    boost::asio::io_context io;
    co_spawn(io, read_cv(cv, context, trace),
             [&](const std::exception_ptr& /*error*/, Record read) { record = std::move(read); });
    io.run();
    CHECK(record.flags.at(0).code == FlagCode::internal_error);
    CHECK(record.run.reader == "haiku");
    CHECK(record.run.cost == 205);
}
