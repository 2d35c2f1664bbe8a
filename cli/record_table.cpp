#include "cli/record_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace rolecall::cli {
namespace {

struct Cells {
    std::string start;
    std::string end;
    std::string title;
    std::string employer;
    std::string organisation;
};

std::string row(const Cells& cells, const Terminal& terminal) {
    constexpr int date_width = 10;
    constexpr int gap = 2;
    constexpr int least_columns_with_id = 96;
    const int columns = std::clamp(terminal.columns(), 48, 140);
    const int id_width = columns < least_columns_with_id ? 0 : columns / 6;
    const int text_width = (columns - 2 * date_width - 5 * gap - id_width) / 2;
    const std::string text =
        fmt::format("{}  {}  {}  {}  {}", fitted(cells.start, date_width), fitted(cells.end, date_width),
                    fitted(cells.title, text_width), fitted(cells.employer, text_width),
                    id_width > 0 ? fitted(cells.organisation, id_width) : "");
    return fmt::format("  {}", trim(text));
}

Cells cells_of(const Role& role) {
    const auto date = [](const std::optional<PartialDate>& day) { return day ? iso_text(*day) : "-"; };
    return {date(role.start), role.is_current ? "present" : date(role.end), role.title.value_or("-"),
            role.employer.value_or("-") + (role.employer_via ? " via " + *role.employer_via : ""),
            role.organisation ? role.organisation->id : "-"};
}

Ink ink_of(Status status) {
    if (status == Status::failed) {
        return Ink::red;
    }
    return status == Status::accepted ? Ink::green : Ink::yellow;
}

}  // namespace

std::string table_heading(const Terminal& terminal) {
    return terminal.inked(Ink::faint, row({"From", "To", "Title", "Employer", "Id"}, terminal)) + '\n';
}

std::string table_rows(const Record& record, const Terminal& terminal) {
    const auto& name = record.person.name;
    std::string rows =
        fmt::format("\n{}{}  {}", name ? terminal.inked(Ink::bold, one_line(*name)) + "  " : "",
                    one_line(record.source.path), terminal.inked(ink_of(record.status), name_of(record.status)));
    if (const int months = record.experience.months; months > 0) {
        rows += terminal.inked(Ink::faint, fmt::format("  {} y {} m", months / 12, months % 12));
    }
    rows += '\n';
    for (const auto& role : record.roles) {
        rows += row(cells_of(role), terminal) + '\n';
    }
    for (const auto& flag : record.flags) {
        if (flag.severity != Severity::note) {
            rows += fmt::format("  {} {}\n", terminal.inked(ink_of(record.status), "!"), one_line(flag.message));
        }
    }
    return rows;
}

}  // namespace rolecall::cli
