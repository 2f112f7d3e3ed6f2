#include "engine/store/study_store.h"

#include "engine/base/text.h"
#include "engine/store/first_text.h"
#include "engine/store/sql.h"

namespace entree {

QString StudyVersion::label() const
{
    return number > 0 ? tr("version %1").arg(number)
                      : (isPacked ? tr("packed %1") : tr("draft %1")).arg(id.left(6));
}

std::vector<StudyVersion> listVersions(Library& library, const QString& study)
{
    std::vector<StudyVersion> versions;
    library.read([&](SQLite::Database& database) {
        Query row(database, R"(
            SELECT id, study, digest, data_digest, text, frozen, packed,
                   iif(begun IS NULL, 0, row_number() OVER (PARTITION BY study ORDER BY begun NULLS LAST, id)),
                   reals, pilots, simulated, begun
            FROM study_version LEFT JOIN (
                SELECT version,  sum(cohort = 'real') AS reals,
                       sum(cohort = 'pilot') AS pilots, sum(cohort = 'simulated') AS simulated
                FROM participant GROUP BY version) ON version = id
            WHERE ?1 IN ('', study) ORDER BY study, frozen, id)");
        for (row.with(study); row.next();) {
            const auto count = [&](int column) { return static_cast<int>(row.integer(column)); };
            versions.push_back({row.text(0),
                                row.text(1),
                                row.text(2),
                                row.text(3),
                                row.text(4),
                                row.time(5),
                                count(6) != 0,
                                row.isNull(11) ? std::nullopt : std::optional(row.time(11)),
                                count(7),
                                {count(8), count(9), count(10)}});
        }
    });
    return versions;
}

QByteArray readFrozenData(Library& library, const QString& version)
{
    QByteArray data;
    library.read([&](SQLite::Database& database) {
        Query row(database, "SELECT bytes FROM frozen_data WHERE version = ?");
        if (!row.with(version).next()) {
            throw Error(tr("The library no longer has that version of the study."));
        }
        data = QByteArrayView(row.bytes(0)).toByteArray();
    });
    return data;
}

void storeVersion(Library& library, const StudyVersion& version, const QByteArray& frozenData)
{
    library.write([&](SQLite::Database& database) {
        Query(database,
              "INSERT INTO study_version VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO UPDATE SET "
              "frozen = min(frozen, excluded.frozen), packed = max(packed, excluded.packed), "
              "begun = coalesce(min(begun, excluded.begun), begun, excluded.begun)")
            .run(version.id, version.study, version.digest, version.dataDigest, version.text, version.frozen,
                 version.isPacked, version.begun);
        Query(database, "INSERT INTO frozen_data VALUES (?, ?) ON CONFLICT DO NOTHING")
            .run(version.id, frozenData);
    });
}

void markPacked(Library& library, const QString& version)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "UPDATE study_version SET packed = 1 WHERE id = ?").run(version);
    });
}

QString versionOnScreen(Library& library)
{
    return firstText(library, "SELECT id FROM study_version WHERE holds_screen");
}

void setVersionOnScreen(Library& library, const QString& version)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "UPDATE study_version SET holds_screen = id = ?1 WHERE holds_screen != (id = ?1)")
            .run(version);
    });
}

void dropUnusedVersions(Library& library, const StudyVersion& kept)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "DELETE FROM study_version WHERE study = ? AND id != ? AND NOT packed AND begun IS "
                        "NULL AND id NOT IN "
                        "(SELECT version FROM participant)")
            .run(kept.study, kept.id);
    });
}

QString Station::label() const
{
    return tr("Station %1: participants %2 to %3").arg(number).arg(first).arg(last);
}

std::vector<Station> listStations(Library& library, const QString& study)
{
    constexpr std::size_t limit = std::numeric_limits<int>::max();
    std::vector<Station> stations;
    library.read([&](SQLite::Database& database) {
        Query row(database, "SELECT number, first, last FROM station WHERE study = ? ORDER BY number");
        for (row.with(study); row.next();) {
            const auto positive = [&](int column) { return static_cast<int>(row.below(limit, column, 1)); };
            stations.push_back({positive(0), positive(1), positive(2)});
        }
    });
    return stations;
}

void addStation(Library& library, const QString& study, const Station& station)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "INSERT INTO station VALUES (?, ?, ?, ?, 0) ON CONFLICT DO NOTHING")
            .run(study, station.number, station.first, station.last);
    });
}

int ownStation(Library& library, const QString& study)
{
    int number = 0;
    library.read([&](SQLite::Database& database) {
        if (Query row(database, "SELECT number FROM station WHERE study = ? AND is_here");
            row.with(study).next()) {
            number = static_cast<int>(row.integer(0));
        }
    });
    return number;
}

void setOwnStation(Library& library, const QString& study, int number)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "UPDATE station SET is_here = number = ? WHERE study = ?").run(number, study);
    });
}

std::map<std::int64_t, QString> listDrafts(Library& library)
{
    std::map<std::int64_t, QString> drafts;
    library.read([&](SQLite::Database& database) {
        for (Query row(database, "SELECT id, text FROM study_draft"); row.next();) {
            drafts[row.integer(0)] = row.text(1);
        }
    });
    return drafts;
}

std::int64_t storeDraft(Library& library, std::int64_t number, const QString& text)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "REPLACE INTO study_draft VALUES (nullif(?, 0), ?)").run(number, text);
        number = database.getLastInsertRowid();
    });
    return number;
}

void deleteDraft(Library& library, std::int64_t number)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "DELETE FROM study_draft WHERE id = ?").run(number);
    });
}

} // namespace entree
