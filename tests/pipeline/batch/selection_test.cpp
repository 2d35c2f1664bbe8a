#include "pipeline/batch/selection.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "support/catch.hpp"

namespace rolecall {
namespace {

std::vector<Input> inputs_named(const std::set<std::string>& names) {
    std::vector<Input> inputs;
    inputs.reserve(names.size());
    for (const auto& name : names) {
        inputs.push_back({.name = name});
    }
    return inputs;
}

}  // namespace

TEST_CASE("shards share out every input once, and keep a candidate's CVs together") {
    REQUIRE(rc::check([](const std::set<std::string>& names) {
        auto inputs = inputs_named(names);
        inputs.push_back({.name = "old", .receipts = {{"C-1"}}});
        inputs.push_back({.name = "new", .receipts = {{"C-1"}}});
        const auto count = *rc::gen::inRange(1U, 6U);
        std::vector<Input> joined;
        for (unsigned number = 1; number <= count; ++number) {
            auto shard = inputs;
            keep_shard(shard, {number, count});
            RC_ASSERT(std::ranges::count(shard, Receipts{{"C-1"}}, &Input::receipts) != 1);
            joined.insert(joined.end(), shard.begin(), shard.end());
        }
        RC_ASSERT(std::ranges::is_permutation(joined, inputs, {}, &Input::name, &Input::name));
    }));
}

TEST_CASE("a sample keeps the order, and is part of every larger one") {
    REQUIRE(rc::check([](const std::set<std::string>& names) {
        const auto size = *rc::gen::inRange<std::size_t>(1, 10);
        auto small = inputs_named(names);
        auto large = small;
        keep_sample(small, size);
        keep_sample(large, size + 3);
        RC_ASSERT(small.size() == std::min(size, names.size()));
        RC_ASSERT(std::ranges::includes(large, small, {}, &Input::name, &Input::name));
    }));
}

TEST_CASE("a shard is K of N, from 1") {
    CHECK(parse_shard("3/8").number == 3);
    for (const auto* typed : {"0/4", "5/4", "1/0", "2", "1/2/3", "-1/4", "1/99999999999"}) {
        CHECK_THROWS_AS(parse_shard(typed), Error);
    }
}

}  // namespace rolecall
