#include "search/workbook.hpp"

#include <algorithm>

#include "search/search_json.hpp"
#include "store/exports/writer.hpp"

namespace rolecall::search {
namespace {

exports::Table sheet(std::string title, std::initializer_list<std::pair<std::string, int>> columns) {
    exports::Table table{std::move(title)};
    for (const auto& [name, width] : columns) {
        table.columns.push_back({name, '/' + name, width});
    }
    return table;
}

}  // namespace

std::string workbook_of(const Shortlist& shortlist) {
    exports::FilledTable ranking{sheet("Shortlist", {{"rank", 6},
                                                     {"score", 8},
                                                     {"name", 26},
                                                     {"title", 30},
                                                     {"employer", 30},
                                                     {"standing", 14},
                                                     {"path", 36},
                                                     {"id", 14}})};
    exports::FilledTable reasons{sheet("Reasons", {{"rank", 6},
                                                   {"name", 26},
                                                   {"part", 12},
                                                   {"requirement", 28},
                                                   {"points", 8},
                                                   {"out_of", 8},
                                                   {"finding", 50},
                                                   {"line", 6},
                                                   {"text", 80}})};
    const exports::FilledTable requirements{
        sheet("Requirements", {{"kind", 12}, {"value", 60}, {"required", 10}, {"weight", 8}, {"line", 6}}),
        to_json(shortlist.requirements)};
    for (const auto& requirement : shortlist.requirements) {
        const std::string pointer = "/parts/" + std::string(name_of(requirement.kind));
        if (std::ranges::count(ranking.table.columns, pointer, &exports::Column::pointer) == 0) {
            ranking.table.columns.push_back({std::string(name_of(requirement.kind)) + "_points", pointer});
        }
    }
    for (const auto& each : shortlist.matches) {
        json::object row = to_json(each);
        row["rank"] = ranking.rows.size() + 1;
        for (auto reason : row.at("reasons").as_array()) {
            reason.as_object()["rank"] = row.at("rank");
            reason.as_object()["name"] = row.at("name");
            reasons.rows.push_back(std::move(reason));
        }
        ranking.rows.push_back(std::move(row));
    }
    return exports::xlsx_of({ranking, reasons, requirements});
}

}  // namespace rolecall::search
