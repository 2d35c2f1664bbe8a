// A table of curation rules.
#include "fuzz/target.hpp"
#include "refdata/rule_table.hpp"

namespace rolecall::fuzz {
namespace {

const Target rules_target([](std::string_view bytes) {
    const RuleTable table = read_rule_table(as_file(bytes), ReferenceKind::organisations);
    require(table.lines.size() == table.rules.size() && table.suggestions.size() == table.rules.size());
    require(std::ranges::is_sorted(table.lines));
});

}  // namespace
}  // namespace rolecall::fuzz
