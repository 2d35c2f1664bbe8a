#include "store/exports/export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "store/access_log.hpp"
#include "store/database.hpp"
#include "store/exports/cursor.hpp"
#include "store/exports/json_resume.hpp"
#include "store/exports/line.hpp"
#include "store/exports/writer.hpp"
#include "store/same_person.hpp"

namespace rolecall {
namespace {

using namespace exports;

class JsonLinesWriter : public Writer {
public:
    JsonLinesWriter(ExportFormat format, const Sink& sink) : format_(format), sink_(sink) {}

    void write(const json::value& line) override {
        sink_((format_ == ExportFormat::json_resume ? json_text(json_resume(line)) : json_text(line)) + '\n');
    }

private:
    ExportFormat format_;
    const Sink& sink_;
};

std::vector<Table> tables_for(Store& store, const ExportRequest& request) {
    return tables_of(request, store.database().texts("SELECT DISTINCT name FROM custom_fields ORDER BY name"));
}

std::unique_ptr<Writer> writer_for(Store& store, const ExportRequest& request, const Sink& sink) {
    switch (request.format) {
        case ExportFormat::csv:
            return csv_writer(tables_for(store, request).front(), request.verbatim, sink);
        case ExportFormat::xlsx:
            return xlsx_writer(tables_for(store, request), sink);
        default:
            return std::make_unique<JsonLinesWriter>(request.format, sink);
    }
}

class Export {
public:
    Export(Store& store, const ExportRequest& request, const Sink& sink)
        : store_(store), request_(request), sink_(sink), writer_(writer_for(store, request, buffer_)) {
        summary_.cursor = latest_cursor(store);
    }

    void add(StoredRecord stored) {
        if (goes_out(stored)) {
            writer_->write(line_of(std::move(stored)));
        } else {
            ++summary_.held_back[stored.standing];
        }
    }

    /// Those that stay behind are counted, and not loaded.
    void add_workspace() {
        const auto only = request_.all ? std::nullopt : std::optional(Standing::accepted);
        store_.for_each([&](StoredRecord stored) { add(std::move(stored)); }, only);
        for (auto row = store_.database().query(
                 "SELECT standing, count(*) FROM records WHERE standing != ? GROUP BY standing", only);
             row.next();) {
            summary_.held_back[row.named<Standing>(0).value()] = row.integer(1);
        }
    }

    void add(Change change) {
        json::object line;
        if (change.now && goes_out(*change.now)) {
            line = line_of(std::move(*change.now));
        } else if (change.was_ever_accepted || request_.all) {
            line = withdrawal_line(change.id, change.now ? name_of(change.now->standing) : erased_standing);
            ++summary_.withdrawals;
        } else {
            if (change.now) {
                ++summary_.held_back[change.now->standing];
            }
            return;
        }
        line["change"] = {{"kind", name_of(change.kind)}, {"at", change.at}, {"cursor", summary_.cursor}};
        writer_->write(std::move(line));
    }

    ExportSummary finish() {
        writer_->finish();
        flush();
        return summary_;
    }

private:
    void take(std::string_view bytes) {
        constexpr std::size_t most_pending_bytes = 1 << 20;
        if (pending_.size() + bytes.size() < most_pending_bytes) {
            pending_ += bytes;
        } else {
            flush();
            sink_(bytes);
        }
    }

    /// No record leaves before it is logged, even if the download is then cut off.
    void flush() {
        if (request_.recipient) {
            log_access(store_, pending_ids_, *request_.recipient, Access::in_export);
        }
        pending_ids_.clear();
        sink_(std::exchange(pending_, {}));
    }

    bool goes_out(const StoredRecord& stored) const { return request_.all || stored.standing == Standing::accepted; }

    json::object line_of(StoredRecord stored) {
        summary_.roles_held_back += hold_back_profile_roles(stored);
        summary_.roles += std::ssize(stored.record.roles);
        ++summary_.records;
        pending_ids_.push_back(stored.record.id);
        json::object line = record_line(stored);
        line["likely_same_person"] = likely_same_person(stored.record);
        if (auto paths = other_paths(stored.record); !paths.empty()) {
            line["other_paths"] = std::move(paths);
        }
        return line;
    }

    /// Strangers may send the same error page or blank template, and each of them is to be asked again.
    json::array other_paths(const Record& record) {
        std::set<std::string> paths;
        for (const auto& place : record.status == Status::accepted ? std::vector<Place>() : store_.places(record.id)) {
            paths.insert(place.path);
        }
        paths.erase(record.source.path);
        json::array others(paths.begin(), paths.end());
        return others;
    }

    /// Only records that an export like this one holds, and only a few: an agency puts its one address on thousands
    /// of CVs, and listing each beside each would take quadratic time and space.
    json::array likely_same_person(const Record& record) {
        std::set<std::string> ids;
        for (const auto& [column, value] :
             {std::pair("email", record.person.email), std::pair("name_and_phone", name_and_phone(record.person))}) {
            if (value) {
                std::ranges::move(first_with(column, *value), std::inserter(ids, ids.end()));
            }
        }
        ids.erase(record.id);
        json::array others(ids.begin(), std::next(ids.begin(), std::min(std::ssize(ids), most_listed)));
        return others;
    }

    std::vector<std::string> first_with(std::string_view column, const std::string& value) {
        if (const auto known = shared_values_.find(value); known != shared_values_.end()) {
            return known->second;
        }
        auto ids = store_.database().texts(fmt::format(R"(
            SELECT id FROM people CROSS JOIN records USING (document) JOIN documents ON key = document
            WHERE {} = ? AND (? OR standing = 'accepted') ORDER BY id LIMIT ?)",
                                                       column),
                                           value, request_.all, most_listed + 1);
        if (ids.size() > 1) {
            shared_values_.emplace(value, ids);
        }
        return ids;
    }

    static constexpr std::ptrdiff_t most_listed = 10;

    Store& store_;
    const ExportRequest& request_;
    const Sink& sink_;
    std::string pending_;
    std::vector<std::string> pending_ids_;
    Sink buffer_ = [this](std::string_view bytes) { take(bytes); };
    std::unique_ptr<Writer> writer_;
    std::map<std::string, std::vector<std::string>> shared_values_;
    ExportSummary summary_;
};

}  // namespace

ExportSummary export_records(Store& store, const ExportRequest& request, const Sink& sink) {
    const auto after = request.since ? change_before(store, *request.since) : 0;
    Export running(store, request, sink);
    if (request.since) {
        store.for_each_change(after, [&](Change change) { running.add(std::move(change)); });
    } else if (request.ids.empty()) {
        running.add_workspace();
    } else {
        for (std::set<std::string> seen; const auto& id : request.ids) {
            if (auto stored = store.load(id); stored && seen.insert(id).second) {
                running.add(std::move(*stored));
            }
        }
    }
    return running.finish();
}

}  // namespace rolecall
