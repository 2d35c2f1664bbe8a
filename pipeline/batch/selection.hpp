// Parts of the inputs. Both go by a hash of each file's name, so that a file's lot does not depend on the others.
#pragma once

#include <string_view>
#include <vector>

#include "pipeline/batch/inputs.hpp"

namespace rolecall {

struct Shard {
    unsigned number = 1;  ///< From 1.
    unsigned count = 1;
};

/// "3/8". Throws Error for anything else.
Shard parse_shard(std::string_view typed);

/// One candidate's CVs share a shard, so that the newest can supersede the others.
void keep_shard(std::vector<Input>& inputs, Shard shard);

/// A larger sample holds every smaller one, so no pilot is paid for twice.
void keep_sample(std::vector<Input>& inputs, std::size_t size);

}  // namespace rolecall
