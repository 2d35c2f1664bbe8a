// rolecall's schema in an HR database. store/exports/postgres/migrations holds its versions.
#pragma once

#include <functional>
#include <string>

#include "base/json.hpp"
#include "store/exports/postgres/connection.hpp"
#include "store/exports/postgres/ledger.hpp"

namespace rolecall::postgres {

/// What differs between two states of the ledger.
struct Writes {
    Ledger versions;
    json::array unlisted;  ///< Ids.
    json::array listed;    ///< Lines of store/exports/line.hpp, each with its `digest` and `arrival`.
};

class Tables {
public:
    /// Makes or migrates the schema. Throws Error for one that a newer release wrote.
    Tables(const std::string& url, const std::string& schema);

    const std::string& destination() const { return destination_; }

    /// One transaction, during which no other export writes: so shards neither deadlock nor decide on stale rows.
    /// `decide` gets the entries for the ids and the candidates of `offered`. After a throw, the object is of no use.
    void exchange(const Ledger& offered, const std::function<Writes(const Ledger& held)>& decide);

private:
    void begin();
    void migrate();
    Ledger read(const Ledger& offered);
    void write(Writes writes);

    Connection connection_;
    std::string schema_;  ///< Quoted.
    std::string destination_;
};

}  // namespace rolecall::postgres
