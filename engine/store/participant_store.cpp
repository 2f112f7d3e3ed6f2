#include "engine/store/participant_store.h"

#include "engine/base/text.h"
#include "engine/store/entry_json.h"
#include "engine/store/sql.h"

namespace entree {
namespace {

const std::string selectParticipants =
    "SELECT key, version, cohort, number, station, code, consented FROM participant ";

Participant participantIn(const Query& row)
{
    return {.key = row.key(0),
            .version = row.text(1),
            .cohort = row.named(cohortNames, 2),
            .number = static_cast<int>(row.below(highestParticipant + 1, 3, 1)),
            .station = static_cast<int>(row.integer(4)),
            .code = row.text(5),
            .consented = row.time(6)};
}

} // namespace

std::vector<Participant> listParticipants(Library& library, const QString& version)
{
    std::vector<Participant> participants;
    library.read([&](SQLite::Database& database) {
        Query row(database, selectParticipants + "WHERE version = ? ORDER BY cohort, number, consented, key");
        for (row.with(version); row.next();) {
            participants.push_back(participantIn(row));
        }
    });
    return participants;
}

std::vector<Entry> readEntries(Library& library, const QUuid& participant, const Catalog& catalog)
{
    std::vector<Entry> entries;
    library.read([&](SQLite::Database& database) {
        Query row(database, "SELECT json FROM study_entry JOIN participant ON id = participant WHERE key = ? "
                            "ORDER BY study_entry.number");
        for (row.with(participant); row.next();) {
            std::optional<Entry> entry = entryFromJson(row.bytes(0), catalog);
            if (!entry) {
                throw library.damaged(tr("a participant's log cannot be read"));
            }
            entries.push_back(std::move(*entry));
        }
    });
    return entries;
}

bool addParticipant(Library& library, const Participant& participant, const Catalog& catalog)
{
    bool isAdded = false;
    library.write([&](SQLite::Database& database) {
        isAdded =
            Query(database,
                  "INSERT INTO participant (key, version, cohort, number, station, code, consented) "
                  "SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE ?1 NOT IN (SELECT key FROM withdrawn) "
                  "ON CONFLICT (key) DO NOTHING")
                .run(participant.key, participant.version, cohortNames[participant.cohort],
                     participant.number, participant.station, participant.code, participant.consented) > 0;
        const std::int64_t id = database.getLastInsertRowid();
        if (isAdded && participant.cohort == Cohort::Real) {
            Query(database, "UPDATE study_version SET begun = min(coalesce(begun, ?1), ?1) WHERE id = ?2")
                .run(participant.consented, participant.version);
        }
        Query insert(database, "INSERT INTO study_entry VALUES (?, ?, ?)");
        for (std::size_t number = 0; isAdded && number < participant.entries.size(); ++number) {
            insert.run(id, number, entryJson(participant.entries[number], catalog));
        }
    });
    return isAdded;
}

void appendEntry(Library& library, const QUuid& participant, std::size_t length, const Entry& entry,
                 const Catalog& catalog)
{
    library.write([&](SQLite::Database& database) {
        if (Query(database, "INSERT INTO study_entry SELECT id, ?, ? FROM participant WHERE key = ? "
                            "ON CONFLICT DO NOTHING")
                .run(length, entryJson(entry, catalog), participant) == 0) {
            throw Error(tr("This session has been withdrawn, or goes on in another window. Please call the "
                           "researcher."));
        }
    });
}

void cutEntries(Library& library, const QUuid& participant, std::size_t length)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "DELETE FROM study_entry WHERE number >= ? AND participant = (SELECT id FROM "
                        "participant WHERE key = ?)")
            .run(length, participant);
    });
}

std::multiset<int> numbersTaken(Library& library, const QString& study, Cohort cohort)
{
    std::multiset<int> numbers;
    library.read([&](SQLite::Database& database) {
        Query row(database, "SELECT number FROM participant JOIN study_version ON study_version.id = version "
                            "WHERE study = ?1 AND cohort = ?2 "
                            "UNION ALL SELECT number FROM withdrawn WHERE study = ?1 AND cohort = ?2");
        for (row.with(study, cohortNames[cohort]); row.next();) {
            numbers.insert(static_cast<int>(row.integer(0)));
        }
    });
    return numbers;
}

std::optional<Participant> seatedParticipant(Library& library)
{
    std::optional<Participant> participant;
    library.read([&](SQLite::Database& database) {
        if (Query row(database, selectParticipants + "WHERE is_seated"); row.next()) {
            participant = participantIn(row);
        }
    });
    return participant;
}

void seat(Library& library, const QUuid& participant)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "UPDATE participant SET is_seated = key = ?1 WHERE is_seated OR key = ?1")
            .run(participant);
    });
}

} // namespace entree
