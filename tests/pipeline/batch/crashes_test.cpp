#include "pipeline/batch/crashes.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace rolecall {
namespace {

int use_up_stack(int depth) {
    std::array<volatile char, 1024> frame{};
    return depth < 0 ? 0 : use_up_stack(depth + 1) + frame[0];
}

}  // namespace

TEST_CASE("a thread that uses up its stack still leaves its own note, and no other thread's") {
    const test::TemporaryFolder folder;
    const auto file = folder.path() / "crashes";
    const auto innocent = Crashes(file).note_for("innocent", "a.pdf");
    const auto poisonous = Crashes(file).note_for("poisonous", "b.pdf");
    const pid_t child = fork();
    if (child == 0) {
        const rlimit no_core{};
        setrlimit(RLIMIT_CORE, &no_core);
        close(STDERR_FILENO);
        std::signal(SIGSEGV, SIG_DFL);  // Or Catch would report it.
        const NoteOnCrash outer(innocent.get());
        std::thread([&] {
            const NoteOnCrash inner(poisonous.get());
            _exit(use_up_stack(0));
        }).join();
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WTERMSIG(status) == SIGSEGV);
    CHECK(Crashes(file).failure_of("poisonous"));
    CHECK_FALSE(Crashes(file).failure_of("innocent"));
}

}  // namespace rolecall
