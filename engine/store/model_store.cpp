#include "engine/store/model_store.h"

#include "engine/store/sql.h"

namespace entree {

QByteArray readModel(Library& library, const QString& key)
{
    QByteArray model;
    library.read([&](SQLite::Database& database) {
        if (Query row(database, "SELECT bytes FROM model WHERE key = ?"); row.with(key).next()) {
            model = QByteArrayView(row.bytes(0)).toByteArray();
        }
    });
    return model;
}

void keepModel(Library& library, const QString& key, const QByteArray& model, std::int64_t removals)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "REPLACE INTO model SELECT ?, ? FROM removals WHERE count = ?")
            .run(key, model, removals);
    });
}

ModelCache modelsIn(const QString& libraryPath, std::int64_t removals)
{
    const auto load = [libraryPath](const QString& key) {
        Library library(libraryPath);
        return readModel(library, key);
    };
    const auto save = [libraryPath, removals](const QString& key, const QByteArray& model) {
        try {
            Library library(libraryPath);
            keepModel(library, key, model, removals);
        } catch (const Error& error) {
            qWarning("%s", error.what());
        }
    };
    return {load, save};
}

} // namespace entree
