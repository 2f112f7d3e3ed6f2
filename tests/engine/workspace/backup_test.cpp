#include "engine/base/files.h"
#include "engine/workspace/backup.h"
#include "engine/workspace/study/stations.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/hardship.h"
#include "tests/support/own.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

void visit(const Scratch& scratch)
{
    command(scratch.library(), "dialog --json --record --as Ada",
            u"{\"like\": \"sample/1\"}\n{\"save\": true}"_s);
}

QStringList keptIn(const Scratch& scratch)
{
    return QDir(scratch.path()).entryList({u"*before-restore*.sqlite"_s});
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void aRestoreBringsBackEveryRowAndCanBeUndone()
    {
        const Scratch scratch;
        const QString backup = scratch.filePath(u"backup"_s);
        // While it is open, the latest rows are in the journal alone.
        auto open = openLibrary(scratch.library());
        visit(scratch);
        takePart(scratch.library(), studyText(u"within"_s, 2));
        QCOMPARE(command(scratch.library(), {u"backup"_s, u"--to"_s, backup}).status, 0);
        const QStringList earlier = scratch.dump();
        scratch.libraryWith(villageFolder());
        const QStringList later = scratch.dump();

        VERIFY_FAILS(restoreBackup(scratch.library(), backup, {}), u"has the library open");
        QCOMPARE(scratch.dump(), later);
        open.reset();
        const QString message = command(scratch.library(), {u"restore"_s, backup}).out;
        QCOMPARE(scratch.dump(), earlier);
        QCOMPARE(scratch.rows("PRAGMA journal_mode"), QStringList{u"wal"_s});
        QCOMPARE(keptIn(scratch).size(), 1);
        VERIFY_CONTAINS(message, keptIn(scratch).front());

        restoreBackup(scratch.library(), scratch.filePath(keptIn(scratch).front()), {});
        QCOMPARE(scratch.dump(), later);
        QCOMPARE(keptIn(scratch).size(), 2);

        const Scratch newComputer;
        restoreBackup(newComputer.library(), backup, {});
        QCOMPARE(newComputer.dump(), earlier);
        QCOMPARE(keptIn(newComputer), QStringList());
    }

    void whoHasWithdrawnStaysAway()
    {
        for (const bool isDamaged : {false, true}) {
            const Scratch scratch;
            const Participant leaver = takePart(scratch.library(), studyText(u"within"_s, 2));
            backUp(scratch.library(), scratch.filePath(u"backup"_s), {});
            QVERIFY(readFile(scratch.filePath(u"backup"_s)).contains(leaver.code.toUtf8()));
            withdraw(*openLibrary(scratch.library()), u"trial"_s, leaver.key);
            if (isDamaged) {
                scratch.write(u"library.sqlite"_s, "noise, and no library");
            } else {
                QFile::remove(scratch.library() + u".withdrawn"_s);
            }
            restoreBackup(scratch.library(), scratch.filePath(u"backup"_s), {});
            QVERIFY(!scratch.storedBytes().contains(leaver.code.toUtf8()));
            QCOMPARE(scratch.rows("SELECT count(*) FROM withdrawn"), QStringList{u"1"_s});
        }
    }

    void aDamagedLibraryIsMovedAsideAndNeverBackedUp()
    {
        const Scratch scratch;
        const QString backup = scratch.filePath(u"backup"_s);
        visit(scratch);
        backUp(scratch.library(), backup, {});
        const QStringList rows = scratch.dump();
        const QByteArray whole = readFile(scratch.library());
        const QByteArray broken = whole.chopped(20'480) + QByteArray(20'480, 'x');
        scratch.write(u"library.sqlite"_s, broken);
        VERIFY_FAILS(backUp(scratch.library(), backup, {}), u"damaged");
        restoreBackup(scratch.library(), backup, {});
        QCOMPARE(scratch.dump(), rows);
        QCOMPARE(readFile(scratch.filePath(keptIn(scratch).front())), broken);
    }

    void damageThatOnlyTheRowsShowIsFoundToo()
    {
        const Scratch scratch;
        const Scratch other;
        openLibrary(scratch.library());
        scratch.rows("UPDATE visit SET origin = 'xx' WHERE id = 5");
        VERIFY_FAILS(backUp(scratch.library(), scratch.filePath(u"backup"_s), {}), u"damaged");
        VERIFY_FAILS(restoreBackup(other.library(), scratch.library(), {}), u"This backup is damaged");
        VERIFY_FAILS(backUp(other.library(), scratch.filePath(u"backup"_s), {}), u"no such library");
    }

    void aWithdrawalOutlastsANewComputerALinkAndDamage()
    {
        const Scratch old;
        const Participant leaver = takePart(old.library(), studyText(u"within"_s, 2));
        backUp(old.library(), old.filePath(u"early"_s), {});
        withdraw(*openLibrary(old.library()), u"trial"_s, leaver.key);
        backUp(old.library(), old.filePath(u"late"_s), {});

        const Scratch scratch;
        restoreBackup(scratch.library(), old.filePath(u"late"_s), {});
        scratch.write(u"library.sqlite"_s, "noise, and no library");
        QFile::setPermissions(scratch.library(), QFile::ReadOwner | QFile::WriteOwner);
        QFile::link(scratch.library(), scratch.filePath(u"link"_s));
        restoreBackup(scratch.filePath(u"link"_s), old.filePath(u"early"_s), {});
        QCOMPARE(scratch.rows("SELECT count(*) FROM participant"), QStringList{u"0"_s});
        QVERIFY(!QFile::permissions(scratch.library()).testFlag(QFile::ReadOther));
    }

    void aCancelAtAnyStageLeavesAllAsItWas()
    {
        const Scratch scratch;
        const Scratch large;
        large.libraryWith(large.write(u"city.csv"_s, madeUpCity(20'000)));
        openLibrary(scratch.library());
        const QStringList rows = scratch.dump();
        const auto cancelledAt = [](const QString& wanted) {
            const std::stop_source source;
            return Job{source.get_token(), [source, wanted](const QString& stage, double) {
                           if (stage.startsWith(wanted)) {
                               std::stop_source(source).request_stop();
                               Job{source.get_token()}.throwIfStopped();
                           }
                       }};
        };
        for (const QString& stage : {u"Checking"_s, u"Copying"_s}) {
            VERIFY_FAILS(backUp(large.library(), scratch.filePath(u"backup"_s), cancelledAt(stage)),
                         u"Cancelled");
            VERIFY_FAILS(restoreBackup(scratch.library(), large.library(), cancelledAt(stage)), u"Cancelled");
            QCOMPARE(scratch.dump(), rows);
            QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{u"library.sqlite"_s});
        }
    }

    void aLibraryThatCannotBeWrittenCanBeBackedUp()
    {
        const Scratch scratch;
        const Scratch elsewhere;
        visit(scratch);
        const QStringList rows = scratch.dump();
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x5555));
        QFile::setPermissions(elsewhere.path(), QFile::Permissions(0x7777));
        const QString failure = failureOf([&] {
            const OrdinaryUser nobody;
            backUp(scratch.library(), elsewhere.library(), {});
        });
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x7700));
        QCOMPARE(failure, u"no error"_s);
        QCOMPARE(elsewhere.dump(), rows);
    }

    void whatIsNoBackupIsRefused()
    {
        const Scratch scratch;
        const QString pack = scratch.filePath(u"pack"_s);
        {
            const auto library = openLibrary(scratch.library());
            prepareStations(*library, *rigFor(*library, studyText(u"within"_s, 2)), 1, 2, pack);
        }
        const QStringList rows = scratch.dump();
        const QByteArray whole = readFile(scratch.library());
        for (const auto& [path, cause] :
             {std::pair(pack, u"not a whole library"_s),
              std::pair(scratch.library(), u"the library itself"_s),
              std::pair(scratch.filePath(u"none"_s), u"no such file"_s),
              std::pair(scratch.write(u"empty"_s, {}), u"not a backup"_s),
              std::pair(scratch.write(u"half"_s, whole.left(whole.size() / 2)), u"damaged"_s)}) {
            VERIFY_CONTAINS(command(scratch.library(), {u"restore"_s, path}).err, cause);
        }
        VERIFY_CONTAINS(command(scratch.library(), {u"backup"_s, u"--to"_s, pack}).err, u"already exists");
        VERIFY_FAILS(backUp(scratch.library(), scratch.library(), {}), u"in use");
        QCOMPARE(scratch.dump(), rows);
        QCOMPARE(keptIn(scratch), QStringList());
    }
};

QTEST_GUILESS_MAIN(BackupTest)
#include "backup_test.moc"
