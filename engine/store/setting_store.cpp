#include "engine/store/setting_store.h"

#include "engine/store/sql.h"

namespace entree {

QString readSetting(Library& library, const QString& key)
{
    QString value;
    library.read([&](SQLite::Database& database) {
        if (Query row(database, "SELECT value FROM setting WHERE key = ?"); row.with(key).next()) {
            value = row.text(0);
        }
    });
    return value;
}

void storeSetting(Library& library, const QString& key, const QString& value)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "REPLACE INTO setting VALUES (?, ?)").run(key, value);
    });
}

} // namespace entree
