#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "pipeline/health.hpp"

namespace rolecall::cli {
namespace {

Ink ink_of(Health health) {
    if (health == Health::problem) {
        return Ink::red;
    }
    return health == Health::ok ? Ink::green : Ink::yellow;
}

ExitStatus run_doctor(const Arguments& arguments) {
    const Terminal out(stdout);
    auto status = ExitStatus::done;
    for (const auto& [health, text] : diagnose(arguments.workspace_path())) {
        print(fmt::format("{}  {}\n", out.inked(ink_of(health), fitted(name_of(health), 8)), one_line(text)));
        status = health == Health::problem ? ExitStatus::bad_usage : status;
    }
    return status;
}

const Listed doctor_command({
    .name = "doctor",
    .summary = "Say what is missing: OCR languages, LibreOffice, keys. Sends nothing",
    .examples = {"rolecall doctor"},
    .run = run_doctor,
});

}  // namespace
}  // namespace rolecall::cli
