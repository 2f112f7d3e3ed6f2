#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/desk.h"
#include "tests/support/own.h"
#include "tests/support/server.h"

#include <QPlainTextEdit>
#include <QSpinBox>

#include <thread>

using namespace entree;
using namespace entree::test;

/// A Desk's end is the program's: the window goes, and must take its threads with it.
class ClosingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(u"QObject|QThread|locked"_s)); }

    void aRunOfTheLabIsAskedAboutAndKeepsNothing()
    {
        const Scratch scratch;
        {
            Desk desk(crowdedLibrary(scratch));
            desk.click("labPage");
            desk.pick("study", u"Your own experiment"_s);
            desk.get<QPlainTextEdit>("recommenders").setPlainText(u"learned"_s);
            desk.get<QSpinBox>("folds").setValue(100);
            desk.click("run");
            QTRY_COMPARE_WITH_TIMEOUT(desk.text("runStage"), u"Running the trials"_s, 60'000);
            QVERIFY(!desk.window().close());
            desk.click("confirm");
            QTRY_VERIFY(!desk.window().isVisible());
        }
        QCOMPARE(scratch.rows("SELECT count(*) FROM run"), QStringList{u"0"_s});
    }

    void trainingStopsAndTheVisitIsEnded()
    {
        const Scratch scratch;
        {
            Desk desk(crowdedLibrary(scratch));
            desk.click("example1");
            desk.pick("recommender", u"Learnt from visits"_s);
            VERIFY_CONTAINS(desk.text("notice"), u"Training");
            QVERIFY(desk.window().close());
        }
        QCOMPARE(scratch.rows("SELECT ending FROM visit WHERE origin = 'local'"), QStringList{u"left"_s});
    }

    void aDownloadThatHangsIsGivenUp()
    {
        const Scratch scratch;
        Server server({{"/data", {.body = "PK", .promised = 1000, .stalls = true}}});
        {
            Desk desk(scratch.library(), {{server.url("/data")}});
            desk.click("download");
            QTRY_COMPARE(server.requests().size(), 1);
        }
        QCOMPARE(scratch.rows("SELECT count(*) FROM city"), QStringList{u"1"_s});
    }

    void anImportIsWholeOrAbsent()
    {
        const Scratch source;
        source.libraryWith(source.write(u"city.csv"_s, madeUpCity(5000)));
        QStringList counts;
        for (const int pause : {0, 30, 100}) {
            const Scratch scratch;
            {
                Desk desk(scratch.library());
                desk.window().importPaths({source.library()});
                std::this_thread::sleep_for(std::chrono::milliseconds(pause));
            }
            counts << scratch.rows("SELECT count(*) FROM restaurant WHERE city > 0");
            QVERIFY(counts.back() == u"0" || counts.back() == u"5000");
            QCOMPARE(scratch.damage(), QStringList());
        }
        QVERIFY(counts.contains(u"0"));
    }
};

QTEST_MAIN(ClosingTest)
#include "closing_test.moc"
