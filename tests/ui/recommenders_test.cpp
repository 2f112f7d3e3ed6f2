#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/server.h"
#include "tests/support/village.h"

#include <QSlider>

using namespace entree;
using namespace entree::test;

class RecommenderMenuTest : public QObject {
    Q_OBJECT

private slots:
    void aCustomHybridIsPickedFromItsParts()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave"_s);
        desk.pick("recommender", u"Custom…"_s);
        desk.pick("method", u"Mixed (mixed)"_s);
        desk.pick("firstPart", u"Similar places (kb)"_s);
        desk.pick("secondPart", u"People like you (cfh)"_s);
        QCOMPARE(desk.get<QLineEdit>("expression").text(), u"mixed(kb, cfh)"_s);
        desk.click("use");
        QTRY_COMPARE(desk.text("caveat"), u"Suggested by: Similar places."_s);
        QCOMPARE(desk.text("neighbour1"), u"Noodle Nook: People like you · Japanese, Asian"_s);
        QCOMPARE(desk.text("recommender"), u"mixed(kb, cfh)"_s);
        QCOMPARE(scratch.rows("SELECT recommender FROM event WHERE verb = 'switch'"),
                 QStringList{u"mixed(kb, cfh)"_s});
    }

    void aTypedExpressionIsCheckedAsItIsTyped()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.pick("recommender", u"Custom…"_s);
        desk.get<QLineEdit>("expression").setText(u"meta(cn, cfq)"_s);
        VERIFY_CONTAINS(desk.text("account"), u"Did you mean");
        QCOMPARE(desk.text("place"), u"  meta(cn, cfq)\n           ^"_s);
        QVERIFY(!desk.get("use").isEnabled());
        desk.get<QLineEdit>("expression").setText(u"cascade(kb, dm)"_s);
        VERIFY_CONTAINS(desk.text("account"), u"needs people");
        desk.get<QLineEdit>("expression").setText(u"cascade(round(cfp), kb)"_s);
        QCOMPARE(desk.text("firstPart"), u"round(cfp)"_s);
        desk.click("cancel");
        QCOMPARE(desk.text("recommender"), u"Guided"_s);
    }

    void slowTrainingLeavesBrowseUsableAndCanBeCancelled()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.pick("recommender", u"Custom…"_s);
        desk.get<QLineEdit>("expression")
            .setText(u"augment("_s.repeated(12) + u"ut"_s + u", cn)"_s.repeated(12));
        QTest::mouseClick(&desk.get("use"), Qt::LeftButton);
        QCOMPARE(desk.text("notice"), u"Training\nSimulated log"_s);
        QTest::mouseClick(&desk.get("example1"), Qt::LeftButton);
        QTest::mouseClick(&desk.get("cancelTraining"), Qt::LeftButton);
        QCOMPARE(desk.text("recommender"), u"Guided"_s);
        QCOMPARE(scratch.rows("SELECT recommender FROM event WHERE time"), QStringList{u"guided"_s});
    }

    void slidersSetTheUtility()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.click("recommend");
        QVERIFY(!desk.find("personal"));
        desk.pick("recommender", u"By my priorities"_s);
        QTRY_COMPARE(desk.text("placeName"), u"Noodle Nook"_s);
        QTest::keyClick(&desk.get("quieterSlider"), Qt::Key_End);
        QTRY_COMPARE(desk.text("placeName"), u"Koi's Pond"_s);
        QCOMPARE(desk.text("recommender"), u"By my priorities"_s);
        QCOMPARE(scratch.rows("SELECT recommender FROM event WHERE time").back(), u"ut(quieter=1)"_s);
    }

    void peopleAreDownloadedAndTheDinerSaysWhoTheyAre()
    {
        const Server server({{"/people", {pack(openSource(townFolder(), {}).contents, Packing::Zip)}}});
        qputenv("ENTREE_CONSUMERS_URL", server.url("/people").toEncoded());
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.trigger("downloadConsumers");
        QTRY_COMPARE(desk.text("bannerText"), u"Imported 4 restaurants, 4 people and 8 ratings."_s);
        desk.click("recommend");
        desk.pick("recommender", u"By age and budget"_s);
        desk.pick("budgetTrait", u"High"_s);
        QTRY_COMPARE(desk.text("placeName"), u"Casa Alta, Terraza"_s);
        desk.pick("budgetTrait", u"Low"_s);
        QTRY_COMPARE(desk.text("placeName"), u"Tacos del Sol"_s);
        desk.pick("recommender", u"Similar places"_s);
        desk.pick("recommender", u"By age and budget"_s);
        QCOMPARE(desk.text("budgetTrait"), u"Low"_s);
        desk.pick("city", u"Chicago"_s);
        VERIFY_CONTAINS(desk.text("peopleGap"), u"It has some in Mexico");
        QVERIFY(!desk.find("budgetTrait"));
    }
};

QTEST_MAIN(RecommenderMenuTest)
#include "recommenders_test.moc"
