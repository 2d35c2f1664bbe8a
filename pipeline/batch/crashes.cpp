#include "pipeline/batch/crashes.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <array>
#include <csignal>
#include <mutex>
#include <utility>
#include <vector>

#include "base/descriptor.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "pipeline/batch/fingerprint.hpp"

namespace rolecall {
namespace {

thread_local const CrashNote* note_at_hand = nullptr;
std::array<struct sigaction, NSIG> former_handlers{};

void leave_note(int number, siginfo_t* cause, void* /*context*/) {
    if (const CrashNote* note = std::exchange(note_at_hand, nullptr)) {
        write_all(open(note->file.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600), note->line);
        write_all(STDERR_FILENO, note->message);
    }
    sigaction(number, &former_handlers[number], nullptr);
    // A fault happens again on return, which keeps its place for a core dump. A signal that was sent does not.
    if (cause->si_code <= 0) {
        std::raise(number);
    }
}

void handle_crashes() {
    struct sigaction action{};
    action.sa_sigaction = leave_note;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT}) {
        sigaction(number, &action, &former_handlers[number]);
    }
}

/// Where the handler runs once a thread has used up its own stack.
class SpareStack {
public:
    SpareStack() {
        const stack_t own{.ss_sp = bytes_.data(), .ss_flags = 0, .ss_size = bytes_.size()};
        sigaltstack(&own, &former_);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() { sigaltstack(&former_, nullptr); }

private:
    static constexpr std::size_t size = 1 << 18;

    std::vector<char> bytes_ = std::vector<char>(size);
    stack_t former_{};
};

std::string crash_line(const std::string& id) {
    return fmt::format("{} {}", id, program_fingerprint());
}

}  // namespace

NoteOnCrash::NoteOnCrash(const CrashNote* note) : outer_(std::exchange(note_at_hand, note)) {
    static std::once_flag handled;
    std::call_once(handled, handle_crashes);
    thread_local const SpareStack spare;
}

NoteOnCrash::~NoteOnCrash() {
    note_at_hand = outer_;
}

const CrashNote* NoteOnCrash::current() {
    return note_at_hand;
}

Crashes::Crashes(std::filesystem::path file) : file_(std::move(file)) {
    const std::string text = exists(file_) ? read_file(file_) : "";
    for (const auto line : split(text, '\n')) {
        lines_.emplace(line);
    }
}

std::optional<ParseFailure> Crashes::failure_of(const std::string& id) const {
    if (!lines_.contains(crash_line(id))) {
        return std::nullopt;
    }
    return ParseFailure{ParseFault::parser_crashed,
                        "rolecall itself crashed on this file in an earlier run. It is tried again after an upgrade, "
                        "or once the workspace's file `crashes` is deleted."};
}

std::shared_ptr<const CrashNote> Crashes::note_for(const std::string& id, const std::string& path) const {
    return std::make_shared<const CrashNote>(
        CrashNote{file_, crash_line(id) + '\n',
                  fmt::format("rolecall: crashed while reading {}. The same command reports that file, and goes on.\n",
                              printable(path))});
}

}  // namespace rolecall
