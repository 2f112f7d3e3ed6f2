#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_REAL_DATA(); }

    void fromChinoisToLulus()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(realArchive()));
        desk.type(u"chinois"_s);
        QCOMPARE(desk.column("completions"), (QStringList{u"Chinois on Main"_s, u"Tommy Toy's Chinoise"_s}));
        desk.click("findSimilar");
        QCOMPARE(desk.text("placeName"), u"Yoshi's Cafe"_s);
        desk.click("cheaper");
        QCOMPARE(desk.text("placeName"), u"Lulu's"_s);
        desk.click("choose");

        QCOMPARE(scratch.rows(
                     "SELECT verb, name, ending FROM visit JOIN event ON visit = visit.id "
                     "JOIN restaurant ON restaurant = restaurant.id WHERE origin = 'local' ORDER BY number"),
                 (QStringList{u"entry|CHINOIS ON MAIN|chose"_s, u"cheaper|YOSHI'S CAFE|chose"_s,
                              u"exit|Lulu's|chose"_s}));
        QTRY_COMPARE(desk.library().contents().snapshot.ratings->profiles().size(), 50'673U);
        QCOMPARE(desk.library().contents().snapshot.ratings->profiles()[50'672].back().restaurant,
                 desk.library().catalog().findRestaurant(u"chicago/122"_s));
    }

    void everyChicagoWalkShowsWhatItsCaptionsSay()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(realArchive()));
        desk.press(Qt::Key_F5);
        for (const QString& title :
             {u"Chinois to Lulu's"_s, u"Alice teaches Bob"_s, u"The cold start"_s, u"The seven hybrids"_s}) {
            QCOMPARE(desk.walkThrough(title + u" · Chicago"_s), QString());
        }
    }

    void aliceTeachesBobBesideFiftyThousandOldVisits()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(realArchive()));
        desk.startFrom(u"carraras"_s);
        const QString first = desk.text("placeName");
        desk.click("neighbour1");
        const QString preferred = desk.text("placeName");
        QVERIFY(preferred != first);
        desk.click("choose");
        QTRY_COMPARE(desk.library().contents().snapshot.ratings->profiles().size(), 50'673U);

        desk.click("newSearch");
        desk.startFrom(u"carraras"_s);
        QCOMPARE(desk.text("placeName"), preferred);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
