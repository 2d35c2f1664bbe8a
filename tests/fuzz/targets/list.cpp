// A reference list in CSV, in place of the one before it.
#include "fuzz/target.hpp"
#include "refdata/import.hpp"

namespace rolecall::fuzz {
namespace {

const Target list_target([](std::string_view bytes) {
    const auto database = scratch() / "lists.db";
    const auto kind = static_cast<ReferenceKind>(bytes.size() % 3);
    const auto file = as_file(bytes);
    const ImportReport first = import_lists(database, {kind, {file}, true});
    const ImportReport again = without_refusal([&] { return import_lists(database, {kind, {file}}); });
    require(again.added == 0 && again.unchanged + again.updated == first.added + first.updated + first.unchanged);
});

}  // namespace
}  // namespace rolecall::fuzz
