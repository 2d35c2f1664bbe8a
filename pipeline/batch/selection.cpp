#include "pipeline/batch/selection.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"

namespace rolecall {
namespace {

std::uint64_t lot_of(std::string_view name) {
    return std::stoull(sha256_hex(name).substr(0, 16), nullptr, 16);
}

}  // namespace

Shard parse_shard(std::string_view typed) {
    Shard shard;
    if (!RE2::FullMatch(std::string(typed), R"((\d+)/(\d+))", &shard.number, &shard.count) || shard.number < 1 ||
        shard.number > shard.count) {
        throw Error(fmt::format(R"(--shard takes K/N with K from 1 to N, such as 1/4, not "{}".)", typed));
    }
    return shard;
}

void keep_shard(std::vector<Input>& inputs, Shard shard) {
    std::erase_if(inputs, [&](const Input& input) {
        const auto ids = external_ids_of(input.receipts);
        return lot_of(ids.empty() ? input.name : ids.front()) % shard.count != shard.number - 1;
    });
}

void keep_sample(std::vector<Input>& inputs, std::size_t size) {
    std::vector<std::pair<std::uint64_t, std::size_t>> drawn;
    drawn.reserve(inputs.size());
    for (const auto& input : inputs) {
        drawn.emplace_back(lot_of(input.name), drawn.size());
    }
    std::ranges::sort(drawn);
    drawn.resize(std::min(size, drawn.size()));
    std::ranges::sort(drawn, {}, [](const auto& draw) { return draw.second; });

    std::vector<Input> sample;
    sample.reserve(drawn.size());
    for (const auto& draw : drawn) {
        sample.push_back(std::move(inputs[draw.second]));
    }
    inputs = std::move(sample);
}

}  // namespace rolecall
