// The words that a model is given: the files of prompts/.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "base/json.hpp"

namespace rolecall {

struct ToolDefinition {
    std::string name;
    std::string description;
    json::value input_schema;
};

struct Prompts {
    std::string system;
    std::string third_reading;  ///< The system prompt of a third reading.
    std::string opening;        ///< The first user message.
    std::map<std::string, ToolDefinition, std::less<>> tools;
    std::string version;  ///< A hash of all the above.
};

const Prompts& built_in_prompts();

/// A file in `folder` takes the place of the built-in one of that name.
Prompts load_prompts(const std::filesystem::path& folder);

}  // namespace rolecall
