#include "engine/store/setting_store.h"

#include "engine/store/first_text.h"
#include "engine/store/sql.h"

namespace entree {

QString readSetting(Library& library, const QString& key)
{
    return firstText(library, "SELECT value FROM setting WHERE key = ?", key);
}

void storeSetting(Library& library, const QString& key, const QString& value)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "REPLACE INTO setting VALUES (?, ?)").run(key, value);
    });
}

} // namespace entree
