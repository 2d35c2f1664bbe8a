#include "refdata/reference.hpp"

#include "base/text.hpp"
#include "refdata/editor.hpp"
#include "refdata/job_title.hpp"
#include "refdata/match.hpp"
#include "refdata/starter.hpp"

namespace rolecall {

using namespace refdata;

struct Reference::State {
    explicit State(const std::filesystem::path& file) : database(file) { make_ready(database); }

    Candidate candidate(ReferenceKind kind, const Found& found) {
        Entry entry = database.entry(found.entry);
        if (const auto parent = entry.parent.empty() ? std::nullopt : database.row_of(kind, entry.parent)) {
            entry.parent = database.entry(*parent).name;
        }
        return {.id = std::move(entry.id),
                .name = std::move(entry.name),
                .list = std::string(name_of(entry.list)),
                .matched_by = std::string(found.matched_by),
                .country = std::move(entry.country),
                .domain = std::move(entry.domain),
                .parent = std::move(entry.parent),
                .status = std::move(entry.status),
                .code = std::move(entry.code)};
    }

    std::optional<Found> sure(ReferenceKind kind, std::string_view query) {
        if (kind == ReferenceKind::organisations) {
            return match_organisation(database, query);
        }
        return kind == ReferenceKind::titles ? match_title(database, query) : match_skill(database, query);
    }

    Database database;
};

Reference::Reference(const std::filesystem::path& file) : state_(std::make_unique<State>(file)) {}

Reference::~Reference() = default;

Lookup Reference::lookup(ReferenceKind kind, std::string_view query, int /*limit*/) {
    return match(kind, query);
}

Lookup Reference::match(ReferenceKind kind, std::string_view query) {
    Lookup lookup{.query = valid_utf8(query)};
    if (query.size() > longest_name_bytes) {
        return lookup;
    }
    const Snapshot snapshot(state_->database);
    if (const auto found = state_->sure(kind, trim(lookup.query))) {
        lookup.match = lookup.candidates.emplace_back(state_->candidate(kind, *found)).id;
    }
    if (kind == ReferenceKind::titles) {
        lookup.seniority = seniority_of(lookup.query);
    }
    return lookup;
}

std::optional<Candidate> Reference::find(ReferenceKind kind, std::string_view id) {
    const Snapshot snapshot(state_->database);
    const auto row = state_->database.row_of(kind, id);
    return row ? std::optional(state_->candidate(kind, {.entry = *row})) : std::nullopt;
}

void Reference::add_alias(ReferenceKind kind, std::string_view id, std::string_view alias) {
    Editor editor(state_->database);
    editor.add_alias(kind, id, alias);
    editor.commit();
}

std::string Reference::version() {
    return state_->database.setting("version");
}

}  // namespace rolecall
