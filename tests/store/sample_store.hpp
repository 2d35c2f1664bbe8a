#pragma once

#include <string>

#include "base/hash.hpp"
#include "store/store.hpp"
#include "support/temporary_folder.hpp"

namespace rolecall::test {

struct SampleStore {
    TemporaryFolder folder;
    Workspace workspace{folder.path() / "workspace"};
    Store store{workspace};
};

/// An accepted record, whose id, path and address follow from the name.
inline Record record_of(const std::string& name) {
    Record record{.id = sha256_hex(name),
                  .source = {.path = "cvs/" + name + ".pdf", .route = "pdf-text", .pages = 2},
                  .person = {.name = name, .email = name + "@example.com"},
                  .roles = {{.employer = "Northgate Bank",
                             .title = "Analyst",
                             .start = PartialDate{2019, 3},
                             .end = PartialDate{2021},
                             .raw = "Analyst, Northgate Bank, Mar 2019 - 2021"}},
                  .skills = {{"SQL"}},
                  .experience = {.as_of = {2026, 1, 31}},
                  .run = {.trace_id = random_hex(16), .reader = "built-in"}};
    settle(record);
    return record;
}

inline Record with_flag(Record record, Severity severity) {
    record.flags.push_back({.code = FlagCode::reader_doubt, .severity = severity});
    settle(record);
    return record;
}

}  // namespace rolecall::test
