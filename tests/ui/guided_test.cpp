#include "engine/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/village.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>

using namespace entree;
using namespace entree::test;

namespace {

void rememberAs(Desk& desk, const QString& name)
{
    auto& dialog = desk.get<QInputDialog>("rememberDialog");
    dialog.setTextValue(name);
    dialog.accept();
    desk.window().activateWindow();
    QApplication::processEvents();
}

} // namespace

class GuidedBrowseTest : public QObject {
    Q_OBJECT

private slots:

    void chipsAppearAndAreRemoved()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave on"_s);
        QVERIFY(!desk.find("wish1"));
        desk.click("cheaper");
        desk.click("nicer");
        QCOMPARE(desk.text("wish1"), u"Cheaper than Koi's Pond  ×"_s);
        desk.click("wish1");
        QCOMPARE(desk.text("wish1"), u"Nicer than Noodle Nook  ×"_s);
        QVERIFY(!desk.find("wish2"));
    }

    void aMustHaveDisablesWhatItRulesOut()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.startFrom(u"wave on"_s);
        desk.click("mustHave");
        QTest::keyClicks(&desk.get("featureFilter"), u"danc"_s);
        QTest::keyClick(&desk.get("featureFilter"), Qt::Key_Return);
        QApplication::processEvents();
        QCOMPARE(desk.text("placeName"), u"Thai Top"_s);
        QCOMPARE(desk.text("wish1"), u"Must have: Dancing  ×"_s);
        QVERIFY(!desk.get("quieter").isEnabled());
        VERIFY_CONTAINS(desk.get("quieter").toolTip(), u"No place with Dancing is quieter");
        desk.trigger("classicView");
        VERIFY_CONTAINS(desk.text("caveat"), u"Must have: Dancing");
        desk.trigger("classicView");
        desk.click("wish1");
        QCOMPARE(desk.text("placeName"), u"Thai Top"_s);
        QVERIFY(desk.get("quieter").isEnabled());
    }

    void aCompoundIsOneClickAndChipsThatDoNotFitAreInAMenu()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.click("example1");
        const QString promise = desk.get("compound1").toolTip();
        desk.click("compound1");
        VERIFY_CONTAINS(promise, u"Leads to "_s + desk.text("placeName").toHtmlEscaped());
        const QString second = desk.text("wish2");
        desk.get("wish").setFixedWidth(desk.get("wish1").width() + 100);
        QApplication::processEvents();
        QVERIFY(!second.isEmpty() && !desk.find("wish2"));
        desk.click("wishRest");
        QCOMPARE(desk.get("wish").findChild<QMenu*>()->actions().front()->text(), second);
    }

    void aSavedPlaceOutlastsTheWindowUntilForgetMe()
    {
        const Scratch scratch;
        {
            Desk desk(scratch.libraryWith(villageFolder()));
            desk.startFrom(u"sushi far"_s);
            desk.click("neighbour1");
            desk.click("savePlace");
            rememberAs(desk, u"<b>Zoltana"_s);
            QCOMPARE(desk.text("savePlace"), u"★ Saved"_s);
            desk.click("giveUp");
        }
        Desk desk(scratch.library());
        QCOMPARE(desk.text("greeting"), u"Saved by <b>Zoltana:"_s);
        QCOMPARE(desk.text("saved1"), u"★ Sushi Twin B"_s);
        desk.startFrom(u"sushi far"_s);
        QCOMPARE(desk.text("placeName"), u"Sushi Twin B"_s);

        desk.trigger("forgetMe");
        desk.click("confirm");
        QTRY_COMPARE(desk.text("greeting"), u"You are a guest."_s);
        QVERIFY(!desk.find("saved1"));
        QCOMPARE(scratch.rows("SELECT count(*) FROM visit WHERE origin = 'local'"), QStringList{u"0"_s});
        QVERIFY(!scratch.storedBytes().contains("Zoltana"));
        QVERIFY(!QSettings(scratch.library() + u".ini"_s, QSettings::IniFormat)
                     .value("diner")
                     .toString()
                     .contains(u"Zoltana"));
    }

    void theSimulatedLogIsNamedAndRealVisitsJoinItOnlyWhenAsked()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        QCOMPARE(desk.text("notice"), QString());
        desk.pick("city", u"Port Alder (fictional)"_s);
        QCOMPARE(desk.text("notice"), u"Simulated log"_s);
        desk.trigger("mix");
        QCOMPARE(desk.text("notice"), u"Simulated and real log"_s);
        desk.click("libraryPage");
        desk.click("visitsTab");
        desk.pick("origin", u"Simulated"_s);
        QCOMPARE(desk.column("visits").front(), u"Simulated"_s);
    }
};

QTEST_MAIN(GuidedBrowseTest)
#include "guided_test.moc"
