#include "engine/store/visit_writer.h"
#include "engine/workspace/contents.h"
#include "engine/workspace/live_visit.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

#include <SQLiteCpp/Database.h>

using namespace entree;
using namespace entree::test;

namespace {

using namespace std::chrono_literals;

/// A visit to the village, on a clock that the test moves.
struct Table {
    Scratch scratch;
    std::unique_ptr<Library> library = openLibrary(scratch.libraryWith(villageFolder()), 20ms);
    Contents contents = readContents(*library);
    Time now = currentTime();
    LiveVisit visit{*library, true, [this] { return now; }};

    void start(const Move& move)
    {
        visit.start(std::make_shared<Advisor>(contents.snapshot, u"entreec"_s),
                    cityNamed(contents.catalog(), u"chicago"_s), move);
    }
    void likeTheWave() { start({Verb::Entry, contents.catalog().findRestaurant(u"los-angeles/0"_s)}); }

    std::vector<Visit> stored() const
    {
        std::vector<Visit> visits;
        forEachVisit(*library, contents.catalog(), {.origin = Origin::Local},
                     [&](const Visit& one) { visits.push_back(one); });
        return visits;
    }

    QString log() const
    {
        return scratch
            .rows("SELECT group_concat(verb, ' '), ending FROM visit JOIN event ON visit = id "
                  "WHERE origin = 'local' GROUP BY id")
            .join(u"; ");
    }

    /// The profiles beyond the village's four, read both step by step and afresh.
    std::size_t counted()
    {
        contents = readContents(*library, contents, now);
        const bool agree = contents.snapshot.ratings->profiles() ==
                           readContents(*library, {}, now).snapshot.ratings->profiles();
        return agree ? contents.snapshot.ratings->profiles().size() - 4 : 999;
    }
};

} // namespace

class LiveVisitTest : public QObject {
    Q_OBJECT

private slots:

    void everyEventIsStoredWhole()
    {
        Table table;
        const Time began = table.now;
        table.start(
            {.verb = Verb::Query, .criteria = {{Wish::Cuisine, u"Japanese"_s}, {Wish::Price, u"2"_s}}});
        for (const Move& move : {Move{Verb::Cheaper}, Move{Verb::Cheaper}, Move{Verb::Back},
                                 Move{.verb = Verb::Cuisine, .criteria = {{Wish::Cuisine, u"Thai"_s}}}}) {
            table.now += 1s;
            table.visit.apply(move);
        }
        std::vector<Event> expected = table.visit.current().events();
        for (int second = 0; Event & event : expected) {
            event.time = began + std::chrono::seconds(second++);
        }
        const Visit stored = table.stored().at(0);
        QCOMPARE(stored.events, expected);
        QVERIFY(stored.events[2].deadEnd);
        QCOMPARE(stored.recommender, u"entreec"_s);
        QCOMPARE(stored.knowledge, table.contents.guide().knowledge().digest);
    }

    void eachEndingIsStored()
    {
        Table table;
        for (const Ending ending : {Ending::Chose, Ending::GaveUp, Ending::Left}) {
            table.likeTheWave();
            table.visit.end(ending);
        }
        table.likeTheWave();
        table.likeTheWave();
        table.visit.timeOut();
        QCOMPARE(table.log(), u"entry exit|chose; entry|gave_up; entry|left; entry|left; entry|idle"_s);
    }

    void aStepAfterTenIdleMinutesBeginsANewVisit()
    {
        Table table;
        table.likeTheWave();
        table.now += idleLimit - 1ms;
        table.visit.apply({Verb::Cheaper});
        const Time lastStep = table.now;
        table.now += 1h;
        table.visit.apply({Verb::Back});
        QCOMPARE(table.log(), u"entry cheaper|idle; resume back|open"_s);
        QCOMPARE(table.stored().at(0).ended, lastStep + idleLimit);
    }

    void aVisitCountsOnceItIsOver()
    {
        Table table;
        table.likeTheWave();
        QCOMPARE(table.counted(), 0U);
        table.visit.end(Ending::Chose);
        QCOMPARE(table.counted(), 1U);
        table.likeTheWave();
        table.now += idleLimit;
        QCOMPARE(table.counted(), 2U);
        table.visit.timeOut();
        QCOMPARE(table.counted(), 2U);
    }

    void aDeletedVisitIsErasedAndNoLongerCounts()
    {
        Table table;
        table.start({.verb = Verb::Query, .criteria = {{Wish::Occasion, u"Late night"_s}}});
        table.visit.end(Ending::Chose);
        QCOMPARE(table.counted(), 1U);
        QVERIFY(table.scratch.storedBytes().contains("Late night"));
        deleteVisits(*table.library, std::array{table.stored().at(0).key});
        QVERIFY(!table.scratch.storedBytes().contains("Late night"));
        QCOMPARE(table.scratch.rows("SELECT count(*) FROM shown"), QStringList{u"0"_s});
        QCOMPARE(table.counted(), 0U);
    }

    void aVisitDeletedMidwayGoesOnAsANewOne()
    {
        Table table;
        table.likeTheWave();
        deleteLocalVisits(*table.library);
        table.visit.apply({Verb::Cheaper});
        QCOMPARE(table.log(), u"resume cheaper|open"_s);
    }

    void nothingIsStoredWhileRecordingIsOff()
    {
        Table table;
        table.visit.setRecording(false);
        table.likeTheWave();
        table.visit.end(Ending::Chose);
        table.likeTheWave();
        table.visit.apply({Verb::Cheaper});
        QCOMPARE(table.log(), QString());
        table.visit.setRecording(true);
        table.visit.apply({Verb::Nicer});
        QCOMPARE(table.log(), u"resume nicer|open"_s);
    }

    void switchingOffMidwayAssumesNoLike()
    {
        for (const bool isLocked : {false, true}) {
            Table table;
            table.likeTheWave();
            SQLite::Database other(table.scratch.library().toStdString(), SQLite::OPEN_READWRITE);
            other.exec(isLocked ? "BEGIN IMMEDIATE" : "BEGIN");
            table.visit.setRecording(false);
            other.exec("COMMIT");
            table.visit.end(Ending::GaveUp);
            QCOMPARE(table.log(), u"entry|stopped"_s);
            QCOMPARE(sessionOf(table.stored().at(0)).steps.size(), 1U);
        }
    }

    void aStepThatCannotBeStoredIsNotTaken()
    {
        Table table;
        table.likeTheWave();
        SQLite::Database other(table.scratch.library().toStdString(), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        VERIFY_FAILS(table.visit.apply({Verb::Cheaper}), u"locked");
        VERIFY_FAILS(table.visit.end(Ending::Chose), u"locked");
        QCOMPARE(table.visit.current().position(), 0U);
        other.exec("COMMIT");
        table.visit.apply({Verb::Cheaper});
        QCOMPARE(table.log(), u"entry cheaper|open"_s);
    }
};

QTEST_GUILESS_MAIN(LiveVisitTest)
#include "live_visit_test.moc"
