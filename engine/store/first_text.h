#pragma once

#include "engine/store/library.h"
#include "engine/store/sql.h"

namespace entree {

/// The first column of the query's first row, or empty if it has no row.
template <typename... Values>
QString firstText(Library& library, const std::string& sql, const Values&... values)
{
    QString text;
    library.read([&](SQLite::Database& database) {
        if (Query row(database, sql); row.with(values...).next()) {
            text = row.text(0);
        }
    });
    return text;
}

} // namespace entree
