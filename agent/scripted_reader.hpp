// A reader whose replies are settled before it starts: the built-in reader's, or those of a trace being replayed.
#pragma once

#include <string_view>
#include <vector>

#include "agent/reader.hpp"
#include "record/submission.hpp"

namespace rolecall {

inline constexpr std::string_view built_in_reader = "built-in";

class ScriptedReader final : public Reader {
public:
    explicit ScriptedReader(std::vector<Reply> replies) : replies_(std::move(replies)) {}

    Task<Reply> next(Observation observation) override;

private:
    std::vector<Reply> replies_;
    std::size_t turn_ = 0;
};

/// The three turns in which a model would hand in this reading, so that it meets the same tools, checks and trace.
std::vector<Reply> turns_to_submit(const Submission& submission, bool with_enrichment);

}  // namespace rolecall
