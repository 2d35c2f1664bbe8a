#include "store/exports/subject.hpp"

#include <map>

#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "documents/plain_text.hpp"
#include "record/record_json.hpp"
#include "store/access_log.hpp"
#include "store/audit.hpp"
#include "store/database.hpp"
#include "store/exports/line.hpp"
#include "store/history_json.hpp"
#include "store/upload_log.hpp"
#include "traces/trace.hpp"
#include "traces/trace_file.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

constexpr int subject_format_version = 1;

json::array runs_of(Store& store, const std::string& id) {
    json::array runs;
    for (const auto& run : store.runs(id)) {
        runs.push_back(to_json(run));
    }
    return runs;
}

json::array uploads_json(Store& store, const std::string& id) {
    json::array uploads;
    for (const auto& entry : uploads_of(store, id)) {
        uploads.push_back(to_json(entry));
    }
    return uploads;
}

json::array artefacts_in(const fs::path& folder) {
    json::array files;
    std::error_code none_kept;
    for (const auto& entry : fs::recursive_directory_iterator(folder, none_kept)) {
        if (entry.is_regular_file()) {
            json::object file{{"name", valid_utf8(entry.path().lexically_relative(folder).string())}};
            if (const std::string bytes = read_file(entry); valid_utf8(bytes) == bytes) {
                file["text"] = bytes;
            } else {
                file["base64"] = to_base64(bytes);
            }
            files.push_back(std::move(file));
        }
    }
    return files;
}

json::array versions_of(Store& store, const std::string& id) {
    json::array versions;
    for (const auto& record : store.earlier_versions(id)) {
        versions.push_back(to_json(record));
    }
    return versions;
}

json::object file_of(const Workspace& workspace, Store& store, const std::string& id) {
    json::array paths;
    for (const auto& place : store.places(id)) {
        paths.emplace_back(place.path);
    }
    const auto stored = store.load(id);
    const auto received = first_received(store.receipts(id));
    const auto text = store.text(id);
    const auto* document = text ? std::get_if<Document>(&text->parsed) : nullptr;
    return {{"id", id},
            {"paths", std::move(paths)},
            {"first_seen", or_null(stored ? stored->first_seen : Text())},
            {"received", or_null(received ? iso_text(*received) : Text())},
            {"record", stored ? json::value(exports::record_line(*stored)) : json::value()},
            {"text", or_null(document != nullptr ? plain_text(*document) : Text())},
            {"uploads", uploads_json(store, id)},
            {"runs", runs_of(store, id)},
            {"reviews", to_json(store.reviews(id))},
            {"audits", checks_json(store, id)},
            {"accesses", accesses_json(store, id)},
            {"earlier_versions", versions_of(store, id)},
            {"belongings", artefacts_in(workspace.artefacts(id))}};
}

/// Who was given what. A trace's own events hold each request word for word.
class Disclosures {
public:
    explicit Disclosures(Store& store) : store_(store) {}

    void add_trace(const std::string& id, const TraceLog& trace) {
        traced_.insert(trace.id());
        const auto started = integer_at(trace.start(), "/unix_ms");
        std::set<std::pair<std::string, std::string>> asked;
        for (const auto& event : trace.events) {
            const auto at = [&] { return utc_text(started + integer_at(event, "/ms")); };
            const std::string host = string_at(event, "/host");
            const std::string model = string_at(event, "/model");
            const std::string provider = string_at(event, "/provider");
            if (type_of(event) == "request" && asked.emplace(host, model).second) {
                add(id, at(), host, "The CV's text and any page images, for a model to read.",
                    {{"model", model}, {"trace_id", trace.id()}});
            } else if (type_of(event) == "enrichment" && !provider.empty()) {
                add(id, at(), provider, "The address of a profile, to look up its work history.",
                    {{"address", json_at(event, "/address")}, {"trace_id", trace.id()}});
            }
        }
    }

    /// After its traces, as the log of runs stands in for those that were deleted.
    void add_file(const std::string& id) {
        for (const auto& [run, at, status, provenance] : store_.runs(id)) {
            if (!traced_.contains(run.trace_id) && (!provenance.model.empty() || !provenance.enrichment.empty())) {
                add(id, at, std::nullopt, "This run was to use a service. Its trace, which told more, was deleted.",
                    {{"model", or_null(provenance.model.empty() ? Text() : run.reader)},
                     {"enriched", !provenance.enrichment.empty()},
                     {"trace_id", run.trace_id}});
            }
        }
        for (auto row = store_.database().query(R"(
                 SELECT first_at, destination, last_at, withdrawn_at FROM deliveries JOIN documents ON key = document
                 WHERE id = ?)",
                                                id);
             row.next();) {
            add(id, row.text(0), row.text(1), "The record, for an HR database.",
                {{"last_at", row.text(2)}, {"withdrawn_at", or_null(row.optional_text(3))}});
        }
    }

    json::array oldest_first() const {
        json::array entries;
        for (const auto& [at, entry] : by_time_) {
            entries.push_back(entry);
        }
        return entries;
    }

private:
    void add(const std::string& id, const std::string& at, const Text& recipient, std::string_view what,
             const json::object& details) {
        json::object entry{{"at", at}, {"to", or_null(recipient)}, {"what", what}, {"id", id}};
        entry.insert(details.begin(), details.end());
        by_time_.emplace(at, std::move(entry));
    }

    Store& store_;
    std::set<std::string> traced_;
    std::multimap<std::string, json::object> by_time_;
};

}  // namespace

json::value subject_report(const Workspace& workspace, Store& store, std::string_view subject,
                           const std::set<std::string>& ids) {
    const auto all_traces = trace_files(workspace.traces());
    Disclosures disclosures(store);
    json::array files;
    for (const auto& id : ids) {
        json::object file = file_of(workspace, store, id);
        auto& traces = file["traces"].emplace_array();
        for (const auto& found : all_traces) {
            if (found.record_id == id && !summarise_trace(found.path).id.empty()) {
                const TraceLog trace = read_trace(found.path);
                disclosures.add_trace(id, trace);
                traces.push_back(
                    {{"id", trace.id()}, {"events", json::array(trace.events.begin(), trace.events.end())}});
            }
        }
        disclosures.add_file(id);
        files.push_back(std::move(file));
    }
    return {{"format", subject_format_version},
            {"subject", valid_utf8(trim(subject))},
            {"sent", disclosures.oldest_first()},
            {"files", std::move(files)}};
}

}  // namespace rolecall
