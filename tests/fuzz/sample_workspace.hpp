// A workspace with one record, for the targets that search or correct records.
#pragma once

#include "base/hash.hpp"
#include "fuzz/target.hpp"
#include "reader/marked_up.hpp"
#include "refdata/reference.hpp"
#include "store/store.hpp"

namespace rolecall::fuzz {

struct SampleWorkspace {
    Workspace workspace{scratch() / "workspace"};
    Store store{workspace};
    Reference reference{workspace.reference_file()};
    Document document = test::typed_document(
        "Zoë Lee\nz@example.com\nExperience\nData Engineer, Tesco\tMay 2019 - Present\n• Built reports in SQL\n"
        "Cook, Elm Hotel\t2015 - 2018\nEducation\nBSc Physics, University of Leeds\t2011 - 2014\nSkills\nSQL, C++");
    Record record = test::read_and_check(document).record;

    SampleWorkspace() {
        record.id = sha256_hex("cv");
        record.source = {.path = "cv.txt", .route = "text"};
        record.run = {.trace_id = random_hex(16), .reader = "built-in"};
        record.experience.as_of = {2026, 12, 31};
        settle(record);
        require(record.roles.size() == 2 && store.admit({record.id, {"cv.txt", "/cv.txt"}, "2026-12-31T00:00:00Z"}));
        store.save_text(record.id, {document});
        store.save({record});
    }
};

inline SampleWorkspace& sample_workspace() {
    static SampleWorkspace sample;
    return sample;
}

}  // namespace rolecall::fuzz
