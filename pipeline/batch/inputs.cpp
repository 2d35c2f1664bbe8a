#include "pipeline/batch/inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

/// Only types that are never a CV. A spreadsheet, an email or an archive may be or hold one, and so is reported.
constexpr auto never_cvs = std::to_array<std::string_view>(
    {".avi",    ".bat",  ".cfg",     ".cls", ".css",  ".csv", ".db",   ".dll",  ".exe",    ".ico",  ".ics",    ".ini",
     ".js",     ".json", ".jsonl",   ".lnk", ".lock", ".log", ".m4a",  ".md5",  ".mkv",    ".mov",  ".mp3",    ".mp4",
     ".ndjson", ".otf",  ".parquet", ".ps1", ".py",   ".pyc", ".sh",   ".sha1", ".sha256", ".sql",  ".sqlite", ".sty",
     ".toml",   ".tsv",  ".ttf",     ".url", ".vcf",  ".wav", ".webm", ".woff", ".woff2",  ".yaml", ".yml"});

std::string extension_of(const fs::path& path) {
    return fold(valid_utf8(path.extension().string()));
}

/// What programs leave beside a document. A shell's `*` names these too, so they are skipped even when named.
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
    if (extension.empty() && path.filename().string().starts_with('.')) {
        return "hidden file";
    }
    return std::ranges::count(never_cvs, extension) > 0 ? Text(extension) : std::nullopt;
}

bool is_hidden_folder(const std::string& name) {
    return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX";
}

class Walk {
public:
    explicit Walk(const fs::path& workspace) {
        std::error_code none_yet;
        workspace_ = fs::canonical(workspace, none_yet);
    }

    void add_named(const fs::path& path) {
        std::error_code reported_when_read;
        if (fs::is_directory(path, reported_when_read)) {
            if (fs::equivalent(path, workspace_, reported_when_read)) {
                throw Error(fmt::format("{} is the workspace, which is never read as CVs. Choose another --workspace.",
                                        path.string()));
            }
            add_folder(path, {});
        } else if (const auto litter = litter_kind(path)) {
            skip(path, *litter);
        } else {
            add_file({path, path.lexically_normal()}, absolute_file(path));
        }
    }

    Inputs finish() {
        // Links come last, so that a folder which is also reached directly goes by its own name.
        for (; !links_.empty(); links_.pop_front()) {
            add_folder(links_.front().path, links_.front().name);
        }
        std::ranges::sort(found_.files, {}, [](const Input& input) {
            return std::tie(input.place.path, input.place.file, input.place.entry);
        });
        return std::move(found_);
    }

private:
    struct Found {
        fs::path path;
        fs::path name;
    };

    static Input input_at(const Found& found, const std::string& file) {
        return {{valid_utf8(found.path.string()), file}, valid_utf8(found.name.string())};
    }

    void skip(const fs::path& path, const std::string& kind) {
        found_.skipped.push_back({valid_utf8(path.string()), kind});
    }

    void add_folder(const fs::path& path, const fs::path& name) {
        std::vector<fs::directory_entry> entries;
        fs::path real;
        try {
            real = fs::canonical(path);
            if (real == workspace_ || !seen_.insert(real).second) {
                return;
            }
            entries.assign(fs::directory_iterator(path), {});
        } catch (const fs::filesystem_error& error) {
            found_.files.push_back(input_at({path, name}, absolute_file(path)));
            found_.files.back().failure = unreadable(error.code().message());
        }
        std::ranges::sort(entries);
        for (const auto& entry : entries) {
            add_entry(entry, name / entry.path().filename(), real);
        }
    }

    void add_entry(const fs::directory_entry& entry, const fs::path& name, const fs::path& real_folder) {
        std::error_code reported_when_read;
        if (!entry.is_directory(reported_when_read)) {
            if (const auto kind = skipped_kind(name)) {
                skip(entry.path(), *kind);
            } else {
                add_file({entry.path(), name}, real_folder / name.filename());
            }
        } else if (real_folder / name.filename() == workspace_) {
            return;
        } else if (is_hidden_folder(name.filename())) {
            skip(entry.path(), "hidden folder");
        } else if (entry.is_symlink(reported_when_read)) {
            links_.push_back({entry.path(), name});
        } else {
            add_folder(entry.path(), name);
        }
    }

    void add_file(const Found& found, const std::string& file) {
        if (!seen_.insert(file).second) {
            return;
        }
        Input input = input_at(found, file);
        std::error_code reported_when_read;
        if (extension_of(found.path) == ".zip" && fs::is_regular_file(file, reported_when_read)) {
            auto members = PlaceReader().members(file);
            if (const auto* names = std::get_if<std::vector<std::string>>(&members)) {
                if (holds_files(*names)) {
                    add_members(input, *names);
                    return;
                }
            } else {
                input.failure = std::get<ParseFailure>(members);
            }
        }
        found_.files.push_back(std::move(input));
    }

    /// A Word or OpenDocument file is a zip archive too, and mail programs rename some.
    static bool holds_files(const std::vector<std::string>& names) {
        return !names.empty() && std::ranges::none_of(names, [](const std::string& name) {
            return name == "[Content_Types].xml" || name == "META-INF/manifest.xml";
        });
    }

    void add_members(const Input& archive, const std::vector<std::string>& names) {
        for (int entry = -1; auto member : names) {
            ++entry;
            std::ranges::replace(member, '\\', '/');
            if (member.empty() || member.ends_with('/')) {
                continue;
            }
            const fs::path path(member);
            if (const auto kind = skipped_kind(path)) {
                skip(archive.place.path + '/' + member, *kind);
            } else if (std::ranges::any_of(path.parent_path(), is_hidden_folder)) {
                skip(archive.place.path + '/' + member, "hidden file");
            } else {
                found_.files.push_back({{archive.place.path + '/' + member, archive.place.file, member, entry},
                                        fs::path(archive.name).filename().string() + '/' + member});
            }
        }
    }

    fs::path workspace_;
    Inputs found_;
    std::set<std::string> seen_;
    std::deque<Found> links_;
};

}  // namespace

std::map<std::string, int> count_by_kind(const std::vector<SkippedFile>& files) {
    std::map<std::string, int> counts;
    for (const auto& file : files) {
        ++counts[file.kind];
    }
    return counts;
}

Inputs find_inputs(const std::vector<std::string>& paths, const fs::path& workspace) {
    Walk walk(workspace);
    for (const auto& path : paths) {
        walk.add_named(path);
    }
    return walk.finish();
}

std::vector<std::string> listed_paths(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    std::vector<std::string> paths;
    for (auto line : split(text, text.find('\n') == std::string::npos ? '\r' : '\n')) {
        line = trim(line);
        // As "Copy as path" and spreadsheets write it.
        if (line.size() > 2 && line.starts_with('"') && line.ends_with('"')) {
            line = line.substr(1, line.size() - 2);
        }
        if (!line.empty()) {
            paths.emplace_back(line);
        }
    }
    return paths;
}

}  // namespace rolecall
