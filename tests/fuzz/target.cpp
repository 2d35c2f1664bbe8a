#include "fuzz/target.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "base/environment.hpp"
#include "documents/parse_error.hpp"
#include "support/temporary_folder.hpp"

namespace rolecall::fuzz {

Target::Target(Parse parse, std::source_location where) : parse_(parse) {
    all().emplace(std::filesystem::path(where.file_name()).stem(), this);
}

std::map<std::string, const Target*>& Target::all() {
    static std::map<std::string, const Target*> targets;
    return targets;
}

bool Target::accepts(std::string_view bytes) const {
    try {
        parse_(bytes);
        return true;
    } catch (const Error&) {
        return false;
    } catch (const ParseError&) {
        return false;
    }
}

void require(bool holds, std::source_location where) {
    if (!holds) {
        fmt::print(stderr, "{}:{}: the invariant does not hold\n", where.file_name(), where.line());
        std::abort();
    }
}

void require_sound(const json::value& value, std::source_location where) {
    require(parse_json(json_text(value)).has_value(), where);
}

json::value json_in(std::string_view bytes) {
    auto value = parse_json(bytes);
    if (!value) {
        throw Error("not JSON");
    }
    return std::move(*value);
}

const std::filesystem::path& scratch() {
    static const test::TemporaryFolder folder;
    return folder.path();
}

std::filesystem::path as_file(std::string_view bytes) {
    auto file = scratch() / "input";
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

}  // namespace rolecall::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace rolecall;
    static const auto* target = fuzz::Target::all().at(std::string(environment_variable("ROLECALL_FUZZ_TARGET")));
    target->accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}

/// Leaks of libraries in a worker, which ends with its file: poppler's font configuration, and the entries that libgsf
/// reads from a damaged directory.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT(bugprone-reserved-identifier)
    return "leak:libfontconfig\nleak:libglib-2.0";
}
