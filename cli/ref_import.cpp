#include <fmt/core.h>

#include <cstdio>

#include "cli/ref.hpp"
#include "cli/terminal.hpp"
#include "refdata/import.hpp"

namespace rolecall::cli {
namespace {

void show_progress(std::int64_t rows) {
    constexpr std::int64_t rows_per_logged_line = 250'000;
    if (const Terminal terminal(stderr); terminal.can_redraw()) {
        terminal.write(fmt::format("{} rows read\r", rows));
    } else if (rows % rows_per_logged_line == 0) {
        tell(fmt::format("{} rows read\n", rows));
    }
}

ExitStatus run_ref_import(const Arguments& arguments) {
    const auto files = arguments.list("FILE");
    const ImportRequest request{.kind = chosen_kind(arguments),
                                .files = {files.begin(), files.end()},
                                .replace = arguments.has("--replace"),
                                .map = arguments.list("--map"),
                                .on_progress = show_progress};
    const auto report = import_lists(arguments.workspace().reference_file(), request);
    print(fmt::format("Imported {}: {} added, {} updated, {} unchanged.\n", name_of(request.kind), report.added,
                      report.updated, report.unchanged));
    if (report.dropped > 0) {
        print(fmt::format("Dropped {} {} entries.\n", report.dropped, request.replace ? "earlier" : "starter"));
    }
    if (report.outranked > 0) {
        print(fmt::format("Left out {} whose id belongs to a list of higher rank, such as your own.\n",
                          report.outranked));
    }
    for (const auto& sentence : report.unused) {
        print(sentence + '\n');
    }
    Reference reference(arguments.workspace().reference_file());
    print(idle_aliases_text(reference, request.kind));
    return ExitStatus::done;
}

const Listed ref_import_command({
    .name = "ref import",
    .summary = "Add or update reference data, in place of the starter data of its kind",
    .options = {kind_option(),
                {.name = "FILE",
                 .help =
                     "Your own CSV, TSV or .xlsx (id, name, aliases, ...), or a file of ROR, GLEIF, Companies House, "
                     "the SEC, ESCO or O*NET",
                 .required = true,
                 .many = true},
                {"--replace",
                 "First drop every entry of this kind; an alias or a chosen link counts again only for the same entry"},
                {.name = "--map",
                 .help = "The column that holds a field: id, name, aliases, domain, country, parent, status or code",
                 .value = "FIELD=COLUMN",
                 .many = true}},
    .examples = {"rolecall ref import organisations companies.csv",
                 "rolecall ref import organisations crm.csv --map id='Account No' --map name='Account Name'",
                 "rolecall ref import titles --replace esco/occupations_*.csv"},
    .run = run_ref_import,
});

}  // namespace
}  // namespace rolecall::cli
