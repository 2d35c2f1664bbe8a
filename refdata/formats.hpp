// The files that can be imported, each recognised from its content.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "refdata/entry.hpp"
#include "refdata/lookup.hpp"
#include "refdata/own_list.hpp"
#include "refdata/table.hpp"

namespace rolecall::refdata {

/// What one row or record gives.
struct Incoming {
    Entry entry;  ///< With no name where the row only adds names to an entry of another file.
    Update update = Update::replace;
    std::size_t line = 0;
    std::string fault{};
};

using Sink = std::function<void(Incoming)>;

/// Streams the file. Throws Error for one that is in no known format, or holds another kind.
/// Gives sentences on what it did not use of a team's own list.
std::vector<std::string> read_list(const std::filesystem::path& file, ReferenceKind kind, const ColumnMap& map,
                                   const Sink& sink);

/// A publisher's table.
struct TableFormat {
    std::vector<std::string_view> columns;  ///< Those that it is known by.
    /// The kind, which may take a row to tell.
    ReferenceKind (*kind)(const TableRow& header, const TableRow& row);
    std::function<Incoming(const TableRow&)> (*reader)(const TableRow& header);
};

/// GLEIF and Companies House.
std::span<const TableFormat> register_formats();
/// ESCO and O*NET.
std::span<const TableFormat> taxonomy_formats();

/// ROR or the SEC's tickers.
void read_json_register(TextStream& text, const Sink& sink);

}  // namespace rolecall::refdata
