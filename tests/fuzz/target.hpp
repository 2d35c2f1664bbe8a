// Each file of targets/ defines one Target, and has its seeds in the folder of that name in seeds/.
#pragma once

#include <filesystem>
#include <map>
#include <source_location>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace rolecall::fuzz {

class Target {
public:
    /// It refuses an input by throwing Error or ParseError. Any other exception is a finding.
    using Parse = void (*)(std::string_view bytes);

    explicit Target(Parse parse, std::source_location where = std::source_location::current());

    /// By the name of their file.
    static std::map<std::string, const Target*>& all();

    bool accepts(std::string_view bytes) const;

private:
    Parse parse_;
};

void require(bool holds, std::source_location where = std::source_location::current());

/// Boost.JSON writes broken UTF-8 unchecked, and cannot read it back.
void require_sound(const json::value& value, std::source_location where = std::source_location::current());

/// For a step that must not refuse what the steps before it accepted.
template <class Step>
auto without_refusal(Step step) noexcept {
    return step();
}

/// Throws Error.
json::value json_in(std::string_view bytes);

/// A temporary folder, which lasts until the program ends.
const std::filesystem::path& scratch();

/// For parsers that take a file. The next call overwrites it.
std::filesystem::path as_file(std::string_view bytes);

}  // namespace rolecall::fuzz
