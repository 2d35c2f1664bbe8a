// The file formats. Each takes the lines of store/exports/line.hpp.
#pragma once

#include <memory>

#include "base/json.hpp"
#include "store/exports/export.hpp"
#include "store/exports/table.hpp"

namespace rolecall::exports {

class Writer {
public:
    virtual ~Writer() = default;
    virtual void write(const json::value& line) = 0;
    virtual void finish() {}
};

/// The sink must outlive the writer.
std::unique_ptr<Writer> csv_writer(Table table, bool is_verbatim, const Sink& sink);
std::unique_ptr<Writer> xlsx_writer(const std::vector<Table>& tables, const Sink& sink);

/// A table of something other than records. Its columns point into each row.
struct FilledTable {
    Table table;
    json::array rows{};
};

std::string xlsx_of(const std::vector<FilledTable>& tables);

}  // namespace rolecall::exports
