#include "cli/extract_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/progress_bar.hpp"
#include "store/same_person.hpp"

namespace rolecall::cli {
namespace {

template <class Key>
std::size_t count_in(const std::map<Key, std::size_t>& counts, Key key) {
    const auto found = counts.find(key);
    return found == counts.end() ? 0 : found->second;
}

constexpr auto origin_remarks = std::to_array<std::pair<RecordOrigin, std::string_view>>({
    {RecordOrigin::stored, "Kept from an earlier run: {}."},
    {RecordOrigin::stale,
     "Stale: {}. They were paid for, and this run might read them otherwise; --force reads them again."},
    {RecordOrigin::reviewed, "Kept as a person reviewed them: {}."},
    {RecordOrigin::unreplaced, "Failed this time, so the earlier record is kept: {}."},
    {RecordOrigin::copy, "Copies of another file, which share its record: {}."},
    {RecordOrigin::erased, "Erased earlier, and so not read: {}."},
});

std::vector<std::string> same_person_notice(const std::set<std::string>& emails,
                                            const std::set<std::string>& names_and_phones, Store& store) {
    std::set<std::set<std::string>> groups;
    for (const auto& [values, find] :
         {std::pair(&emails, &Store::with_email), std::pair(&names_and_phones, &Store::with_name_and_phone)}) {
        for (const auto& value : *values) {
            if (const auto ids = (store.*find)(value); ids.size() > 1) {
                groups.emplace(ids.begin(), ids.end());
            }
        }
    }
    if (groups.empty()) {
        return {};
    }
    const auto example = [&](int place) {
        const std::string& id = *std::next(groups.begin()->begin(), place);
        const auto stored = store.load(id);
        return stored ? stored->record.source.path : id;
    };
    return {fmt::format(
        "Sets of CVs with one email address, or one name and phone, so likely the same person (never merged): {}, such "
        "as {} and {}.",
        groups.size(), example(0), example(1))};
}

}  // namespace

std::vector<std::string> skipped_notice(const Inputs& inputs) {
    std::vector<std::string> kinds;
    for (const auto& [kind, count] : count_by_kind(inputs.skipped)) {
        kinds.push_back(fmt::format("{} {}", kind, count));
    }
    if (kinds.empty()) {
        return {};
    }
    return {fmt::format("Skipped {} that cannot be a CV: {}.", inputs.skipped.size(), fmt::join(kinds, ", "))};
}

void ExtractSummary::add(const BatchResult& result) {
    const Record& record = result.record;
    ++by_origin_[result.origin];
    rejected_ += result.is_rejected ? 1 : 0;
    if (result.origin == RecordOrigin::erased || result.is_rejected) {
        return;
    }
    ++by_status_[record.status];
    const std::string route = fmt::format("{}, {}", record.source.route.value_or("unread"), record.run.reader);
    ++by_route_[route][record.status];
    Cost& spent = spent_by_route_.try_emplace(route, 0).first->second;
    spent = add_costs(spent, result.origin == RecordOrigin::read ? record.run.cost : 0);
    std::set<FlagCode> codes;
    for (const auto& flag : record.flags) {
        const auto decisive = record.status == Status::failed ? Severity::failure : Severity::review;
        if (flag.severity == decisive && codes.insert(flag.code).second) {
            ++causes_[record.status].try_emplace(name_of(flag.code), Cause{0, record.source.path}).first->second.count;
        }
    }
    if (const auto key = name_and_phone(record.person)) {
        names_and_phones_.insert(*key);
    }
    if (record.person.email) {
        emails_.insert(*record.person.email);
    }
    new_failures_ += result.is_new_failure ? 1 : 0;
    if (record.status == Status::failed && failed_trace_.empty()) {
        failed_trace_ = record.run.trace_id;
    }
}

std::string ExtractSummary::headline(const BatchEnd& end) const {
    const auto part = [&](Status status, Ink ink, std::string_view label) {
        const auto count = count_in(by_status_, status);
        const auto text = fmt::format("{} {}", count, label);
        return count > 0 ? terminal_.inked(ink, text) : text;
    };
    const Progress& progress = end.progress;
    return fmt::format("{}{} in {}: {}, {}, {}. {}\n", end.stopped ? fmt::format("{} of ", progress.done) : "",
                       counted(progress.total, "file"), duration_text(std::chrono::steady_clock::now() - began_),
                       part(Status::accepted, Ink::green, "accepted"),
                       part(Status::needs_review, Ink::yellow, "to review"), part(Status::failed, Ink::red, "failed"),
                       progress.spent == 0 ? "Nothing was spent." : "Spent " + cost_text(progress.spent) + '.');
}

std::string ExtractSummary::tables() const {
    int width = 24;
    for (const auto& [route, counts] : by_route_) {
        width = std::max(width, static_cast<int>(route.size()) + 2);
    }
    std::string text;
    if (!by_route_.empty()) {
        text += terminal_.inked(Ink::faint,
                                fmt::format("\n  {}accepted  to review  failed\n", fitted("Route and reader", width)));
    }
    for (const auto& [route, counts] : by_route_) {
        const Cost spent = spent_by_route_.at(route);
        text += fmt::format("  {}{:>8}{:>11}{:>8}{}\n", fitted(route, width), count_in(counts, Status::accepted),
                            count_in(counts, Status::needs_review), count_in(counts, Status::failed),
                            spent == 0 ? "" : "  for " + cost_text(spent));
    }
    for (const auto& [status, by_code] : causes_) {
        const auto* title = status == Status::failed ? "Why failed" : "Why to review";
        text += terminal_.inked(Ink::faint, fmt::format("\n  {}   files  such as\n", fitted(title, width)));
        std::vector<std::pair<std::string, Cause>> causes(by_code.begin(), by_code.end());
        std::ranges::stable_sort(causes, std::greater(), [](const auto& cause) { return cause.second.count; });
        for (const auto& [code, cause] : causes) {
            text += fmt::format("  {}{:>8}  {}\n", fitted(code, width), cause.count, one_line(cause.example));
        }
    }
    return text;
}

std::vector<std::string> ExtractSummary::remarks(const Inputs& inputs, Store& store) const {
    std::vector<std::string> lines = skipped_notice(inputs);
    const auto remark = [&](std::size_t count, std::string_view pattern) {
        if (count > 0) {
            lines.push_back(fmt::format(fmt::runtime(pattern), count));
        }
    };
    for (const auto& [origin, pattern] : origin_remarks) {
        remark(count_in(by_origin_, origin), pattern);
    }
    remark(rejected_, "Rejected by a reviewer: {}.");
    remark(count_in(by_status_, Status::failed) - new_failures_, "Failed the same way in an earlier run: {}.");
    if (std::ranges::any_of(inputs.files, [](const Input& input) { return !input.receipts.empty(); })) {
        remark(static_cast<std::size_t>(store.count(Standing::superseded)),
               "Records in the workspace that a newer CV supersedes: {}.");
    }
    std::ranges::copy(same_person_notice(emails_, names_and_phones_, store), std::back_inserter(lines));
    return lines;
}

std::string ExtractSummary::next_commands(std::string_view workspace_option) const {
    std::string text;
    const auto suggest = [&](Status status, std::string_view purpose, std::string_view command) {
        if (count_in(by_status_, status) > 0) {
            text += fmt::format("  {:<24}{}\n", purpose,
                                terminal_.inked(Ink::bold, fmt::format("rolecall {}{}", command, workspace_option)));
        }
    };
    suggest(Status::needs_review, "Review in a browser", "serve");
    suggest(Status::failed, "See why one failed", "trace show " + short_id(failed_trace_));
    suggest(Status::accepted, "Export the accepted", "export --format csv --output roles.csv");
    return text.empty() ? text : "\nNext:\n" + text;
}

std::string ExtractSummary::text(const BatchEnd& end, const Inputs& inputs, Store& store,
                                 std::string_view workspace_option) const {
    auto lines = remarks(inputs, store);
    std::ranges::copy(end.notices, std::back_inserter(lines));
    std::string text = headline(end) + tables() + (lines.empty() ? "" : "\n");
    for (const auto& line : lines) {
        text += one_line(line) + '\n';
    }
    return end.stopped ? text : text + next_commands(workspace_option);
}

}  // namespace rolecall::cli
