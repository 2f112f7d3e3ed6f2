#include "engine/store/run_store.h"

#include "engine/base/text.h"
#include "engine/store/sql.h"

#include <QJsonDocument>

namespace entree {

std::int64_t keepRun(Library& library, const Report& report, Time finished)
{
    const QString json = QString::fromUtf8(QJsonDocument(toJson(report)).toJson(QJsonDocument::Compact));
    std::int64_t id = 0;
    library.write([&](SQLite::Database& database) {
        Query(database, "INSERT INTO run (finished, title, report) VALUES (?, ?, ?)")
            .run(finished, report.title, json);
        id = database.getLastInsertRowid();
    });
    return id;
}

std::vector<RunEntry> listRuns(Library& library)
{
    std::vector<RunEntry> runs;
    library.read([&](SQLite::Database& database) {
        for (Query row(database, "SELECT id, finished, title FROM run ORDER BY id DESC"); row.next();) {
            runs.push_back({row.integer(0), row.time(1), row.text(2)});
        }
    });
    return runs;
}

Report readRun(Library& library, std::int64_t id)
{
    Report report;
    library.read([&](SQLite::Database& database) {
        Query row(database, "SELECT report FROM run WHERE id = ?");
        if (!row.with(id).next()) {
            throw Error(tr("The library has no run %1.").arg(id));
        }
        report = reportFromJson(QJsonDocument::fromJson(QByteArrayView(row.bytes(0)).toByteArray()).object());
    });
    return report;
}

void deleteRun(Library& library, std::int64_t id)
{
    library.write(
        [&](SQLite::Database& database) { Query(database, "DELETE FROM run WHERE id = ?").run(id); });
}

} // namespace entree
