#include "engine/base/files.h"
#include "engine/store/importer.h"
#include "engine/store/visit_writer.h"
#include "engine/workspace/contents.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/hardship.h"
#include "tests/support/village.h"

#include <SQLiteCpp/Database.h>

#include <thread>

using namespace entree;
using namespace entree::test;

namespace {

using namespace std::chrono_literals;

void writeTo(Library& library)
{
    beginVisit(library, {.key = QUuid::createUuid()});
}

void verifyRefusedUntouched(const Scratch& scratch, QStringView cause)
{
    const QByteArray before = scratch.storedBytes();
    VERIFY_FAILS(readContents(*openLibrary(scratch.library())), cause);
    QCOMPARE(scratch.storedBytes(), before);
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:

    void aNewLibraryHasItsVersionAndTheSampleCity()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        QCOMPARE(scratch.rows("PRAGMA user_version"), QStringList{u"8"_s});
        QCOMPARE(scratch.rows("PRAGMA journal_mode"), QStringList{u"wal"_s});
        QCOMPARE(scratch.rows("SELECT key, fictional FROM city"), QStringList{u"sample|1"_s});
    }

    /// The first version of `entree-cli dialog --record` wrote the file: the sample city, and three visits.
    void aLibraryOfTheFirstFormatOpensWhole()
    {
        const Scratch old;
        old.write(u"library.sqlite"_s, readFile(u"" ENTREE_SOURCE_DIR "/tests/fixtures/format-1.sqlite"_s));
        QCOMPARE(old.rows("PRAGMA user_version"), QStringList{u"1"_s});
        std::map<QString, QStringList> rowsByQuery;
        for (const QString& table : old.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
            const QString columns =
                old.rows(qPrintable(u"SELECT name FROM pragma_table_info('%1')"_s.arg(table))).join(u',');
            const QString query = u"SELECT %1 FROM %2"_s.arg(columns, table);
            rowsByQuery[query] = old.rows(qPrintable(query));
            QVERIFY2(!rowsByQuery[query].isEmpty(), qPrintable(table));
        }

        const Contents opened = readContents(*openLibrary(old.library()));
        QCOMPARE(opened.snapshot.ratings->profiles().size(), 3U);
        for (const auto& [query, rows] : rowsByQuery) {
            QCOMPARE(old.rows(qPrintable(query)), rows);
        }
        const Scratch current;
        openLibrary(current.library());
        QCOMPARE(old.rows("SELECT name, sql FROM sqlite_schema"),
                 current.rows("SELECT name, sql FROM sqlite_schema"));
        QCOMPARE(old.damage(), QStringList());
        QCOMPARE(idsIn(command(old.library(), "dialog --json --record", uR"({"like": "sample/1"})"_s).json())
                     .size(),
                 10);
    }

    void aKeptLogGivesWhatItsRowsWould()
    {
        const Scratch scratch;
        const auto library = openLibrary(scratch.library());
        Dataset many = villageData();
        for (const Session& session : std::exchange(many.sessions, {})) {
            for (int copy = 0; copy < 3000; ++copy) {
                many.sessions.emplace_back(session).key = QUuid::createUuid();
            }
        }
        importDatasets(*library, std::span(&many, 1), {});
        const auto verifySame = [&] {
            const Contents kept = readContents(*library);
            scratch.rows("DELETE FROM model");
            const Contents fresh = readContents(*library);
            QVERIFY(kept.snapshot.ratings->profiles() == fresh.snapshot.ratings->profiles());
            QVERIFY(kept.simulated->profiles() == fresh.simulated->profiles());
            QCOMPARE(scratch.rows("SELECT count(*) FROM model"), QStringList{u"1"_s});
        };
        readContents(*library);
        verifySame();
        command(scratch.library(), "dialog --json --record", uR"({"like": "chicago/1"})"_s);
        verifySame();
        QCOMPARE(command(scratch.library(), "correct chicago/1 --set gone=yes").status, 0);
        verifySame();
        deleteVisits(*library, std::array{many.sessions.front().key});
        verifySame();
        scratch.rows("UPDATE model SET bytes = substr(bytes, 1, 1001)");
        verifySame();
    }

    void manyMayMakeOneLibraryAtOnce()
    {
        const Scratch scratch;
        std::array<QString, 6> failures;
        {
            std::vector<std::jthread> threads;
            threads.reserve(failures.size());
            for (QString& failure : failures) {
                threads.emplace_back([&] { failure = failureOf([&] { openLibrary(scratch.library()); }); });
            }
        }
        for (const QString& failure : failures) {
            QCOMPARE(failure, u"no error"_s);
        }
        QCOMPARE(scratch.rows("SELECT count(*) FROM city"), QStringList{u"1"_s});
    }

    void aNewerLibraryIsLeftAlone()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        scratch.rows("PRAGMA user_version = 99");
        verifyRefusedUntouched(scratch, u"newer version of Entree (format 99");
    }

    void anotherProgramsFileIsLeftAlone()
    {
        const Scratch database;
        database.rows("CREATE TABLE diary (entry)");
        verifyRefusedUntouched(database, u"not an Entree library");
        for (const QByteArray& text : {QByteArray("x"), QByteArray("Dear diary\n").repeated(200)}) {
            const Scratch other;
            other.write(u"library.sqlite"_s, text);
            verifyRefusedUntouched(other, u"left as it is");
        }
    }

    void aDamagedLibraryIsLeftAlone()
    {
        const Scratch scratch;
        const QByteArray whole = readFile(scratch.libraryWith(villageFolder()));
        for (const QByteArray& bytes :
             {whole.left(whole.size() / 2), whole.left(8192) + QByteArray(whole.size() - 8192, 'x')}) {
            scratch.write(u"library.sqlite"_s, bytes);
            verifyRefusedUntouched(scratch, u"damaged");
        }
    }

    void aReferenceToNothingIsDamageNotACrash()
    {
        for (const char* harm : {"UPDATE event SET restaurant = 99999", "DELETE FROM restaurant WHERE id = 7",
                                 "UPDATE visit SET city = -1", "UPDATE event SET verb = 'dance'"}) {
            const Scratch scratch;
            scratch.libraryWith(villageFolder());
            scratch.rows(harm);
            verifyRefusedUntouched(scratch, u"damaged");
        }
    }

    void aLockedLibraryCanBeReadButNotWritten()
    {
        const Scratch scratch;
        const auto library = openLibrary(scratch.library(), 20ms);
        SQLite::Database other(scratch.library().toStdString(), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        QCOMPARE(readContents(*library).catalog().cities().size(), 1U);
        VERIFY_FAILS(writeTo(*library), u"locked by another program");
        other.exec("COMMIT");
        QCOMPARE(failureOf([&] { writeTo(*library); }), u"no error"_s);
    }

    void aReadOnlyLibrarySaysSo()
    {
        const Scratch scratch;
        const QByteArray before = readFile(scratch.libraryWith(villageFolder()));
        constexpr auto readable = QFile::Permissions(0x4444);
        constexpr auto enterable = QFile::Permissions(0x5555);
        constexpr auto open = QFile::Permissions(0x7777);
        QFile::setPermissions(scratch.library(), readable);
        for (const QFile::Permissions folder : {enterable, open}) {
            QFile::setPermissions(scratch.path(), folder);
            const OrdinaryUser nobody;
            VERIFY_FAILS(writeTo(*openLibrary(scratch.library())), u"read-only");
            QCOMPARE(readFile(scratch.library()), before);
        }
    }

    void aFullDiskSaysSo()
    {
        const Scratch scratch;
        const auto library = openLibrary(scratch.library());
        library->read([](SQLite::Database& database) { database.exec("PRAGMA max_page_count = 1"); });
        VERIFY_FAILS(library->write([&](auto&) {
            for (int visit = 0; visit < 1000; ++visit) {
                writeTo(*library);
            }
        }),
                     u"disk is full");
        QCOMPARE(scratch.rows("SELECT count(*) FROM visit WHERE origin = 'local'"), QStringList{u"0"_s});
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
