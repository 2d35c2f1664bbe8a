#include "prompts/prompts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace rolecall {

EmbeddedFiles prompt_files();

namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

Files built_in_files() {
    Files files;
    for (const auto& file : prompt_files()) {
        files.emplace(file.name, file.bytes);
    }
    return files;
}

ToolDefinition tool_from(const fs::path& name, std::string_view text) {
    const json::value tool = parse_json(text).value_or(nullptr);
    if (string_at(tool, "/description").empty() || !json_at(tool, "/input_schema").is_object()) {
        throw Error(
            fmt::format(R"({} must be valid JSON: an object with "description" and "input_schema".)", name.string()));
    }
    return {name.stem(), string_at(tool, "/description"), json_at(tool, "/input_schema")};
}

Prompts prompts_from(const Files& files) {
    const auto text_of = [&](const std::string& name) {
        if (trim(files.at(name)).empty()) {
            throw Error(name + " may not be empty.");
        }
        return boost::replace_all_copy(std::string(trim(files.at(name))), "{{rules}}", trim(files.at("rules.md")));
    };
    Prompts prompts{text_of("system.md"), text_of("third_reading.md"), text_of("opening.md")};
    // Of what a model is sent, so that the layout of a file makes no new version.
    json::array everything{prompts.system, prompts.third_reading, prompts.opening};
    for (const auto& [name, text] : files) {
        if (name.starts_with("tools/")) {
            const ToolDefinition tool = tool_from(name, text);
            everything.push_back({tool.name, tool.description, tool.input_schema});
            prompts.tools.emplace(tool.name, tool);
        }
    }
    prompts.version = sha256_hex(json_text(everything)).substr(0, 12);
    return prompts;
}

/// "System.md", "system.md.txt" or a tool outside tools/ would be passed over in silence.
void refuse_misnamed(const fs::path& folder, const fs::path& name) {
    const auto stem_of = [](const fs::path& file) {
        return folded_words(split(file.filename().native(), '.').front());
    };
    for (const auto& place : {folder, folder / "tools"}) {
        std::error_code no_such_folder;
        for (const auto& entry : fs::directory_iterator(place, no_such_folder)) {
            if (stem_of(entry.path()) == stem_of(name)) {
                throw Error(
                    fmt::format("{} would not be read. Name it {}.", entry.path().string(), (folder / name).string()));
            }
        }
    }
}

}  // namespace

const Prompts& built_in_prompts() {
    static const Prompts prompts = prompts_from(built_in_files());
    return prompts;
}

Prompts load_prompts(const fs::path& folder) {
    Files files = built_in_files();
    bool found = false;
    for (auto& [name, text] : files) {
        if (fs::exists(folder / name)) {
            text = decode_text(read_file(folder / name));
            boost::replace_all(text, "\r\n", "\n");
            std::ranges::replace(text, '\r', '\n');
            found = true;
        } else {
            refuse_misnamed(folder, name);
        }
    }
    if (!found) {
        throw Error(fmt::format("{} holds no system.md, rules.md or other prompt. Start from a copy of prompts/.",
                                folder.string()));
    }
    return prompts_from(files);
}

}  // namespace rolecall
