// A reviewer's correction, as the API takes it.
#include "base/files.hpp"
#include "fuzz/sample_workspace.hpp"
#include "fuzz/target.hpp"
#include "pipeline/review/review_json.hpp"
#include "record/record_json.hpp"
#include "tools/schema.hpp"

namespace rolecall::fuzz {
namespace {

const Target correction_target([](std::string_view bytes) {
    static const json::value schema =
        json_at(json_in(read_file(ROLECALL_SOURCE "/web/pages/openapi.json")), "/components/schemas/Review");
    const json::value body = json_in(bytes);
    if (!schema_faults(schema, body).empty()) {
        throw Error("does not fit the schema");
    }
    auto& sample = sample_workspace();
    const Linker linker{[&](ReferenceKind kind, const std::string& id) { return sample.reference.find(kind, id); },
                        [](Record& /*record*/) {}};
    const Corrected corrected = correct(sample.record, correction_from_json(body), sample.document.lines, linker);
    if (!corrected.problems.empty()) {
        throw Error(corrected.problems.front().message);
    }
    for (const auto& role : corrected.record.roles) {
        require(!role.start || !role.end || !is_surely_before(*role.end, *role.start));
    }
    const std::string stored = json_text(to_json(corrected.record));
    require(json_text(to_json(record_from_json(parse_json(stored).value()))) == stored);
});

}  // namespace
}  // namespace rolecall::fuzz
