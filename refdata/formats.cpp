#include "refdata/formats.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {
namespace {

const TableFormat* published_format(const TableRow& header) {
    for (const auto formats : {register_formats(), taxonomy_formats()}) {
        for (const auto& format : formats) {
            if (std::ranges::all_of(format.columns, [&](auto name) { return header.column(name).has_value(); })) {
                return &format;
            }
        }
    }
    return nullptr;
}

/// A table's first cell may open with a bracket too: "[Confidential] company list".
bool is_json(std::string_view head) {
    head = trim(head);
    const auto rest = trim(head.substr(std::min<std::size_t>(head.size(), 1)));
    return (head.starts_with('[') && rest.starts_with('{')) || (head.starts_with('{') && rest.starts_with('"'));
}

void require_kind(ReferenceKind found, ReferenceKind wanted, const std::string& file) {
    if (found != wanted) {
        throw Error(fmt::format("{0} holds {1}, not {2}. Import it with `rolecall ref import {1}`.", file,
                                name_of(found), name_of(wanted)));
    }
}

std::vector<std::string> read_own(Table& table, const ColumnMap& map, const Sink& sink) {
    const OwnColumns columns(table.header(), map);
    while (const auto row = table.next()) {
        sink({.entry = columns(*row), .line = row->line, .fault = table.fault(*row)});
    }
    return table.unused(columns.used());
}

void read_published(Table& table, const TableFormat& format, ReferenceKind kind, const std::string& file,
                    const Sink& sink) {
    const auto read = format.reader(table.header());
    auto row = table.next();
    if (row) {
        require_kind(format.kind(table.header(), *row), kind, file);
    }
    const std::size_t width = row ? row->cells.size() : 0;
    while (row) {
        Incoming incoming = read(*row);
        incoming.line = row->line;
        const bool is_short = row->cells.size() < width;
        row = table.next();
        if (is_short && !row) {
            incoming.fault = "the file ends within this row. Download it again";
        }
        sink(std::move(incoming));
    }
}

}  // namespace

std::vector<std::string> read_list(const std::filesystem::path& file, ReferenceKind kind, const ColumnMap& map,
                                   const Sink& sink) {
    TextStream text(file);
    if (is_json(text.peek())) {
        require_kind(ReferenceKind::organisations, kind, text.name());
        read_json_register(text, sink);
        return {};
    }
    Table table(std::move(text), [&](const TableRow& row) {
        return is_own_header(row, map) || (map.empty() && published_format(row) != nullptr);
    });
    if (!table.has_header()) {
        const auto columns = table.header_text();
        throw Error(fmt::format(
            "{} has no header with an id and a name column, and is no register that rolecall knows. {} Name the two "
            "with --map id=COLUMN --map name=COLUMN.",
            file.string(), columns.empty() ? "It is empty." : fmt::format("Its columns seem to be: {}.", columns)));
    }
    if (is_own_header(table.header(), map)) {
        return read_own(table, map, sink);
    }
    read_published(table, *published_format(table.header()), kind, file.string(), sink);
    return {};
}

}  // namespace rolecall::refdata
