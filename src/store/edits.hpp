// What a review does to a record.
#pragma once

#include <string>
#include <vector>

#include "store/stored_record.hpp"

namespace rolecall {

/// Values are JSON.
struct Edit {
    std::string field;
    std::string earlier;
    std::string later;

    bool operator==(const Edit&) const = default;
};

/// What a person changed of the person, roles, education and skills. A role that only moved is no edit.
std::vector<Edit> edits_between(const Record& earlier, const Record& later);

/// Makes the flags, and so the status, agree with a decision.
void apply_decision(Record& record, Decision decision);

}  // namespace rolecall
