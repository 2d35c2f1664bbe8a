#include <fmt/core.h>
#include <re2/re2.h>

#include <boost/algorithm/string/replace.hpp>
#include <csignal>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/extract_summary.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress_bar.hpp"
#include "cli/record_table.hpp"
#include "cli/shared_options.hpp"
#include "pipeline/batch/arrivals.hpp"
#include "pipeline/batch/estimate.hpp"
#include "pipeline/batch/manifest.hpp"
#include "pipeline/batch/selection.hpp"
#include "record/record_json.hpp"

namespace rolecall::cli {
namespace {

struct Chosen {
    Inputs inputs;
    std::vector<std::string> notices{};
};

std::vector<std::string> named_paths(const Arguments& arguments, const std::optional<Manifest>& manifest) {
    auto paths = arguments.list("PATH");
    for (const auto& path : paths) {
        std::error_code error;
        if (std::filesystem::symlink_status(path, error).type() == std::filesystem::file_type::not_found) {
            throw Error(fmt::format("there is no file or folder \"{}\", so nothing was read.", path));
        }
    }
    if (const auto list = arguments.text("--files-from")) {
        std::ranges::copy(listed_paths(read_file(*list == "-" ? "/dev/stdin" : *list)), std::back_inserter(paths));
    } else if (paths.empty() && manifest) {
        return paths_of(*manifest);
    } else if (paths.empty()) {
        throw Error("name the CVs to read, as in `rolecall extract cvs/`.");
    }
    return paths;
}

Chosen choose_inputs(const Arguments& arguments) {
    const auto shard = parse_shard(arguments.text("--shard").value_or("1/1"));
    const auto sample = arguments.number("--sample");
    const auto manifest_file = arguments.text("--manifest");
    const auto manifest = manifest_file ? std::optional(read_manifest(*manifest_file)) : std::nullopt;
    if (arguments.has("--replace-ids") && !(manifest && manifest->has_id_column)) {
        throw Error("--replace-ids needs a --manifest with the right ids in its column external_id.");
    }

    Chosen chosen{find_inputs(named_paths(arguments, manifest), arguments.workspace_path())};
    auto& files = chosen.inputs.files;
    if (manifest) {
        chosen.notices = apply_manifest(*manifest, files);
    }
    keep_shard(files, shard);
    if (sample) {
        const std::string all = counted(files.size(), "file");
        keep_sample(files, static_cast<std::size_t>(*sample));
        chosen.notices.push_back(fmt::format("This was a sample: {} of {}.", files.size(), all));
    }
    return chosen;
}

BatchOptions extract_options(const Arguments& arguments) {
    const auto typed_date = arguments.text("--as-of");
    const auto as_of = parse_iso_date(typed_date.value_or(""));
    if (typed_date && (!as_of || as_of->day == 0)) {
        throw Error(fmt::format("--as-of takes a date such as 2026-03-31, not \"{}\".", *typed_date));
    }
    BatchOptions options = batch_options(arguments);
    options.as_of = as_of;
    options.force = arguments.has("--force");
    options.redo = enum_named<Status>(arguments.text("--redo").value_or(""));
    options.replaces_ids = arguments.has("--replace-ids");
    options.readmit = arguments.has("--readmit");
    return options;
}

void print_estimate(const BatchEstimate& estimate, const Chosen& chosen) {
    const auto& [model, enrichment] = estimate.cost;
    print(fmt::format(
        "Would read {} and keep {} ({} stale).\nEstimated cost: {} (model {}, enrichment {}). Nothing was sent.\n",
        counted(estimate.to_read, "file"), estimate.kept, estimate.stale, cost_text(add_costs(model, enrichment)),
        cost_text(model), cost_text(enrichment)));
    for (const auto& notices : {skipped_notice(chosen.inputs), chosen.notices, estimate.notices}) {
        for (const auto& notice : notices) {
            tell(one_line(notice) + '\n');
        }
    }
}

/// The option that the next command needs, as a shell takes it.
std::string workspace_option(const Arguments& arguments) {
    const auto folder = arguments.text("--workspace");
    if (!folder) {
        return "";
    }
    if (re2::RE2::FullMatch(*folder, R"([\w./-]+)")) {
        return " --workspace " + *folder;
    }
    return fmt::format(" --workspace '{}'", boost::replace_all_copy(printable(*folder), "'", R"('\'')"));
}

void list_skipped(const Arguments& arguments, const Inputs& inputs) {
    if (arguments.has("--list-skipped")) {
        for (const auto& [path, kind] : inputs.skipped) {
            tell(fmt::format("Skipped ({}): {}\n", kind, one_line(path)));
        }
    }
}

/// Prints the records and the summary. Throws RunStopped for a run that ends early.
Progress read_and_report(const Arguments& arguments, const Chosen& chosen, const BatchOptions& options,
                         ExtractSummary& summary, const std::stop_token& stop) {
    const auto workspace = arguments.workspace();
    const Terminal out(stdout);
    const bool is_quiet = arguments.has("--quiet");
    const bool as_table = !wants_json_lines(arguments) && !is_quiet;
    std::string heading = table_heading(out);
    ProgressBar bar;
    const auto show = [&](const BatchResult& result) {
        summary.add(result);
        if (is_quiet) {
            return;
        }
        if (out.is_live()) {
            bar.hide();
        }
        print(as_table ? std::exchange(heading, "") + table_rows(result.record, out)
                       : json_text(to_json(result.record)) + '\n');
        if (out.is_live()) {
            bar.show();
        }
    };
    Store store(workspace);
    auto end = run_batch(workspace, chosen.inputs.files, options,
                         {show, [&](const Progress& progress) { bar.update(progress); }}, stop);
    bar.hide();
    std::ranges::copy(chosen.notices, std::back_inserter(end.notices));
    Terminal(stderr).write((as_table ? "\n" : "") +
                           summary.text(end, chosen.inputs, store, workspace_option(arguments)));
    if (end.stopped) {
        throw RunStopped(fmt::format("{}\n{} not read yet. The same command resumes the run.", *end.stopped,
                                     counted(end.progress.total - end.progress.done, "file")));
    }
    return end.progress;
}

ExitStatus watch(const Arguments& arguments, BatchOptions options) {
    arguments.refuse_together("--watch", {"--manifest", "--replace-ids", "--files-from", "--sample", "--dry-run"},
                              "the files are not known beforehand");
    const auto shard = parse_shard(arguments.text("--shard").value_or("1/1"));
    Arrivals arrivals(named_paths(arguments, std::nullopt), arguments.workspace_path());
    {
        const auto workspace = arguments.workspace();
        const Services services(options.services, workspace);
        services.require_keys();
        check_ocr_language(options.ocr_language);
        options.services.budget = services.budget();  // It is for the whole watch, and not for each run.
    }
    const Interrupt interrupt;
    tell("Watching for files. Ctrl-C ends it.\n");
    auto status = ExitStatus::done;
    while (auto inputs = arrivals.next(interrupt.token())) {
        ExtractSummary summary;
        keep_shard(inputs->files, shard);
        list_skipped(arguments, *inputs);
        const Progress progress = read_and_report(arguments, {std::move(*inputs)}, options, summary, interrupt.token());
        if (auto& budget = options.services.budget) {
            budget = std::max<Nanodollars>(*budget - progress.budget_used, 0);
        }
        status = summary.has_new_failure() ? ExitStatus::failed : status;
    }
    return status;
}

ExitStatus run_extract(const Arguments& arguments) {
    ExtractSummary summary;
    const auto options = extract_options(arguments);
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is a full disk like any other.
    if (arguments.has("--watch")) {
        return watch(arguments, options);
    }
    const auto chosen = choose_inputs(arguments);
    list_skipped(arguments, chosen.inputs);
    const Interrupt interrupt;
    if (arguments.has("--dry-run")) {
        print_estimate(estimate_batch(arguments.workspace(), chosen.inputs.files, options, interrupt.token()), chosen);
        return ExitStatus::done;
    }
    read_and_report(arguments, chosen, options, summary, interrupt.token());
    return summary.has_new_failure() ? ExitStatus::failed : ExitStatus::done;
}

const Listed extract_command({
    .name = "extract",
    .summary = "Read CVs into the workspace, and print one record for each file",
    .options = with_batch_options({
        {.name = "PATH", .help = "Files, folders, archives and mail", .many = true},
        {"--files-from", "Also read the paths in this file, one to a line (- for standard input)", "FILE"},
        {"--manifest", "A CSV or .xlsx file of your own: path, external_id, received", "FILE"},
        {"--replace-ids", "Replace the files' ids with the manifest's, instead of adding to them"},
        {"--as-of", "The day on which current roles are counted to end (default: when received, else when first read)",
         "DATE"},
        {"--shard", "Take only the Kth of N parts of the files, K from 1", "K/N"},
        {"--sample", "Take only this many of the files, as a pilot", "N"},
        {"--redo", "Read again only the records of this status", "STATUS", {"needs_review", "failed", "accepted"}},
        {"--force", "Ignore earlier results, even paid ones. A person's review is still kept"},
        {"--readmit", "Read these files even if they were erased with `forget`"},
        {"--watch", "Keep reading files as they arrive, until Ctrl-C"},
        {"--list-skipped", "Name each file and part of a message that is skipped, on standard error"},
        {"--dry-run", "Say what would be read and what it would cost, and send nothing"},
        json_lines_option,
        {"--quiet", "Print no records, only the progress and the summary"},
    }),
    .examples = {"rolecall extract cvs/", "rolecall extract spring.zip --manifest candidates.csv --quiet",
                 "rolecall extract Maildir/ --watch",
                 "rolecall extract cvs/ --redo needs_review --model claude --budget 5"},
    .run = run_extract,
});

}  // namespace
}  // namespace rolecall::cli
