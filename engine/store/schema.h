#pragma once

namespace SQLite {
class Database;
}

namespace entree {

/// "Entr", in the file's header.
constexpr int applicationId = 0x456e7472;
constexpr int schemaVersion = 8;

/// Brings an empty or older library to this version, within the caller's transaction.
void migrate(SQLite::Database& database);

} // namespace entree
