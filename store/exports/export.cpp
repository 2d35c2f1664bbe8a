#include "store/exports/export.hpp"

#include <set>

#include "store/database.hpp"
#include "store/exports/cursor.hpp"
#include "store/exports/json_resume.hpp"
#include "store/exports/line.hpp"
#include "store/exports/writer.hpp"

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

std::unique_ptr<Writer> writer_for(const ExportRequest& request, const Sink& sink) {
    switch (request.format) {
        case ExportFormat::csv:
            return csv_writer(request, sink);
        case ExportFormat::xlsx:
            return xlsx_writer(request, sink);
        default:
            return std::make_unique<JsonLinesWriter>(request.format, sink);
    }
}

class Export {
public:
    Export(Store& store, const ExportRequest& request, const Sink& sink)
        : store_(store), request_(request), writer_(writer_for(request, sink)) {
        summary_.cursor = latest_cursor(store);
    }

    void add(StoredRecord stored) {
        if (goes_out(stored)) {
            writer_->write(line_of(std::move(stored)));
        } else {
            ++summary_.held_back[stored.standing];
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
        return summary_;
    }

private:
    bool goes_out(const StoredRecord& stored) const { return request_.all || stored.standing == Standing::accepted; }

    json::object line_of(StoredRecord stored) {
        summary_.roles_held_back += hold_back_profile_roles(stored);
        summary_.roles += std::ssize(stored.record.roles);
        ++summary_.records;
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
        constexpr std::size_t most_listed = 10;
        if (!record.person.email) {
            return {};
        }
        const std::string& email = *record.person.email;
        auto group = shared_addresses_.find(email);
        if (group == shared_addresses_.end()) {
            auto ids = store_.database().texts(R"(
                SELECT id FROM people CROSS JOIN records USING (document) JOIN documents ON key = document
                WHERE email = ? AND (? OR standing = 'accepted') ORDER BY id LIMIT ?)",
                                               email, request_.all, most_listed + 1);
            if (ids == std::vector{record.id}) {
                return {};
            }
            group = shared_addresses_.emplace(email, std::move(ids)).first;
        }
        json::array others;
        for (const auto& id : group->second) {
            if (id != record.id && others.size() < most_listed) {
                others.emplace_back(id);
            }
        }
        return others;
    }

    Store& store_;
    const ExportRequest& request_;
    std::unique_ptr<Writer> writer_;
    std::map<std::string, std::vector<std::string>> shared_addresses_;
    ExportSummary summary_;
};

}  // namespace

ExportSummary export_records(Store& store, const ExportRequest& request, const Sink& sink) {
    const auto after = request.since ? change_before(store, *request.since) : 0;
    Export running(store, request, sink);
    if (request.since) {
        store.for_each_change(after, [&](Change change) { running.add(std::move(change)); });
    } else if (request.ids.empty()) {
        store.for_each([&](StoredRecord stored) { running.add(std::move(stored)); });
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
