#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/formats/bundled.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/village.h"
#include "ui/cuisines/network_view.h"

#include <QApplication>
#include <QImage>
#include <QSlider>

using namespace entree;
using namespace entree::test;

namespace {

void pickCuisines(Desk& desk, const QStringList& names)
{
    for (const QString& name : names) {
        QTest::keyClicks(&desk.get("cuisineSearch"), name);
        QTest::keyClick(&desk.get("cuisineSearch"), Qt::Key_Return);
    }
}

QStringList localLog(const Scratch& scratch)
{
    return scratch.rows("SELECT group_concat(verb, ' '), ending, knowledge FROM visit JOIN event ON visit = "
                        "id WHERE origin = 'local' GROUP BY id");
}

} // namespace

class LectureViewsTest : public QObject {
    Q_OBJECT

private slots:

    void thePanelSaysWhyAndWhyNot()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave on"_s);
        desk.click("cheaper");
        QCOMPARE(desk.text("whyTitle"), u"Why Noodle Nook?"_s);
        QCOMPARE(desk.text("evidence"),
                 u"Of the places cheaper than Koi's Pond, it comes closest in cuisine."_s);
        desk.press(Qt::Key_W);
        desk.type(u"bier"_s);
        QCOMPARE(desk.text("whyTitle"), u"Why not Bier & <b>Brot</b> %1?"_s);
        VERIFY_CONTAINS(desk.text("evidence"), u"Bier & <b>Brot</b> %1 loses at “Share a cuisine”");
        desk.click("neighbour1");
        VERIFY_CONTAINS(desk.text("evidence"), u"by your choice");
        desk.trigger("whyView");
        QVERIFY(!desk.find("why"));
    }

    void noLabelsAndNoFamiliesOverlapInAnyNetwork()
    {
        QVERIFY(holds([] {
            Knowledge knowledge;
            std::vector<double> widths(1 + below(40));
            for (double& width : widths) {
                width = 20 + below(150);
                const CuisineIndex added = knowledge.network.add(QString::number(knowledge.network.size()));
                knowledge.network.link(added, below(added + 1));
                knowledge.network.link(below(added + 1), below(added + 1));
            }
            knowledge.families = {below(widths.size()), below(widths.size())};
            const ui::NetworkLayout layout = ui::layOut(knowledge, widths, 1.25);
            for (const std::vector<QRectF>& boxes : {layout.boxes, layout.families}) {
                for (const QRectF& box : boxes) {
                    RC_ASSERT(std::ranges::count_if(
                                  boxes, [&](const QRectF& other) { return other.intersects(box); }) == 1);
                    RC_ASSERT(layout.bounds.contains(box));
                }
            }
        }));
    }

    void aNewLinkChangesTheVisitAtOnceAndIsTraced()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave on"_s);
        desk.click("cheaper");
        desk.click("back");
        desk.click("cuisinesPage");
        auto& network = desk.get<ui::NetworkView>("network");
        const CuisineIndex german = *bundled::knowledge()->network.find(u"German"_s);
        const QRectF label = network.labelOf(german);
        QTest::mouseClick(&network, Qt::LeftButton, {}, label.center().toPoint());
        pickCuisines(desk, {u"pacific new"_s});
        VERIFY_CONTAINS(
            desk.text("similarity"),
            u"German → European → French → French (New) → Pacific New Wave\n\n4 links apart. Similarity 0");
        desk.click("link");
        VERIFY_CONTAINS(desk.text("similarity"), u"1 link apart. Similarity 4");
        QCOMPARE(network.labelOf(german), label);
        QCOMPARE(desk.column("preview").at(2), u"3. Bier & <b>Brot</b> %1"_s);
        QCOMPARE(desk.text("notice"), u"Edited knowledge"_s);

        desk.click("browsePage");
        VERIFY_CONTAINS(desk.text("neighbour2"), u"Bier");
        desk.click("choose");
        const QString edited = command(scratch.library(), "knowledge --json").json()[u"digest"].toString();
        QCOMPARE(localLog(scratch),
                 (QStringList{u"entry cheaper back|stopped|"_s + bundled::knowledge()->digest,
                              u"resume exit|chose|"_s + edited}));
        QCOMPARE(command(scratch.library(), "recommend --json --like chicago/0").json()[u"knowledge"],
                 edited);

        desk.click("cuisinesPage");
        desk.click("undo");
        QCOMPARE(desk.text("notice"), QString());
        QCOMPARE(command(scratch.library(), {u"knowledge"_s, u"--json"_s, u"--digest"_s, edited})
                     .json()[u"built_in"],
                 false);
        desk.click("redo");
        QCOMPARE(desk.text("link"), u"Remove their link"_s);
    }

    void scalesAndMetricsAreEditedSavedAndLoaded()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"noodle nook"_s);
        QCOMPARE(desk.text("placeName"), u"Koi's Pond"_s);
        desk.click("cuisinesPage");
        desk.click("metricsTab");
        desk.click("metricDown");
        QCOMPARE(desk.column("metrics").mid(0, 2), (QStringList{u"1. Price"_s, u"2. Cuisine"_s}));
        desk.click("scalesTab");
        QCOMPARE(desk.column("preview").size(), 1);
        desk.click("weighLess");
        QCOMPARE(desk.column("preview").size(), 0);
        desk.click("saveKnowledge");
        desk.chooseFile(scratch.filePath(u"mine.toml"_s));
        desk.click("resetKnowledge");
        QCOMPARE(desk.column("preview").size(), 1);

        desk.click("loadKnowledge");
        desk.chooseFile(scratch.write(u"wrong.toml"_s, "\n[retrieval"));
        VERIFY_CONTAINS(desk.text("bannerText"), u"wrong.toml:2: ");
        desk.click("loadKnowledge");
        desk.chooseFile(scratch.filePath(u"mine.toml"_s));
        QCOMPARE(desk.column("preview").size(), 0);
        desk.click("browsePage");
        VERIFY_CONTAINS(desk.text("evidence") + desk.get("evidence").accessibleDescription(),
                        u"Closest price: 2");
    }

    void theNoticesAreWholeInTheSmallestWindow()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.window().resize(1024, 680);
        desk.trigger("mix");
        desk.click("cuisinesPage");
        desk.click("metricsTab");
        desk.click("metricDown");
        QCOMPARE(desk.text("notice"), u"Edited knowledge\nSimulated and real log"_s);
        QCOMPARE(desk.window().width(), 1024);
        QTRY_VERIFY(desk.get("notice").width() >= desk.get("notice").sizeHint().width());
    }

    void knowledgeThatLacksTheVisitsCuisineLeavesItOnItsPlace()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.click("cuisinesPage");
        pickCuisines(desk, {u"thai"_s});
        desk.click("browseCuisine");
        QCOMPARE(desk.text("placeName"), u"Thai Top"_s);
        const QByteArray whole = readFile(u":/data/knowledge.toml"_s);
        const QString tiny = scratch.write(u"tiny.toml"_s, whole.left(whole.indexOf("[layout]")) +
                                                               "[synonyms]\n[cuisines]\nJapanese = []\n");
        QCOMPARE(command(scratch.library(), {u"knowledge"_s, u"--load"_s, tiny}).status, 0);
        QTRY_COMPARE(desk.text("notice"), u"Edited knowledge"_s);
        QCOMPARE(desk.text("placeName"), u"Thai Top"_s);
        QVERIFY(!desk.find("wish1"));
        desk.click("cheaper");
        desk.click("cuisinesPage");
        QCOMPARE(desk.text("picked"), u"Pick a cuisine, or two"_s);
    }

    void theSliderShowsTheColdStart()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.click("lecturePage");
        QTRY_COMPARE(desk.column("answers2").size(), 10);
        desk.click("cheaper");
        const QStringList byKnowledge = desk.column("answers1");
        desk.get<QSlider>("share").setValue(0);
        QTRY_VERIFY(desk.text("learnt").contains(u"first 0 of") && !desk.text("learnt").endsWith(u'…'));
        QCOMPARE(desk.column("answers1"), byKnowledge);
        QCOMPARE(desk.column("answers2"), QStringList());
        QCOMPARE(desk.column("answers3"), byKnowledge);
        desk.pick("entrant3", u"dm · By age and budget"_s);
        QTRY_VERIFY(desk.get("answers3").accessibleDescription().contains(u"needs people"));
    }

    void oneChangedActionChangesAPeer()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.click("lecturePage");
        desk.click("exampleTab");
        QCOMPARE(desk.text("cosine"), u"Nearest to Alice: Carol"_s);
        desk.pick("action03", u"Nicer"_s);
        QCOMPARE(desk.text("cosine"), u"Nearest to Alice: Bob"_s);
        QCOMPARE(desk.text("cosineBob"), u"★ 0.31"_s);
        QCOMPARE(desk.text("heuristic"), u"Nearest to Alice: Dan"_s);
    }

    void aVisitIsReplayedFromTheLibraryAndItsLogCharted()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave on"_s);
        desk.click("cheaper");
        desk.click("choose");
        desk.click("libraryPage");
        desk.click("logTab");
        QTRY_VERIFY(desk.text("logSummary").startsWith(u"5 visits."));
        desk.click("visitsTab");
        desk.click("replayVisit");
        desk.press(Qt::Key_Down);
        QTRY_COMPARE(desk.text("replayVerdict"), u"This recommender has Noodle Nook at number 1 of 8."_s);
        QCOMPARE(desk.column("now"), desk.column("then"));
    }

    void presenterModeLearnsIntoAScratchLogAndLeavesNoTrace()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        const auto firstAnswer = [&] {
            desk.startFrom(u"sushi far"_s);
            return desk.text("placeName");
        };
        desk.press(Qt::Key_F5);
        QVERIFY(desk.window().isFullScreen());
        QCOMPARE(firstAnswer(), u"Sushi Twin A"_s);
        desk.click("neighbour1");
        desk.press(Qt::Key_Y);
        QCOMPARE(desk.text("press"), u"This is the one  [Y]"_s);
        desk.click("newSearch");
        QCOMPARE(firstAnswer(), u"Sushi Twin B"_s);
        desk.beginWalk(u"The seven hybrids · Port Alder"_s);
        desk.press(Qt::Key_Escape);

        QVERIFY(!desk.window().isFullScreen() && !desk.find("caption"));
        QCOMPARE(localLog(scratch), QStringList());
        QCOMPARE(desk.text("city"), u"Chicago"_s);
        QTRY_COMPARE(desk.text("recommender"), u"Guided"_s);
        QCOMPARE(firstAnswer(), u"Sushi Twin A"_s);
        QCOMPARE(localLog(scratch).size(), 1);
    }

    void everySampleWalkShowsWhatItsCaptionsSayAndGoesBack()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.press(Qt::Key_F5);
        for (const QString& title : {u"The Paper Crane, for less"_s, u"The cold start"_s,
                                     u"The seven hybrids"_s, u"Alice teaches Bob"_s}) {
            QCOMPARE(desk.walkThrough(title + u" · Port Alder"_s), QString());
        }
        desk.press(Qt::Key_Left);
        QCOMPARE(desk.text("placeName"), u"Rolling Tide"_s);
        desk.press(Qt::Key_PageUp);
        desk.press(Qt::Key_PageUp);
        QCOMPARE(desk.text("placeName"), u"Little Heron"_s);

        const QSize page = desk.get("browse").size();
        desk.trigger("savePicture");
        desk.chooseFile(scratch.filePath(u"slide.png"_s));
        QCOMPARE(QImage(scratch.filePath(u"slide.png"_s)).size(), 2 * page);
    }
};

QTEST_MAIN(LectureViewsTest)
#include "lecture_test.moc"
