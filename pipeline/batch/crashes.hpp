// A parser's crash ends only its worker. Should rolecall itself crash on a CV, the signal's handler writes down which
// one, so that later runs report that file and go on. A kill or a power cut runs no handler, and so blames no CV.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "documents/document.hpp"

namespace rolecall {

/// Made beforehand, as a signal's handler may do little more than write.
struct CrashNote {
    std::string file;
    std::string line;
    std::string message;  ///< For standard error.
};

/// While it lives, a crash of this thread leaves the note, which may be null.
class NoteOnCrash {
public:
    explicit NoteOnCrash(const CrashNote* note);
    NoteOnCrash(const NoteOnCrash&) = delete;
    NoteOnCrash& operator=(const NoteOnCrash&) = delete;
    ~NoteOnCrash();

    /// For work that this thread hands to another.
    static const CrashNote* current();

private:
    const CrashNote* outer_;
};

/// The CVs on which this very program has crashed before. An upgrade tries them again.
class Crashes {
public:
    explicit Crashes(std::filesystem::path file);

    std::optional<ParseFailure> failure_of(const std::string& id) const;
    std::shared_ptr<const CrashNote> note_for(const std::string& id, const std::string& path) const;

private:
    std::filesystem::path file_;
    std::set<std::string, std::less<>> lines_;
};

}  // namespace rolecall
