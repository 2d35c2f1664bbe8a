#include "cli/ranking_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace rolecall::cli {
namespace {

std::string person_line(const StoredRecord& stored, const Terminal& terminal) {
    const Record& record = stored.record;
    return fmt::format(
        "{}  {}  {}\n", terminal.inked(Ink::bold, one_line(record.person.name.value_or(short_id(record.id)))),
        one_line(record.source.path),
        terminal.inked(stored.standing == Standing::accepted ? Ink::green : Ink::yellow, name_of(stored.standing)));
}

std::string cited_line(const search::Citation& citation, int indent, const Terminal& terminal) {
    constexpr int narrowest = 20;
    const auto text = (citation.line ? fmt::format("{}| ", *citation.line) : "") + citation.text;
    const auto cut = fitted(text, std::max(narrowest, terminal.columns() - indent - 1));
    return fmt::format("{:{}}{}\n", "", indent, terminal.inked(Ink::faint, trim(cut)));
}

}  // namespace

std::string hit_text(const search::Hit& hit, const Terminal& terminal) {
    std::string text = person_line(hit.stored, terminal);
    for (const auto& line : hit.lines) {
        text += cited_line(line, 2, terminal);
    }
    return text + '\n';
}

std::string requirements_text(const search::Requirements& requirements) {
    std::string text = "Weight  Requirement\n";
    for (const auto& each : requirements) {
        text += fmt::format("{:6g}  {:12} {}{}\n", each.weight, name_of(each.kind),
                            one_line(each.kind == search::RequirementKind::keywords ? each.value : label_of(each)),
                            each.required ? "" : " (preferred)");
    }
    return text + '\n';
}

std::string match_text(const search::Match& match, std::size_t rank, const Terminal& terminal) {
    constexpr int label_columns = 24;
    constexpr int finding_indent = 18 + label_columns;
    std::string text = fmt::format("{}. {:.1f}  {}", rank, match.score, person_line(match.stored, terminal));
    for (const auto& reason : match.reasons) {
        text += fmt::format("  {:5.1f} of {:4.1f}  {} {}\n", reason.points, reason.out_of,
                            fitted(label_of(reason.requirement), label_columns), one_line(reason.finding));
        if (reason.citation) {
            text += cited_line(*reason.citation, finding_indent, terminal);
        }
    }
    return text + '\n';
}

}  // namespace rolecall::cli
