// The workspace's records, in SQLite. docs/database.md describes the tables.
// Each call is one transaction, and readers never wait for a writer, so processes may share a workspace.
// A call throws RunStopped where the disk takes no more.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/utc.hpp"
#include "documents/parse.hpp"
#include "store/edits.hpp"
#include "store/places.hpp"
#include "store/stored_record.hpp"
#include "store/workspace.hpp"

namespace rolecall {

class Database;

BOOST_DEFINE_ENUM_CLASS(ChangeKind, extracted, updated, relinked, corrected, accepted, rejected, superseded, reinstated,
                        erased)

/// The latest change to one record.
struct Change {
    std::int64_t number = 0;
    std::string at{};
    ChangeKind kind{};
    std::string id{};
    std::optional<StoredRecord> now{};  ///< Empty once erased.
    bool was_ever_accepted = false;     ///< If not, no export of accepted records has it to withdraw.
};

/// A file, as a run met it.
struct Arrival {
    std::string id;
    Place place;
    std::string at;  ///< When the run began.
    Receipts receipts{};
    bool replaces_ids = false;  ///< If there are receipts, the file loses its other ids.
};

struct StoredText {
    ParseResult parsed;
    std::string parser{};  ///< A hash of the code that parsed it.
    std::string ocr_language{};
};

struct Extraction {
    Record record;
    Provenance provenance{};
    /// Asked within the transaction, as another process may have been quicker. Unset means yes.
    std::function<bool(const StoredRecord& earlier)> replaces{};
};

struct StoredRun {
    Run run;
    std::string at{};
    Status status{};
    Provenance provenance{};
};

/// A reviewer's say on the record as they saw it.
struct Review {
    std::string id;
    std::int64_t revision = 0;
    std::string reviewer{};
    std::optional<Decision> decision{};
    std::string note{};
};

struct ReviewEntry {
    std::string at;
    std::string reviewer{};
    std::string action{};   ///< "edit", "accept", "reject", "reopen" or "undo".
    std::string field{};    ///< A JSON pointer into the record, such as /roles/0/title.
    std::string earlier{};  ///< JSON; null for a role that was added.
    std::string later{};
    std::string note{};
    std::string role{};  ///< The name of the role that was edited, as its place may change.
    bool undone = false;
};

/// The record is no longer the one that the reviewer saw.
class StaleRevision : public Error {
public:
    using Error::Error;
};

/// A record that failed has no values to accept.
class NothingToAccept : public Error {
public:
    using Error::Error;
};

/// There is no step to undo, or no decision to reopen.
class NothingToUndo : public Error {
public:
    using Error::Error;
};

/// A record's JSON does not load. One that is being saved is then not stored.
class UnsoundRecord : public Error {
public:
    using Error::Error;
};

/// One connection, for one thread at a time.
class Store {
public:
    /// Makes or migrates the database. Throws Error for one that a newer release wrote.
    explicit Store(const Workspace& workspace);
    ~Store();

    /// For queries of a caller's own: see store/database.hpp.
    Database& database() { return *database_; }

    /// Random, and the same for the life of the workspace.
    std::string identity();

    std::optional<StoredRecord> load(std::string_view id);

    /// The ids of the records that a user may mean by an id, the start of one (4 digits or more) or a file's path.
    std::vector<std::string> find(std::string_view typed);
    /// Throws an Error unless exactly one is meant.
    StoredRecord find_one(std::string_view typed);

    /// In path order. The ids are fixed first and no lock is held during a visit, so a visit may write.
    void for_each(const std::function<void(StoredRecord)>& visit, std::optional<Standing> only = {});
    std::int64_t count(Standing standing);

    /// Other records with this one's email address, or its name and phone number.
    std::vector<std::string> likely_same_person(std::string_view id);

    /// Oldest first, whether or not their record was kept.
    std::vector<StoredRun> runs(std::string_view id);

    /// Notes a file's content, its place and its ids, which its record takes. False, with nothing noted, for one that
    /// was erased.
    bool admit(const Arrival& arrival);
    std::vector<Place> places(std::string_view id);
    Receipts receipts(std::string_view id);
    /// The files within the workspace that were admitted and have no record yet.
    std::vector<Place> unread_places();
    /// The file's bytes, from any place that still holds them.
    std::optional<std::string> original(std::string_view id);

    std::optional<StoredText> text(std::string_view id);
    /// Does nothing unless the file was admitted.
    void save_text(std::string_view id, const StoredText& text);

    /// Logs the run, and keeps its record unless the earlier one was reviewed or `replaces` says no.
    /// Gives the record that stands; nothing where the file was erased.
    std::optional<StoredRecord> save(const Extraction& extraction);

    /// When a forced run of this command began, from its `begin_forced_run` until its `end_forced_run`.
    Text forced_run(std::string_view command);
    void begin_forced_run(std::string_view command, std::string_view at);
    void end_forced_run(std::string_view command);

    /// Changes a stored record by code, as relinking does. Where only `reference_version` changes, none is logged.
    /// Does nothing where there is no such record.
    void revise(std::string_view id, ChangeKind kind, const std::function<void(Record&)>& change);

    /// The record, if it is still at the review's revision. This and the next three throw StaleRevision if it is not.
    StoredRecord as_seen(const Review& review);
    /// Lets `correct` change the record, and logs each edit with its earlier value; with no edit and no decision,
    /// nothing is stored. Without `origins`, each role keeps its place. Throws NothingToAccept.
    StoredRecord review(const Review& review, const std::function<void(Record&)>& correct = {},
                        const std::optional<RoleOrigins>& origins = {});
    /// Sends an accepted or rejected record back to review, with its doubts and corrections. Throws NothingToUndo.
    void reopen(const Review& review);
    /// Takes back the latest review or reopening that still stands. Throws NothingToUndo.
    void undo(const Review& review);
    /// The action of that step.
    Text step_to_undo(std::string_view id);
    /// The record before each step that stands, oldest first.
    std::vector<Record> earlier_versions(std::string_view id);
    /// One for each role, which it keeps through every edit and move.
    std::vector<std::string> role_ids(const Record& record);
    std::vector<ReviewEntry> reviews(std::string_view id);

    /// The number of the last change, or of the last one before a UTC time (or the start of one, such as a date).
    std::int64_t last_change();
    std::int64_t last_change_before(std::string_view time);
    /// Each record that changed after that number, once, in the order of its latest change. A visit may write.
    void for_each_change(std::int64_t after, const std::function<void(Change)>& visit);

    /// These give the ids of files, which need have no record. Case does not matter.
    std::vector<std::string> with_email(std::string_view email);
    std::vector<std::string> with_text(std::string_view part);
    /// These go by the very text: a key of store/same_person.hpp, and the team's own id.
    std::vector<std::string> with_name_and_phone(std::string_view key);
    std::vector<std::string> with_external_id(std::string_view external_id);
    /// The others that have one of this one's external ids.
    std::vector<std::string> same_candidate(std::string_view id);
    /// Failed records that this one superseded; and those whose file's name has every word of a person's name.
    std::vector<std::string> failures_before(std::string_view id);
    std::vector<std::string> failures_named(std::string_view name);
    /// By the last date on which it was received, or else first seen, under any id.
    std::vector<std::string> older_than(int days);

    /// Deletes all but the ids, which `admit` then refuses. The bytes stay in the file until `scrub`, which is slow.
    void erase(const std::vector<std::string>& ids);
    std::vector<std::string> unscrubbed();
    void scrub(const std::vector<std::string>& ids);
    /// The first 8 digits of the id will do.
    bool is_erased(std::string_view id);
    void readmit(std::string_view id);

private:
    std::filesystem::path root_;  ///< The workspace's, with links resolved.
    std::unique_ptr<Database> database_;
};

}  // namespace rolecall
