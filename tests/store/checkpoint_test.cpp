#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "store/database.hpp"
#include "store/sample_store.hpp"
#include "support/catch.hpp"

namespace rolecall::test {
namespace {

/// In a database with a log, only a checkpoint writes to the main file. At each such write, a rival tries to write too.
struct CheckpointWatch {
    std::filesystem::path file;
    sqlite3* rival = nullptr;
    int writes = 0;
    int rival_got_in = 0;
};

CheckpointWatch& checkpoint_watch() {
    static CheckpointWatch watch;
    return watch;
}

ssize_t watched_write(int descriptor, const void* bytes, std::size_t count, off64_t offset) {
    auto& watch = checkpoint_watch();
    if (std::filesystem::equivalent(fmt::format("/proc/self/fd/{}", descriptor), watch.file)) {
        ++watch.writes;
        watch.rival_got_in +=
            sqlite3_exec(watch.rival, "BEGIN IMMEDIATE; ROLLBACK", nullptr, nullptr, nullptr) == SQLITE_OK ? 1 : 0;
    }
    return pwrite64(descriptor, bytes, count, offset);
}

}  // namespace

TEST_CASE_METHOD(SampleStore, "no other connection can write while the log is checkpointed") {
    auto& watch = checkpoint_watch() = {workspace.records_file()};
    REQUIRE(sqlite3_open(watch.file.c_str(), &watch.rival) == SQLITE_OK);
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    REQUIRE(system->xSetSystemCall(system, "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(watched_write)) ==
            SQLITE_OK);

    const auto fill_log = [&] {
        store.database().run("INSERT INTO forced_runs VALUES (random(), zeroblob(17000000))");
    };
    SECTION("after a statement") {
        fill_log();
    }
    SECTION("after a transaction") {
        store.database().write(fill_log);
    }
    SECTION("after an erasure") {
        store.scrub({});
    }
    system->xSetSystemCall(system, "pwrite64", nullptr);
    CHECK(watch.writes > 0);
    CHECK(watch.rival_got_in == 0);
    CHECK(sqlite3_exec(watch.rival, "BEGIN IMMEDIATE; ROLLBACK", nullptr, nullptr, nullptr) == SQLITE_OK);
    sqlite3_close(watch.rival);
}

}  // namespace rolecall::test
