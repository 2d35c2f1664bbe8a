// Runs every target on its seeds, where there is no libFuzzer.
#include <fmt/core.h>

#include <set>

#include "base/files.hpp"
#include "fuzz/target.hpp"

int main() {
    namespace fs = std::filesystem;
    using rolecall::fuzz::Target;
    int status = 0;
    for (const auto& [name, target] : Target::all()) {
        std::error_code missing;
        const fs::directory_iterator folder(fs::path(ROLECALL_SOURCE) / "tests/fuzz/seeds" / name, missing);
        bool has_accepted = false;
        for (const auto& seed : std::set<fs::path>(begin(folder), end(folder))) {
            fmt::print(stderr, "{}/{}\n", name, seed.filename().string());
            has_accepted = target->accepts(rolecall::read_file(seed)) || has_accepted;
        }
        // A refused input reaches none of the invariants.
        if (!has_accepted) {
            fmt::print(stderr, "FAILED: tests/fuzz/seeds/{} needs a seed that its target accepts\n", name);
            status = 1;
        }
    }
    return status;
}
