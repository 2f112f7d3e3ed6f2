#include "engine/store/withdrawals.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/store/participant_store.h"
#include "engine/store/sql.h"
#include "engine/store/visit_writer.h"
#include "engine/study/codes.h"

#include <QFileInfo>

namespace entree {
namespace {

QString listOf(const QString& libraryPath)
{
    const QFileInfo file(libraryPath);
    return (file.exists() ? file.canonicalFilePath() : libraryPath) + u".withdrawn"_s;
}

/// A line has a key, the study's name and, if they are known, the cohort and the number.
QMap<QUuid, Withdrawal> keysBeside(const QString& libraryPath)
{
    QMap<QUuid, Withdrawal> keys;
    const QString path = listOf(libraryPath);
    for (const QString& line :
         QString::fromUtf8(QFile::exists(path) ? readFile(path) : QByteArray()).split(u'\n')) {
        const QStringList words = line.simplified().split(u' ');
        const QUuid key = QUuid::fromString(words.front());
        keys[key] = {key, words.value(1), cohortNames.find(words.value(2)), words.value(3).toInt()};
    }
    keys.remove(QUuid());
    return keys;
}

bool deleteVisitsOf(SQLite::Database& database, const QUuid& participant)
{
    return Query(database, "DELETE FROM visit WHERE key BETWEEN ? AND ?")
               .run(participant, visitKey(participant, std::numeric_limits<std::uint16_t>::max())) > 0;
}

} // namespace

std::vector<Withdrawal> listWithdrawals(Library& library, const QString& study)
{
    std::vector<Withdrawal> withdrawals;
    library.read([&](SQLite::Database& database) {
        Query row(database, "SELECT key, study, cohort, number FROM withdrawn WHERE ? IN ('', study) OR "
                            "cohort IS NULL ORDER BY key");
        for (row.with(study); row.next();) {
            withdrawals.push_back({row.key(0), row.text(1),
                                   row.isNull(2) ? std::nullopt : std::optional(row.named(cohortNames, 2)),
                                   static_cast<int>(row.integer(3))});
        }
    });
    return withdrawals;
}

bool noteWithdrawal(Library& library, const Withdrawal& withdrawal)
{
    bool wasThere = false;
    library.write([&](SQLite::Database& database) {
        Query(database,
              "INSERT INTO withdrawn VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET study = excluded.study, "
              "cohort = excluded.cohort, number = excluded.number WHERE excluded.cohort IS NOT NULL")
            .run(withdrawal.key, withdrawal.study,
                 withdrawal.cohort ? std::optional(cohortNames[*withdrawal.cohort]) : std::nullopt,
                 withdrawal.number);
        Query(database, "REPLACE INTO withdrawn SELECT key, study, cohort, number FROM participant JOIN "
                        "study_version ON study_version.id = version WHERE key = ?")
            .run(withdrawal.key);
        wasThere = Query(database, "DELETE FROM participant WHERE key = ?").run(withdrawal.key) > 0;
        if (deleteVisitsOf(database, withdrawal.key)) {
            noteRemoval(database);
            wasThere = true;
        }
    });
    return wasThere;
}

void listBeside(const QString& libraryPath, const std::vector<Withdrawal>& withdrawals)
{
    if (withdrawals.empty()) {
        return;
    }
    QMap<QUuid, Withdrawal> keys = keysBeside(libraryPath);
    for (const Withdrawal& withdrawal : withdrawals) {
        keys[withdrawal.key] = withdrawal;
    }
    QString lines =
        u"# Who has withdrawn from a study. Keep this beside the library: it erases them again from a "
        "restored copy.\n"_s;
    for (const auto& [key, study, cohort, number] : keys) {
        lines += key.toString(QUuid::WithoutBraces) + u' ' + study +
                 (cohort ? u" %1 %2\n"_s.arg(cohortNames[*cohort]).arg(number) : u"\n"_s);
    }
    writeFile(listOf(libraryPath), lines.toUtf8());
}

void sealWithdrawals(Library& library)
{
    listBeside(library.path(), listWithdrawals(library));
    library.scrub();
}

std::vector<Withdrawal> withdrawalsBeside(const QString& libraryPath)
{
    const QMap<QUuid, Withdrawal> keys = keysBeside(libraryPath);
    return {keys.begin(), keys.end()};
}

bool noteWithdrawals(Library& library, std::vector<Withdrawal> withdrawals)
{
    if (withdrawals.empty()) {
        return false;
    }
    for (const Withdrawal& known : listWithdrawals(library)) {
        std::erase_if(withdrawals, [&](const Withdrawal& one) { return one.key == known.key; });
    }
    if (!withdrawals.empty()) {
        library.write([&](auto&) {
            for (const Withdrawal& withdrawal : withdrawals) {
                noteWithdrawal(library, withdrawal);
            }
        });
    }
    return !withdrawals.empty();
}

void honourWithdrawals(Library& library)
{
    if (noteWithdrawals(library, withdrawalsBeside(library.path()))) {
        sealWithdrawals(library);
    }
}

void deleteVersion(Library& library, const QString& version)
{
    library.write([&](SQLite::Database& database) {
        for (const Participant& participant : listParticipants(library, version)) {
            if (deleteVisitsOf(database, participant.key)) {
                noteRemoval(database);
            }
        }
        Query(database, "DELETE FROM study_version WHERE id = ?").run(version);
        database.exec("DELETE FROM station WHERE study NOT IN (SELECT study FROM study_version)");
    });
    library.scrub();
}

} // namespace entree
