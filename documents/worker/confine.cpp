#include "documents/worker/confine.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <memory>

#include "base/descriptor.hpp"
#include "documents/installation.hpp"

namespace rolecall::worker {
namespace {

void require(bool succeeded, const char* step) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), step);
    }
}

void die_with(pid_t parent) {
    // The whole group goes, as LibreOffice may start other programs.
    std::signal(SIGTERM, [](int) {
        kill(-getpid(), SIGKILL);
        _exit(EXIT_FAILURE);
    });
    require(prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == parent, "cannot tie the parser to its parent");
}

/// Never above what the user's own ulimit allows. The soft limit comes first, to be told apart from a kill.
void cap(int resource, rlim_t most, rlim_t grace = 0) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit = {std::min(limit.rlim_cur, most), std::min(limit.rlim_max, most + grace)};
    require(setrlimit(resource, &limit) == 0, "cannot limit the parser");
}

void forbid_network() {
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    const auto refuse = SCMP_ACT_ERRNO(EACCES);
    bool done = filter && seccomp_rule_add(filter.get(), refuse, SCMP_SYS(socket), 0) == 0;
    done = done && seccomp_rule_add(filter.get(), refuse, SCMP_SYS(connect), 0) == 0;
    done = done && seccomp_rule_add(filter.get(), refuse, SCMP_SYS(io_uring_setup), 0) == 0;
    require(done && seccomp_load(filter.get()) == 0, "cannot take the parser off the network");
}

/// Keeps the parser out of the workspace, the user's files and other processes' environments, where keys are.
void restrict_files(const std::string& scratch) {
    constexpr std::uint64_t everything = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
    constexpr std::uint64_t reading =
        LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
    const landlock_ruleset_attr handled{.handled_access_fs = everything};
    const auto number = static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (number < 0) {
        return;
    }
    const char* const step = "cannot restrict the parser's files";
    const Descriptor rules(number, step);
    const auto allow = [&](const char* path, std::uint64_t access) {
        if (const int opened = path != nullptr ? open(path, O_PATH | O_CLOEXEC) : -1; opened >= 0) {
            const Descriptor place(opened, step);
            const landlock_path_beneath_attr rule{access, place.get()};
            require(syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0, step);
        }
    };
    for (const char* folder :
         {"/usr", "/bin", "/lib", "/lib64", "/etc/fonts", "/etc/libreoffice", "/var/cache/fontconfig",
          "/var/lib/libreoffice", "/var/spool/libreoffice", "/proc", "/sys/devices/system/cpu"}) {
        allow(folder, reading);
    }
    for (const char* file : {"/etc/ld.so.cache", "/etc/passwd", "/etc/nsswitch.conf", "/dev/urandom"}) {
        allow(file, LANDLOCK_ACCESS_FS_READ_FILE);
    }
    allow("/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    allow(std::getenv("TESSDATA_PREFIX"), reading);
    if (!scratch.empty()) {
        allow(scratch.c_str(), everything);
        allow(find_libreoffice().value_or("").parent_path().parent_path().c_str(), reading);
    }
    require(syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0, step);
}

}  // namespace

void confine(const Request& request, int parent) {
    die_with(parent);
    require(request.scratch.empty() || chdir(request.scratch.c_str()) == 0, "cannot enter the scratch folder");
    cap(RLIMIT_CORE, 0);
    cap(RLIMIT_CPU, static_cast<rlim_t>(request.seconds), 2);
    cap(RLIMIT_FSIZE, 500'000'000);
#ifndef ROLECALL_SANITIZE  // AddressSanitizer reserves terabytes.
    cap(RLIMIT_AS, 2'000'000'000);
#endif
    forbid_network();
    restrict_files(request.scratch);
}

}  // namespace rolecall::worker
