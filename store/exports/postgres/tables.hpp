// rolecall's schema in an HR database. store/exports/postgres/migrations holds its versions.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "base/json.hpp"
#include "store/entry_tables.hpp"
#include "store/exports/postgres/connection.hpp"
#include "store/exports/postgres/ledger.hpp"
#include "store/exports/postgres/reference_rows.hpp"

namespace rolecall::postgres {

json::value to_json(const Listing& listing);

/// A row whose listing is new or has changed.
struct Share {
    std::string id;
    Listing listing;
    std::vector<NameLink> links;  ///< To be written over the reading's own.
};

/// What differs between two states of the ledger.
struct Writes {
    Ledger versions;
    json::array unlisted;  ///< Ids.
    json::array listed;    ///< Lines of store/exports/line.hpp, with `digest`, `arrival`, `listing` and the like.
    std::vector<Share> shares;
    ReferenceRows reference;
};

class Tables {
public:
    /// Makes or migrates the schema. Throws Error for one that a newer release wrote.
    Tables(const std::string& url, const std::string& schema);

    const std::string& destination() const { return destination_; }

    /// One transaction, during which no other export writes: so shards neither deadlock nor decide on stale rows.
    /// `decide` gets the entries for these ids and candidates. After a throw, the object is of no use.
    void exchange(std::span<const std::string> ids, std::span<const std::string> candidates,
                  const std::function<Writes(const Ledger& held)>& decide);

    /// Deletes the organisations, occupations and skills that no row leads to any more.
    void drop_unused_reference();

private:
    void begin();
    void migrate();
    Ledger read(std::span<const std::string> ids, std::span<const std::string> candidates);
    void write(Writes writes);
    void insert_entries(const EntryTable& table, const json::array& lines);
    void write_reference(std::string_view table, const json::array& rows);
    void write_shares(const std::vector<Share>& shares);

    Connection connection_;
    std::string schema_;  ///< Quoted.
    std::string destination_;
};

}  // namespace rolecall::postgres
