// A manifest in CSV.
#include "pipeline/batch/manifest.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

const Target manifest_target([](std::string_view bytes) {
    std::size_t line = 0;
    for (const auto& row : read_manifest(as_file(bytes)).rows) {
        require(row.line > std::exchange(line, row.line));
        require(!row.path.empty() && valid_utf8(row.path) == row.path);
        require(!row.external_id || external_id_in(*row.external_id) == row.external_id);
        require(!row.received || parse_iso_date(iso_text(*row.received)) == row.received);
    }
});

}  // namespace
}  // namespace rolecall::fuzz
