#include "traces/trace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace rolecall {

namespace fs = std::filesystem;

Trace::Trace() : id_(random_hex(16)) {}

Trace::Trace(const fs::path& folder, std::string_view record_id) : Trace() {
    file_ = folder / id_.substr(0, 2) / fmt::format("{}.{}.jsonl", id_, record_id);
    std::error_code reported_by_add;
    fs::create_directories(file_.parent_path(), reported_by_add);
}

void Trace::add_with_next(std::string_view type, json::object fields) {
    const auto elapsed = std::chrono::steady_clock::now() - started_;
    json::object event{{"type", type}, {"ms", std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count()}};
    for (auto& field : fields) {
        event.emplace(field.key(), std::move(field.value()));
    }
    if (file_.empty()) {
        kept_.emplace_back(std::move(event));
    } else {
        unwritten_ += json_text(std::move(event)) + '\n';
    }
}

void Trace::add(std::string_view type, json::object fields) {
    add_with_next(type, std::move(fields));
    try {
        // The file is not kept open, as a Message Batch has thousands of traces under way.
        if (!file_.empty()) {
            append_to_file(file_, std::exchange(unwritten_, {}));
        }
    } catch (const Error& error) {
        throw RunStopped(fmt::format("{} Make room, and run the same command again.", error.what()));
    }
}

std::vector<TraceFile> trace_files(const fs::path& folder, std::string_view prefix) {
    std::vector<TraceFile> found;
    const fs::path start = prefix.size() < 2 ? folder : folder / prefix.substr(0, 2);
    if (prefix.find_first_not_of("0123456789abcdef") != std::string_view::npos || !fs::is_directory(start)) {
        return found;
    }
    for (const auto& entry : fs::recursive_directory_iterator(start)) {
        const std::string name = entry.path().filename();
        if (const auto parts = split(name, '.'); parts.size() == 3 && name.starts_with(prefix)) {
            found.push_back({std::string(parts[0]), std::string(parts[1]), entry.path()});
        }
    }
    std::ranges::sort(found, {}, &TraceFile::trace_id);
    return found;
}

}  // namespace rolecall
