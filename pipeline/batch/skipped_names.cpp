#include "pipeline/batch/skipped_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

/// Only types that are never a CV. A spreadsheet may be one, and so is reported.
constexpr auto never_cvs = std::to_array<std::string_view>(
    {".avi",    ".bat",  ".cfg",     ".cls", ".css",  ".csv", ".db",   ".dll",  ".exe",    ".ico",  ".ics",    ".ini",
     ".js",     ".json", ".jsonl",   ".lnk", ".lock", ".log", ".m4a",  ".md5",  ".mkv",    ".mov",  ".mp3",    ".mp4",
     ".ndjson", ".otf",  ".parquet", ".ps1", ".py",   ".pyc", ".sh",   ".sha1", ".sha256", ".sql",  ".sqlite", ".sty",
     ".toml",   ".tsv",  ".ttf",     ".url", ".vcf",  ".wav", ".webm", ".woff", ".woff2",  ".yaml", ".yml"});

/// A person wrote ".NET developer", and did not mean to hide it.
bool is_dot_name(const std::string& name) {
    return name.starts_with('.') && name.find(' ') == std::string::npos;
}

}  // namespace

std::string extension_of(const fs::path& path) {
    return fold(valid_utf8(path.extension().string()));
}

Text litter_kind(const fs::path& path) {
    const std::string name = path.filename();
    if (name.starts_with("~$") || name.starts_with(".~lock.")) {
        return "lock file";
    }
    return name.starts_with("._") ? Text("._ file") : std::nullopt;
}

Text skipped_kind(const fs::path& path) {
    const auto extension = extension_of(path);
    if (auto litter = litter_kind(path)) {
        return litter;
    }
    if (extension.empty() && is_dot_name(path.filename())) {
        return "hidden file";
    }
    return std::ranges::count(never_cvs, extension) > 0 ? Text(extension) : std::nullopt;
}

bool is_hidden_folder(const std::string& name) {
    return (is_dot_name(name) && name != "." && name != "..") || name == "__MACOSX";
}

Text skipped_member_kind(const fs::path& member) {
    if (auto kind = skipped_kind(member)) {
        return kind;
    }
    return std::ranges::any_of(member.parent_path(), is_hidden_folder) ? Text("hidden file") : std::nullopt;
}

}  // namespace rolecall
