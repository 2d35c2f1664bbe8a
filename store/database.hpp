// The workspace's database of records, for the files that hold its SQL.
#pragma once

#include "base/sql/database.hpp"

namespace rolecall {

EmbeddedFiles store_migrations();

}  // namespace rolecall
