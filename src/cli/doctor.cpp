#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "pipeline/health.hpp"

namespace rolecall::cli {
namespace {

std::string mark_of(Health health, const Terminal& out) {
    if (health == Health::broken) {
        return out.inked(Ink::red, "mend    ");
    }
    return health == Health::fine ? out.inked(Ink::green, "ok      ") : out.inked(Ink::yellow, "optional");
}

int doctor(const Arguments& arguments) {
    const Terminal out(stdout);
    int status = 0;
    for (const auto& [health, text] : diagnose(arguments.workspace_path())) {
        out.write(fmt::format("{}  {}\n", mark_of(health, out), one_line(text)));
        status = health == Health::broken ? 2 : status;
    }
    return status;
}

const Listed doctor_command({
    .name = "doctor",
    .summary = "Say what is missing: parsers, OCR languages, LibreOffice, keys. Sends nothing",
    .examples = {"rolecall doctor"},
    .run = doctor,
});

}  // namespace
}  // namespace rolecall::cli
