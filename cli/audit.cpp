#include "store/audit.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "pipeline/review/desk.hpp"
#include "store/database.hpp"

namespace rolecall::cli {
namespace {

std::string percent_text(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string audit_row(const std::string& name, const AuditGroup& group, double bound) {
    const auto rate = error_rate(group.checks);
    const auto [low, high] = interval_of(group.checks);
    const auto more = checks_needed(group.checks, bound);
    return fmt::format("{} {:>7}  {:>7}  {:>5}  {:>10}  {:>16}  {:>11}\n", fitted(name, 28), group.records,
                       group.checks.checked, group.checks.wrong, rate ? percent_text(*rate) : "-",
                       rate ? percent_text(low) + " to " + percent_text(high) : "-",
                       more ? std::to_string(*more) : "-");
}

std::string audit_table(const Audit& audit, double bound) {
    std::string text = fmt::format("{:28} records  checked  wrong  error rate      95% interval  more checks\n", "");
    text += audit_row("All", audit.total, bound);
    for (const auto& [lead, groups] : {std::pair("Reader ", &audit.by_reader), std::pair("Format ", &audit.by_format),
                                       std::pair("Accepted by ", &audit.by_acceptance)}) {
        for (const auto& [name, group] : *groups) {
            text += audit_row(lead + name, group, bound);
        }
    }
    return text;
}

std::string audit_advice(const Audit& audit, double bound) {
    const std::string goal = fmt::format("an error rate of at most {:g}%", 100 * bound);
    const auto more = checks_needed(audit.total.checks, bound);
    if (!more) {
        return fmt::format(
            "If errors stay this common, no number of checks will show {}. With no further error, {} more would.\n",
            goal, fewest_checks_needed(audit.total.checks, bound));
    }
    if (*more == 0) {
        return fmt::format("The checks show {}{}.\n", goal,
                           audit.waiting.empty() ? "" : ", if those that are left go the same way");
    }
    const std::string need = fmt::format("To show {} takes {}, if errors stay as rare", goal,
                                         counted(static_cast<std::size_t>(*more), "more check"));
    const auto size = audit.drawn + *more - std::ssize(audit.waiting);
    if (size > audit.total.records) {
        return need + ". There are not so many records.\n";
    }
    return need + (size > audit.drawn ? fmt::format(": run `rolecall audit --sample {}`.\n", size) : ".\n");
}

std::string sampled_text(std::string_view heading, const std::vector<SampledRecord>& records) {
    std::string text = records.empty() ? "" : fmt::format("\n{}\n", heading);
    for (const auto& [id, path] : records) {
        text += fmt::format("  {}  {}\n", short_id(id), one_line(path));
    }
    return text;
}

std::string audit_text(const Audit& audit, double bound) {
    std::string text =
        fmt::format("A sample of {} of the {} accepted on {:.10}, with the seed {}.\n", audit.drawn,
                    counted(static_cast<std::size_t>(audit.total.records), "record"), audit.started_at, audit.seed);
    if (audit.uncovered > 0) {
        text += fmt::format("It says nothing of {} accepted or read again since: `rolecall audit --new` would.\n",
                            counted(static_cast<std::size_t>(audit.uncovered), "record"));
    }
    return fmt::format(
        "{}\n{}\n{}{}{}", text, audit_table(audit, bound), audit_advice(audit, bound),
        sampled_text("Wrong:", audit.wrong),
        sampled_text("Still to check, on the Audit page of `rolecall serve` or with --right and --wrong:",
                     audit.waiting));
}

/// All are stored, or none.
void note_checks(const Arguments& arguments, Store& store) {
    const std::string reviewer = reviewer_name(valid_utf8(arguments.text("--reviewer").value_or("")));
    store.database().write([&] {
        for (const auto verdict : {AuditVerdict::right, AuditVerdict::wrong}) {
            for (const auto& typed : arguments.list(fmt::format("--{}", name_of(verdict)))) {
                note_check(store, {store.find_one(typed).record.id, verdict, reviewer});
            }
        }
    });
}

ExitStatus run_audit(const Arguments& arguments) {
    const double bound = arguments.probability("--bound").value_or(default_error_bound);
    if (bound == 0 || bound == 1) {
        throw Error("--bound takes an error rate between 0 and 1, such as 0.02 for 2%.");
    }
    for (const auto* verdict : {"--right", "--wrong"}) {
        arguments.refuse_together(verdict, {"--new", "--sample", "--seed"}, "draw first, and then check");
    }
    const auto size = arguments.number("--sample");
    const auto seed = arguments.number("--seed", {.least = 0});
    Store store(arguments.existing_workspace());
    if (arguments.has("--right") || arguments.has("--wrong")) {
        note_checks(arguments, store);
    } else if (const bool is_new = arguments.has("--new") || !latest_audit(store); is_new || size || seed) {
        const auto enough = is_new ? checks_needed({}, bound).value() : 0;
        draw_sample(store, {.size = size ? *size : enough, .seed = seed, .is_new = arguments.has("--new")});
    }
    const Audit audit = latest_audit(store).value();
    print(arguments.has("--json") ? json_text(to_json(audit, bound)) + '\n' : audit_text(audit, bound));
    return ExitStatus::done;
}

const Listed audit_command({
    .name = "audit",
    .summary = "Draw a random sample of accepted records to check, and give the error rate that the checks show",
    .options = {{"--sample", "Draw until the sample has this many (default: enough to show --bound)", "N"},
                {"--seed", "The same seed and records give the same sample (default: random)", "N"},
                {"--new", "Begin another audit, of the records that are accepted now"},
                {"--bound", "The error rate to rule out (default: 0.05)", "RATE"},
                {.name = "--right", .help = "A sampled record that you found right", .value = "ID", .many = true},
                {.name = "--wrong", .help = "One that you found wrong; it is reopened", .value = "ID", .many = true},
                {"--reviewer", "Your name, for the log (default: your user name)", "NAME"},
                {"--json", "Print the figures and the sample as JSON"}},
    .examples = {"rolecall audit --sample 100 --seed 7", "rolecall audit --right 3fa94c --wrong cvs/okafor.pdf",
                 "rolecall audit --bound 0.02"},
    .run = run_audit,
});

}  // namespace
}  // namespace rolecall::cli
