#include "pipeline/batch/resume.hpp"

#include <rapidcheck.h>

#include "support/catch.hpp"

namespace rolecall {
namespace {

constexpr PartialDate day{2026, 1, 31};
const Provenance offline{.program = "1"};
const Provenance claude{.model = "claude", .program = "1"};
const Provenance enriched{.enrichment = "pdl", .program = "1"};
const Provenance both{.model = "claude", .enrichment = "pdl", .program = "1"};
const Provenance upgraded{.program = "2"};

StoredRecord read_with(const Provenance& provenance, Status status = Status::accepted) {
    const bool is_free = provenance.model.empty() && provenance.enrichment.empty();
    return {.record = {.source = {.route = "pdf-text"},
                       .status = status,
                       .experience = {.as_of = day},
                       .run = {.reader = provenance.model.empty() ? "built-in" : "haiku", .cost = is_free ? 0 : 5}},
            .provenance = provenance};
}

StoredRecord failed_with(ParseFault fault) {
    auto stored = read_with(offline, Status::failed);
    stored.record.flags = {{.code = flag_code_named(name_of(fault)).value(), .severity = Severity::failure}};
    return stored;
}

Ask any_ask() {
    const auto provenance = *rc::gen::element(offline, claude, enriched, both, upgraded,
                                              Provenance{.model = "sonnet", .ocr_language = "pol", .program = "2"});
    return {provenance, *rc::gen::element<std::string>("", "new"), false,
            *rc::gen::element<std::optional<Status>>(std::nullopt, Status::needs_review, Status::accepted)};
}

}  // namespace

TEST_CASE("a free record is read again only for more, an upgrade or another date") {
    const auto earlier = read_with(offline);
    CHECK(next_step(std::nullopt, {offline}, day) == Step::read);
    CHECK(next_step(earlier, {offline}, day) == Step::keep);
    CHECK(next_step(earlier, {offline}, {2027, 1, 1}) == Step::read);
    CHECK(next_step(earlier, {.provenance = offline, .force = true}, day) == Step::read);
    for (const auto& provenance : {claude, enriched, upgraded}) {
        CHECK(next_step(earlier, {provenance}, day) == Step::read);
    }
}

TEST_CASE("a CV that could not be sent is offered to the model again") {
    auto earlier = read_with(offline, Status::needs_review);
    earlier.provenance = claude;
    CHECK(next_step(earlier, {claude}, day) == Step::read);
    CHECK(next_step(earlier, {offline}, day) == Step::keep);
}

TEST_CASE("a request that the service rejected is sent again if it cost nothing, or under --redo") {
    auto earlier = read_with(claude, Status::needs_review);
    earlier.record.flags = {{.code = FlagCode::request_rejected}};
    CHECK(next_step(earlier, {claude}, day) == Step::keep);
    CHECK(next_step(earlier, {.provenance = claude, .redo = Status::needs_review}, day) == Step::read);
    earlier.record.run.cost = 0;
    CHECK(next_step(earlier, {claude}, day) == Step::read);
}

TEST_CASE("another OCR language matters only to a scan") {
    const Ask polish{{.ocr_language = "pol", .program = "1"}};
    auto earlier = read_with(offline);
    CHECK(next_step(earlier, polish, day) == Step::keep);
    earlier.record.source.route = "pdf-ocr";
    CHECK(next_step(earlier, polish, day) == Step::read);
    earlier.provenance = polish.provenance;
    CHECK(next_step(earlier, {offline}, day) == Step::keep);

    CHECK(is_reusable({Document{.pages = {{.ocr = false}}}, "1", ""}, "1", "pol"));
    CHECK_FALSE(is_reusable({Document{.pages = {{.ocr = true}}}, "1", ""}, "1", "pol"));
    CHECK_FALSE(is_reusable({Document{}, "1", ""}, "2", ""));
}

TEST_CASE("a paid record is kept, and called stale only where this run might read it otherwise") {
    CHECK(next_step(read_with(claude), {claude}, day) == Step::keep);
    CHECK(next_step(read_with(claude), {offline}, day) == Step::keep);
    CHECK(next_step(read_with(claude), {upgraded}, day) == Step::keep_stale);
    CHECK(next_step(read_with(claude), {claude, "new prompts"}, day) == Step::keep_stale);
    CHECK(next_step(read_with(enriched), {upgraded}, day) == Step::keep_stale);
    CHECK_FALSE(replaces(read_with(claude), read_with(offline).record, {offline}));
    CHECK(next_step(read_with(enriched), {both}, day) == Step::read);
    CHECK(next_step(read_with(claude), {.provenance = claude, .force = true}, day) == Step::read);
}

TEST_CASE("nothing but --force has a model read a CV twice, and nothing at all overrules a reviewer") {
    REQUIRE(rc::check([] {
        auto ask = any_ask();
        auto earlier =
            read_with(*rc::gen::element(claude, both), *rc::gen::element(Status::accepted, Status::needs_review));
        earlier.record.run.cost = *rc::gen::element<Cost>(0, 5, std::nullopt);
        const auto step = next_step(earlier, ask, {*rc::gen::inRange(2025, 2028), 1, 31});
        RC_ASSERT(step == Step::keep || step == Step::keep_stale);

        earlier = read_with(offline);
        earlier.corrected = true;
        ask.force = *rc::gen::arbitrary<bool>();
        RC_ASSERT(next_step(earlier, ask, day) == Step::keep);
    }));
}

TEST_CASE("--redo takes only records of its status, and reads a new CV for nothing first") {
    const Ask redo{.provenance = claude, .redo = Status::needs_review};
    CHECK(next_step(read_with(offline), redo, day) == Step::keep);
    CHECK(next_step(read_with(offline, Status::needs_review), redo, day) == Step::read);
    CHECK(next_step(std::nullopt, redo, day) == Step::triage);
}

TEST_CASE("only a failure that may pass is retried, and it destroys no reading") {
    const auto timeout = failed_with(ParseFault::parser_timeout);
    const auto locked = failed_with(ParseFault::password_needed);
    CHECK(next_step(timeout, {offline}, day) == Step::read);
    CHECK(next_step(locked, {offline}, day) == Step::keep);
    CHECK_FALSE(replaces(read_with(offline), timeout.record, {.force = true}));
    CHECK_FALSE(replaces(read_with(enriched), locked.record, {both}));
    CHECK(replaces(read_with(offline), locked.record, {}));
    CHECK_FALSE(failed_alike(timeout.record, locked.record));
}

}  // namespace rolecall
