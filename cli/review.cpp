#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>

#include "base/text.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "pipeline/review/desk.hpp"
#include "pipeline/review/review_json.hpp"
#include "store/browse.hpp"

namespace rolecall::cli {
namespace {

using Codes = std::vector<std::string>;

/// The records that await review, oldest first: those with any of the flags, where some are given.
void for_each_waiting(Store& store, const Codes& codes, const std::function<void(const StoredRecord&)>& visit) {
    RecordIndex index;
    const auto waiting_with = [&](const Text& flag) {
        return list_records(store, index, {.standing = Standing::needs_review, .flag = flag}, Order::oldest_first, 0,
                            std::numeric_limits<std::size_t>::max())
            .ids;
    };
    std::set<std::string> flagged;
    for (const auto& code : codes) {
        std::ranges::move(waiting_with(code), std::inserter(flagged, flagged.end()));
    }
    const auto is_named = [&](const Flag& flag) { return std::ranges::count(codes, name_of(flag.code)) > 0; };
    for (const auto& id : waiting_with({})) {
        const auto stored = codes.empty() || flagged.contains(id) ? store.load(id) : std::nullopt;
        // A reviewer or a run may have changed it since it was listed.
        if (stored && stored->standing == Standing::needs_review &&
            (codes.empty() || std::ranges::any_of(stored->record.flags, is_named))) {
            visit(*stored);
        }
    }
}

std::string described(const StoredRecord& stored, const Terminal& out) {
    const Record& record = stored.record;
    std::string text = fmt::format(
        "{}  {}  {}\n", short_id(record.id), out.inked(Ink::bold, one_line(record.person.name.value_or("No name"))),
        out.inked(Ink::faint, fmt::format("{}, revision {}", one_line(record.source.path), stored.revision)));
    for (const auto& flag : record.flags) {
        if (flag.severity != Severity::note) {
            text += fmt::format("    {}  {}\n", out.inked(Ink::yellow, name_of(flag.code)), one_line(flag.message));
        }
    }
    return text;
}

ExitStatus run_review_list(const Arguments& arguments) {
    Store store(arguments.workspace());
    const Terminal out(stdout);
    const bool is_json = wants_json_lines(arguments);
    std::size_t count = 0;
    for_each_waiting(store, arguments.list("--flag"), [&](const StoredRecord& stored) {
        print(is_json ? json_text(summary_json(stored)) + '\n' : described(stored, out));
        ++count;
    });
    tell(fmt::format("{} to review{}.{}\n", counted(count, "record"), arguments.has("--flag") ? " with that flag" : "",
                     count > 0 ? " `rolecall serve` shows each beside its CV." : ""));
    return ExitStatus::done;
}

struct ChosenReviews {
    std::vector<Review> reviews{};
    std::size_t left = 0;  ///< Those that have a flag that was named, and another reason for review too.
};

/// All are found before any is decided, so that a mistyped id changes nothing.
ChosenReviews chosen_records(Store& store, const Arguments& arguments, std::optional<Decision> decision) {
    const auto ids = arguments.list("ID");
    const auto codes = decision ? arguments.list("--flag") : Codes();
    const auto revision = arguments.number("--revision");
    if (ids.empty() == codes.empty()) {
        throw Error(decision ? "name the records by id or path, or else by --flag. `rolecall review list` shows them."
                             : "name the records by id or path.");
    }
    if (revision && ids.size() != 1) {
        throw Error("--revision is that of one record. Name a single id or path.");
    }
    ChosenReviews chosen;
    std::set<std::string> seen;
    const auto choose = [&](const StoredRecord& stored) {
        if (seen.insert(stored.record.id).second) {
            chosen.reviews.push_back({.id = stored.record.id,
                                      .revision = revision ? *revision : stored.revision,
                                      .reviewer = valid_utf8(arguments.text("--reviewer").value_or("")),
                                      .decision = decision,
                                      .note = valid_utf8(arguments.text("--note").value_or(""))});
        }
    };
    for (const auto& id : ids) {
        choose(store.find_one(id));
    }
    if (!codes.empty()) {
        for_each_waiting(store, codes, [&](const StoredRecord& stored) {
            if (decision == Decision::reject || is_held_only_by(stored.record, codes)) {
                choose(stored);
            } else {
                ++chosen.left;
            }
        });
    }
    return chosen;
}

ExitStatus decide(const Arguments& arguments, Decision decision) {
    const auto workspace = arguments.workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const auto [reviews, left] = chosen_records(store, arguments, decision);
    submit_reviews(store, reference, reviews);
    print(fmt::format("{} {}{}.\n", decision == Decision::accept ? "Accepted" : "Rejected",
                      counted(reviews.size(), "record"),
                      left > 0 ? fmt::format("; {} left, for other flags", left) : ""));
    return ExitStatus::done;
}

ExitStatus reverse(const Arguments& arguments, Reversal reversal) {
    const auto workspace = arguments.workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const auto reviews = chosen_records(store, arguments, std::nullopt).reviews;
    submit_reversals(store, reference, reversal, reviews);
    for (const auto& review : reviews) {
        const StoredRecord stored = store.load(review.id).value();
        print(fmt::format("{} {}. Its standing is {}.\n",
                          reversal == Reversal::undo ? "Undid the last step on" : "Reopened",
                          one_line(stored.record.source.path), name_of(stored.standing)));
    }
    return ExitStatus::done;
}

Option flag_option(std::string help) {
    return {.name = "--flag", .help = std::move(help), .value = "CODE", .many = true};
}

std::vector<Option> review_options() {
    return {record_ids_option,
            {"--note", "Why, for the record's log", "TEXT"},
            {"--reviewer", "Your name, for the log (default: your user name)", "NAME"},
            {"--revision", "Only if the record is still at the revision that `review list` gave", "N"}};
}

std::vector<Option> decision_options(std::string flag_help) {
    auto options = review_options();
    options.insert(options.begin() + 1, flag_option(std::move(flag_help)));
    return options;
}

const Listed review_command({.name = "review",
                             .summary = "Work through the records that await a person's decision",
                             .examples = {"rolecall review list", "rolecall review accept cvs/okafor.pdf"}});

const Listed review_list_command({
    .name = "review list",
    .summary = "List the records that await review, and why",
    .options = {flag_option("Only those with this flag, or with any of several"), json_lines_option},
    .examples = {"rolecall review list", "rolecall review list --flag start_after_end"},
    .run = run_review_list,
});

const Listed review_accept_command({
    .name = "review accept",
    .summary = "Accept records as they are, so that they are exported",
    .options = decision_options("Every waiting record that has this flag, and no other reason for review"),
    .examples = {"rolecall review accept 3fa94c cvs/okafor.pdf", "rolecall review accept --flag bad_phone"},
    .run = [](const Arguments& arguments) { return decide(arguments, Decision::accept); },
});

const Listed review_reject_command({
    .name = "review reject",
    .summary = "Keep records out of exports",
    .options = decision_options("Every waiting record that has this flag"),
    .examples = {"rolecall review reject 3fa94c --note 'A cover letter'"},
    .run = [](const Arguments& arguments) { return decide(arguments, Decision::reject); },
});

const Listed review_reopen_command({
    .name = "review reopen",
    .summary = "Send accepted or rejected records back to review, and withdraw them from exports",
    .options = review_options(),
    .examples = {"rolecall review reopen 3fa94c --note 'Check the second employer'"},
    .run = [](const Arguments& arguments) { return reverse(arguments, Reversal::reopen); },
});

const Listed review_undo_command({
    .name = "review undo",
    .summary = "Undo a record's latest correction or decision",
    .options = review_options(),
    .examples = {"rolecall review undo cvs/okafor.pdf"},
    .run = [](const Arguments& arguments) { return reverse(arguments, Reversal::undo); },
});

}  // namespace
}  // namespace rolecall::cli
