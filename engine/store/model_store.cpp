#include "engine/store/model_store.h"

#include "engine/store/library.h"
#include "engine/store/sql.h"

namespace entree {

ModelCache modelsIn(const QString& libraryPath, std::int64_t removals)
{
    const auto load = [libraryPath](const QString& key) {
        QByteArray model;
        Library(libraryPath).read([&](SQLite::Database& database) {
            if (Query row(database, "SELECT bytes FROM model WHERE key = ?"); row.with(key).next()) {
                model = QByteArrayView(row.bytes(0)).toByteArray();
            }
        });
        return model;
    };
    const auto save = [libraryPath, removals](const QString& key, const QByteArray& model) {
        try {
            Library(libraryPath).write([&](SQLite::Database& database) {
                Query(database, "REPLACE INTO model SELECT ?, ? FROM removals WHERE count = ?")
                    .run(key, model, removals);
            });
        } catch (const Error& error) {
            qWarning("%s", error.what());
        }
    };
    return {load, save};
}

} // namespace entree
