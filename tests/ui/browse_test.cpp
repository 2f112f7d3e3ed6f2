#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/village.h"

#include <QClipboard>

#include <SQLiteCpp/Database.h>

using namespace entree;
using namespace entree::test;

namespace {

QString logOf(const Scratch& scratch)
{
    return scratch
        .rows("SELECT group_concat(verb, ' '), ending FROM visit JOIN event ON visit = id WHERE origin = "
              "'local' GROUP BY id")
        .join(u"; ");
}

std::size_t profilesAt(Desk& desk)
{
    return desk.library().contents().snapshot.ratings->profiles().size();
}

} // namespace

class BrowseTest : public QObject {
    Q_OBJECT

private slots:

    void theFirstStartOpensOnTheSampleCity()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        QCOMPARE(desk.text("city"), u"Port Alder (fictional)"_s);
        QVERIFY(desk.find("download"));
        desk.click("example1");
        desk.click("cheaper");
        desk.click("choose");
        QCOMPARE(logOf(scratch), u"entry cheaper exit|chose"_s);
    }

    void theResultSaysWhatWasAskedGainedAndLost()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave on the peir"_s);
        QCOMPARE(desk.text("cheaper"), u"Less $$: 8 places"_s);
        VERIFY_CONTAINS(desk.get("cheaper").toolTip(), u"Leads to Noodle Nook");
        desk.click("cheaper");
        VERIFY_CONTAINS(desk.text("asked"), u"For a cheaper restaurant than <b>Koi's Pond</b>");
        QCOMPARE(desk.text("essentials"), u"Japanese, Asian, ↓ below $15"_s);
        QCOMPARE(desk.text("features"), u"+ Creative, loses Quiet for Conversation, Romantic"_s);
        QCOMPARE(desk.text("cheaper"), u"Less $$: none cheaper"_s);
        QVERIFY(!desk.get("cheaper").isEnabled());
        QCOMPARE(desk.text("livelier"), u"Livelier: 2 · leaves Japanese"_s);
    }

    void loggedVisitsTurnATieForTheNextPerson()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        const auto start = [&] {
            desk.pick("cuisineMenu", u"Japanese"_s);
            desk.pick("priceMenu", u"$30–$50"_s);
            desk.click("recommend");
            desk.click("cheaper");
            return desk.text("neighbour1");
        };
        // Alice finds the twins in the catalog's order, and prefers the second.
        QCOMPARE(start(), u"Sushi Twin A: Japanese"_s);
        desk.click("neighbour2");
        desk.click("choose");
        QTRY_COMPARE(profilesAt(desk), 5U);
        desk.click("newSearch");
        QCOMPARE(start(), u"Sushi Twin B: Japanese"_s);
        desk.pick("recommender", u"Similar places"_s);
        QCOMPARE(desk.text("neighbour1"), u"Sushi Twin A: Japanese"_s);
    }

    void backForwardAndTheTrail()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave"_s);
        desk.click("cheaper");
        desk.click("neighbour1");
        QCOMPARE(desk.text("placeName"), u"Sushi Twin A"_s);
        desk.click("back");
        QCOMPARE(desk.text("placeName"), u"Noodle Nook"_s);
        desk.click("forward");
        QCOMPARE(desk.text("crumb1"), u"Koi's Pond"_s);
        desk.click("crumb1");
        QCOMPARE(desk.text("placeName"), u"Koi's Pond"_s);
        desk.click("giveUp");
        QCOMPARE(logOf(scratch), u"entry cheaper browse back forward back back|gave_up"_s);
    }

    void aDoubleClickIsOneStep()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave"_s);
        for (const char* name : {"neighbour1", "nicer"}) {
            const QWidget& button = desk.get(name);
            QTest::mouseDClick(desk.window().windowHandle(), Qt::LeftButton, {},
                               button.mapTo(&desk.window(), button.rect().center()));
        }
        QCOMPARE(logOf(scratch), u"entry browse nicer|open"_s);
    }

    void criteriaAreCountedAndRelaxed()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.pick("cuisineMenu", u"Japanese"_s);
        QCOMPARE(desk.text("count"), u"5 restaurants match"_s);
        desk.pick("styleMenu", u"Authentic"_s);
        VERIFY_CONTAINS(desk.text("count"), u"No restaurant has all of that");
        desk.click("recommend");
        VERIFY_CONTAINS(desk.text("caveat"), u"without: Authentic");
        QCOMPARE(scratch.rows("SELECT criteria FROM event WHERE time"),
                 QStringList{uR"({"cuisine":"Japanese","style":"Authentic"})"_s});
    }

    void aWholeVisitByKeyboard()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.type(u"sushi twin"_s);
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Return, Qt::Key_L, Qt::Key_L, Qt::Key_2, Qt::Key_Backspace, Qt::Key_U}) {
            desk.press(key);
        }
        QTest::keyClicks(&desk.get("cuisineFilter"), u"veg"_s);
        QTest::keyClick(&desk.get("cuisineFilter"), Qt::Key_Return);
        desk.window().activateWindow();
        QTRY_VERIFY(desk.window().isActiveWindow());
        desk.press(Qt::Key_Y);
        QCOMPARE(desk.text("placeName"), u"Green Fork"_s);
        desk.press(Qt::Key_Return);
        QVERIFY(desk.get("name").hasFocus());
        QCOMPARE(logOf(scratch), u"entry cheaper browse back cuisine exit|chose"_s);
    }

    void theCardCanBeCopiedAndSaved()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave"_s);
        desk.click("choose");
        desk.click("copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"Koi's Pond, Chicago\nJapanese, Asian · $30–$50");
        desk.click("save");
        desk.chooseFile(scratch.filePath(u"card.png"_s));
        QVERIFY(QImage(scratch.filePath(u"card.png"_s)).width() > 600);
    }

    void unknownValuesAndMarkupShowAsTheyAre()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"bier"_s);
        VERIFY_CONTAINS(desk.text("asked"), u"<b>Bier &amp; &lt;b&gt;Brot&lt;/b&gt; %1</b>");
        desk.click("newSearch");
        desk.pick("cuisineMenu", u"Japanese"_s);
        desk.click("recommend");
        desk.click("neighbour4");
        QCOMPARE(desk.text("essentials"), u"Japanese, price unknown, loses Asian"_s);
        QCOMPARE(desk.text("grades"), u"Food: Unknown, Service: Unknown, Decor: Unknown"_s);
        desk.click("nicer");
        VERIFY_CONTAINS(desk.text("caveat"), u"does not rate Mystery Café");
    }

    void theOriginalOffersRelatedCuisinesButClassicLetsADeadEndBePressed()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.pick("cuisineMenu", u"Thai"_s);
        desk.click("recommend");
        desk.pick("recommender", u"The 1996 original"_s);
        QCOMPARE(desk.text("cheaper"), u"Less $$: 1 in related cuisines"_s);
        desk.trigger("classicView");
        QCOMPARE(desk.text("features"), u"Excellent Decor, Excellent Service, Extraordinary Food, Dancing"_s);
        desk.click("cheaper");
        QCOMPARE(desk.text("caveat"), u"Sorry, there is no such restaurant."_s);
        desk.trigger("classicView");
        desk.click("cheaper");
        QCOMPARE(desk.text("placeName"), u"Noodle Nook"_s);
        QCOMPARE(
            scratch.rows("SELECT dead_end, widened FROM event WHERE time AND verb = 'cheaper'").join(u' '),
            u"1|0 0|1"_s);
    }

    void theClassicViewHoldsTheSameConversation()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.trigger("classicView");
        QVERIFY(desk.get("cuisineMenu").mapTo(&desk.window(), QPoint()).y() <
                desk.get("name").mapTo(&desk.window(), QPoint()).y());
        QTest::keyClicks(&desk.get("name"), u"wave"_s);
        desk.click("submit");
        desk.click("cheaper");
        QCOMPARE(desk.text("sourceName"), u"Koi's Pond"_s);
        QCOMPARE(desk.text("placeName"), u"Noodle Nook"_s);
        desk.click("neighbour1");
        desk.click("choose");
        QCOMPARE(logOf(scratch), u"entry cheaper browse exit|chose"_s);
    }

    void idlingAndClosingEndAVisit()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave"_s);
        auto* idle = desk.window().findChild<QTimer*>(u"idleTimer"_s);
        QVERIFY(idle->isActive() && idle->intervalAsDuration() == std::chrono::minutes(10));
        idle->start(0);
        QTRY_COMPARE(profilesAt(desk), 5U);
        idle->setInterval(idleLimit);
        desk.click("cheaper");
        desk.window().close();
        QCOMPARE(logOf(scratch), u"entry|idle; resume cheaper|left"_s);
    }

    void recordingStaysOffOnceSwitchedOff()
    {
        const Scratch scratch;
        Desk(scratch.libraryWith(villageFolder())).trigger("record");
        Desk desk(scratch.library());
        VERIFY_CONTAINS(desk.text("credit"), u"not being saved");
        desk.startFrom(u"wave"_s);
        desk.click("choose");
        QCOMPARE(logOf(scratch), QString());
    }

    void aLockedLibraryIsExplainedAndTheVisitCanGoOn()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave"_s);
        SQLite::Database other(scratch.library().toStdString(), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        desk.click("cheaper");
        VERIFY_CONTAINS(desk.text("bannerText"), u"locked by another program");
        QCOMPARE(desk.text("placeName"), u"Koi's Pond"_s);
        desk.click("bannerAction");
        desk.click("cheaper");
        QCOMPARE(desk.text("placeName"), u"Noodle Nook"_s);
    }

    void theCommandLineCanWriteWhileTheWindowIsOpen()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.click("example1");
        QCOMPARE(command(scratch.library(), {u"import"_s, villageFolder()}).status, 0);
        desk.click("cheaper");
        QTRY_COMPARE(desk.get<QComboBox>("city").count(), 3);
        command(scratch.library(), "dialog --record", u"wave\nchoose\n"_s);
        QTRY_COMPARE(profilesAt(desk), 5U);
        desk.click("choose");
        QCOMPARE(logOf(scratch), u"entry cheaper exit|chose; entry exit|chose"_s);
    }
};

QTEST_MAIN(BrowseTest)
#include "browse_test.moc"
