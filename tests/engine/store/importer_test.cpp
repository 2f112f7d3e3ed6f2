#include "engine/formats/uci/reader.h"
#include "engine/store/importer.h"
#include "engine/workspace/contents.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

ImportSummary store(const Scratch& scratch, const SourceFiles& files, const Job& job = {})
{
    return importDatasets(*openLibrary(scratch.library()), std::array{uci::read(files, {})}, job);
}

QStringList counts(const Scratch& scratch)
{
    return scratch.rows(
        "SELECT (SELECT count(*) FROM city), (SELECT count(*) FROM feature WHERE code <> ''), "
        "(SELECT count(*) FROM restaurant WHERE city > 0), (SELECT count(*) FROM visit WHERE city > 0)");
}

} // namespace

class ImporterTest : public QObject {
    Q_OBJECT

private slots:

    void importingAgainAddsNothing()
    {
        const Scratch scratch;
        const ImportSummary first = store(scratch, villageFiles());
        QVERIFY(first.restaurants == 13 && first.sessions == 4);
        SourceFiles withACopy = villageFiles();
        withACopy.contents[u"session/session.1997-Q1.bak"_s] =
            withACopy.contents[u"session/session.1997-Q1"_s];
        const ImportSummary second = store(scratch, withACopy);
        QVERIFY(second.restaurants == 0 && second.sessions == 0);
        QCOMPARE(counts(scratch), QStringList{u"3|28|13|4"_s});
    }

    void noHostIsStored()
    {
        const Scratch scratch;
        store(scratch, villageFiles());
        QVERIFY(!scratch.storedBytes().contains("first.example") &&
                !scratch.storedBytes().contains("192.0.2"));
    }

    void aLongerLogKeepsItsVisitorsNumbers()
    {
        const Scratch scratch;
        store(scratch, villageFiles());
        SourceFiles longer = villageFiles();
        longer.contents[u"session/session.1996-Q4"_s] =
            "01/Dec/1996:10:00:00\tnew.example\t0\t1\n01/Dec/1996:11:00:00\t192.0.2.7\t0\t2\n";
        QCOMPARE(store(scratch, longer).sessions, 2U);
        QCOMPARE(scratch.rows("SELECT visitor FROM visit WHERE city > 0 ORDER BY id").join(u' '),
                 u"1 2 2 1 3 2"_s);
    }

    void aCancelledImportLeavesNothing()
    {
        const Scratch scratch;
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const QString& stage, double) {
                          if (stage.contains(u"sessions")) {
                              stop.request_stop();
                          }
                      }};
        VERIFY_FAILS(store(scratch, villageFiles(), job), u"Cancelled");
        QCOMPARE(counts(scratch), QStringList{u"1|0|0|0"_s});
    }

    void anotherCatalogUnderTheSameIdsIsRefusedWhole()
    {
        const Scratch scratch;
        store(scratch, villageFiles());
        SourceFiles other = villageFiles();
        other.contents[u"data/boston.txt"_s] = "0\tNew Place\t128\n";
        other.contents[u"data/chicago.txt"_s].replace("Thai Top", "Tacos Top");
        VERIFY_FAILS(store(scratch, other), u"chicago/4 is “Thai Top” in the library but “Tacos Top”");
        QCOMPARE(counts(scratch), QStringList{u"3|28|13|4"_s});
    }
};

QTEST_GUILESS_MAIN(ImporterTest)
#include "importer_test.moc"
