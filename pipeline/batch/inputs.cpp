#include "pipeline/batch/inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "documents/format.hpp"
#include "pipeline/batch/container_inputs.hpp"
#include "pipeline/batch/skipped_names.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

bool is_maildir(const fs::path& folder) {
    std::error_code is_none;
    return fs::is_directory(folder / "cur", is_none) && fs::is_directory(folder / "new", is_none);
}

bool is_maildir_index(const std::string& name) {
    return name.starts_with("dovecot") || name.starts_with("courier") || name.starts_with("maildir") ||
           name == "subscriptions";
}

/// For the members of a zip archive, which are not all opened to see.
bool is_named_mail(const fs::path& member) {
    const auto extension = extension_of(member);
    const auto folder = member.parent_path().filename();
    return extension == ".eml" || extension == ".msg" || extension == ".mbox" || folder == "cur" || folder == "new";
}

class Walk {
public:
    Walk(const fs::path& workspace, const InputFilter& filter)
        : filter_(filter), containers_(workspace, filter, found_) {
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

    enum class Folder { plain, maildir, messages };

    static Folder role_of_folder(const fs::path& real) {
        if (is_maildir(real)) {
            return Folder::maildir;
        }
        const bool is_for_messages = real.filename() == "cur" || real.filename() == "new";
        return is_for_messages && is_maildir(real.parent_path()) ? Folder::messages : Folder::plain;
    }

    static Input input_at(const Found& found, const std::string& file) {
        return {{valid_utf8(found.path.string()), file}, valid_utf8(found.name.string())};
    }

    void skip(const fs::path& path, const std::string& kind) {
        if (filter_.takes_file(path)) {
            found_.skipped.push_back({valid_utf8(path.string()), kind});
        }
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
            if (filter_.takes_file(path)) {
                found_.files.push_back(input_at({path, name}, absolute_file(path)));
                found_.files.back().failure = unreadable(error.code().message());
            }
        }
        std::ranges::sort(entries);
        const auto role = role_of_folder(real);
        for (const auto& entry : entries) {
            add_entry(entry, name / entry.path().filename(), real, role);
        }
    }

    void add_entry(const fs::directory_entry& entry, const fs::path& name, const fs::path& real_folder, Folder role) {
        std::error_code reported_when_read;
        if (!entry.is_directory(reported_when_read)) {
            // A message's name ends in that of a host, which may look like any extension.
            const bool is_message_name = role == Folder::messages && !name.filename().string().starts_with('.');
            if (const auto kind = is_message_name ? Text() : skipped_kind(name)) {
                skip(entry.path(), *kind);
            } else if (role == Folder::maildir && is_maildir_index(name.filename())) {
                skip(entry.path(), "Maildir index");
            } else {
                add_file({entry.path(), name}, real_folder / name.filename());
            }
        } else if (real_folder / name.filename() == workspace_) {
            return;
        } else if (role == Folder::maildir && name.filename() == "tmp") {
            if (!fs::is_empty(entry.path(), reported_when_read)) {
                skip(entry.path(), "folder of undelivered mail");
            }
        } else if (is_hidden_folder(name.filename()) && !is_maildir(entry.path())) {
            skip(entry.path(), "hidden folder");
        } else if (entry.is_symlink(reported_when_read)) {
            links_.push_back({entry.path(), name});
        } else {
            add_folder(entry.path(), name);
        }
    }

    void add_file(const Found& found, const std::string& file) {
        if (!seen_.insert(file).second || !filter_.takes_file(file)) {
            return;
        }
        Input input = input_at(found, file);
        std::error_code reported_when_read;
        const bool is_regular = fs::is_regular_file(file, reported_when_read);
        if (is_regular && is_named_zip(file)) {
            PlaceReader reader;
            auto members = reader.members(file);
            if (const auto* names = std::get_if<std::vector<std::string>>(&members)) {
                if (holds_files(*names)) {
                    add_members(input, *names, reader);
                    return;
                }
            } else {
                input.failure = std::get<ParseFailure>(members);
            }
        } else if (is_regular && containers_.add_file(input)) {
            return;
        }
        found_.files.push_back(std::move(input));
    }

    static bool holds_files(const std::vector<std::string>& names) {
        return !names.empty() && std::ranges::none_of(names, marks_office_file);
    }

    void add_members(const Input& archive, const std::vector<std::string>& names, PlaceReader& reader) {
        for (int entry = -1; const auto& member : names) {
            ++entry;
            if (member.empty() || member.ends_with('/')) {
                continue;
            }
            Input input{{archive.place.path + '/' + member, archive.place.file, member, entry},
                        fs::path(archive.name).filename().string() + '/' + member};
            if (const auto kind = skipped_member_kind(member)) {
                found_.skipped.push_back({input.place.path, *kind});
                continue;
            }
            const Content content = is_named_mail(member) ? reader.read(input.place) : Content(ParseFailure());
            const auto* bytes = std::get_if<std::string>(&content);
            if (bytes == nullptr || !is_mail(*bytes, member) || !containers_.add_bytes(input, *bytes)) {
                found_.files.push_back(std::move(input));
            }
        }
    }

    const InputFilter& filter_;
    fs::path workspace_;
    Inputs found_;
    ContainerInputs containers_;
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

Inputs find_inputs(const std::vector<std::string>& paths, const fs::path& workspace, const InputFilter& filter) {
    Walk walk(workspace, filter);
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
