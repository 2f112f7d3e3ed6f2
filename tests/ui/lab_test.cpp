#include "engine/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/crowd.h"
#include "tests/support/desk.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace entree;
using namespace entree::test;

namespace {

void setUpOwn(Desk& desk, const QString& recommenders, const QString& conditions)
{
    desk.click("labPage");
    desk.pick("study", u"Your own experiment"_s);
    desk.get<QPlainTextEdit>("recommenders").setPlainText(recommenders);
    desk.get<QLineEdit>("conditions").setText(conditions);
}

void clickCell(Desk& desk, int row, int column)
{
    auto& grid = desk.get<QTableView>("grid");
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {},
                      grid.visualRect(grid.model()->index(row, column)).center());
}

} // namespace

class LabPageTest : public QObject {
    Q_OBJECT

private slots:

    void anExperimentIsRunSortedAndSaved()
    {
        const Scratch scratch;
        Desk desk(crowdedLibrary(scratch));
        setUpOwn(desk, u"random\n\nitemknn\nkb"_s, u"S3, M6"_s);
        desk.click("run");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("reportTitle"), u"Rank: random, itemknn, kb"_s, 120'000);
        const QAbstractItemModelTester tester(desk.get<QTableView>("reportRows").model());
        desk.pick("facet", u"M6"_s);
        desk.get<QTableView>("reportRows").sortByColumn(3, Qt::DescendingOrder);
        QCOMPARE(desk.column("reportRows", 3).front(), u"150.5"_s);
        QVERIFY(desk.column("reportRows", 3)[1].toDouble() > desk.column("reportRows", 3)[2].toDouble());

        const std::map<QString, QByteArray> marks{{u"a.svg"_s, ">itemknn<"},
                                                  {u"a.png"_s, "PNG"},
                                                  {u"a.pdf"_s, "%PDF"},
                                                  {u"b.csv"_s, "\nkb,S3,"},
                                                  {u"b.tex"_s, "\\toprule"}};
        for (const auto& [name, mark] : marks) {
            desk.click(name.startsWith(u'a') ? "saveChart" : "saveTable");
            desk.chooseFile(scratch.filePath(name));
            QVERIFY2(readFile(scratch.filePath(name)).contains(mark), qPrintable(name));
        }
        desk.pick("tables", u"Accuracy against list size"_s);
        QCOMPARE(desk.text("chart"), u"Chart: Accuracy against list size, M6"_s);
    }

    void browseStaysUsableDuringARunWhichCanBeCancelled()
    {
        const Scratch scratch;
        Desk desk(crowdedLibrary(scratch));
        setUpOwn(desk, u"augment(augment(kb, cn), cn)"_s, u"S3"_s);
        desk.get<QSpinBox>("folds").setValue(100);
        desk.click("run");
        desk.click("browsePage");
        desk.click("example1");
        QVERIFY(desk.find("placeName"));
        desk.click("labPage");
        desk.click("cancelRun");
        QTRY_COMPARE(desk.text("bannerText"), u"The run was cancelled."_s);
        QCOMPARE(desk.column("runs"), QStringList());
        desk.click("run");
    }

    void aNewLibraryRunsDialogsAndExperimentsOnItsSimulatedLog()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.click("labPage");
        desk.click("run");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("reportTitle"),
                                  u"Rank: popular, cfp, cfh, itemknn (simulated log)"_s, 120'000);
        desk.pick("study", u"Simulated dialogs"_s);
        desk.get<QSpinBox>("trials").setValue(40);
        desk.click("run");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("reportTitle"), u"Simulated dialogs: entree, entreec, guided"_s,
                                  120'000);
        VERIFY_CONTAINS(desk.text("chart"), u"Share found by each click");
    }

    void mistakesAndTooLittleDataAreExplained()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        setUpOwn(desk, u"itemkn"_s, {});
        desk.click("run");
        QTRY_VERIFY(desk.text("bannerText").contains(u"Did you mean “itemknn”?"));
        setUpOwn(desk, u"kb"_s, u"S3"_s);
        desk.pick("sessions", u"All that are real"_s);
        desk.click("run");
        QTRY_VERIFY(desk.text("bannerText").contains(u"has 0 profiles in this city"));
        QVERIFY(!desk.find("chart"));
    }

    void aRunOfTheCommandLineColoursTableFourWhoseCellsOpenInBrowse()
    {
        const Scratch scratch;
        Desk desk(crowdedLibrary(scratch));
        const QJsonValue arc =
            command(scratch.library(), "--json evaluate rank --using cascade(round(cfh),kb) --condition S3")
                .json()
                .value(u"results")[0][u"arc"];
        desk.click("labPage");
        desk.pick("tables", u"Table IV: every hybrid"_s);
        constexpr int collaborativeThenKnowledge = 2;
        QVERIFY(desk.column("grid", 4)[collaborativeThenKnowledge].startsWith(
            QString::number(arc.toDouble(), 'f', 1)));
        QCOMPARE(desk.column("grid", 0)[collaborativeThenKnowledge], u"try"_s);
        clickCell(desk, collaborativeThenKnowledge, 3);
        VERIFY_CONTAINS(desk.text("bannerText"), u"Burke rules it out");
        clickCell(desk, collaborativeThenKnowledge, 4);
        QTRY_COMPARE(desk.get<QComboBox>("recommender").currentData().toString(),
                     u"cascade(round(cfh), kb)"_s);
        QVERIFY(desk.find("entry"));

        desk.click("labPage");
        desk.click("deleteRun");
        desk.click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("reportTitle"), u"Choose a study and run it"_s, 120'000);
    }
};

QTEST_MAIN(LabPageTest)
#include "lab_test.moc"
