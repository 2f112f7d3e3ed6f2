#include "engine/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/own.h"
#include "tests/support/server.h"
#include "tests/support/village.h"

#include <QApplication>
#include <QDesktopServices>
#include <QMimeData>

using namespace entree;
using namespace entree::test;

namespace {

void drop(Desk& desk, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&desk.window(), &enter);
    QApplication::sendEvent(&desk.window(), &release);
}

} // namespace

class OwnCityWindowTest : public QObject {
    Q_OBJECT

public slots:
    void open(const QUrl& url) { m_opened << url.toString(); }

private slots:
    void initTestCase()
    {
        for (const QString& scheme : {u"http"_s, u"https"_s, u"javascript"_s}) {
            QDesktopServices::setUrlHandler(scheme, this, "open");
        }
    }

    void cleanupTestCase()
    {
        for (const QString& scheme : {u"http"_s, u"https"_s, u"javascript"_s}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }

    void aDinerGetsFromTheFirstStartToDinner()
    {
        const Scratch scratch;
        Server server(
            {{"/api", {.body = R"({"elements": [{"type": "relation", "id": 1, "tags": {"name": "Town"}}]})"}},
             {"/api area", {.body = readFile(ownFixture("town.json"))}}});
        Desk desk(scratch.library());
        desk.click("eatInMyCity");
        desk.get<QLineEdit>("server").setText(server.url("/api").toString());
        QTest::keyClicks(&desk.get("cityName"), u"town\r"_s);
        QTRY_COMPARE(desk.column("cityMatches").size(), 1);
        desk.click("fetchCity");
        QTRY_COMPARE(desk.text("title"), u"Where shall we eat in Town?"_s);
        QVERIFY(desk.find("mapCredit") && !desk.find("offer"));

        desk.startFrom(u"Zzyzx Noodles"_s);
        QTest::keyClicks(&desk.get("favouriteCuisine"), u"thai"_s);
        desk.pick("favouritePrice", u"$$, moderate"_s);
        desk.click("describe");
        QCOMPARE(desk.text("placeName"), u"Bangkok Bil"_s);
        VERIFY_CONTAINS(desk.text("caveat"), u"no prices");
        QVERIFY(!desk.find("cheaper") && !desk.find("grades") && desk.find("plot"));
        VERIFY_CONTAINS(desk.text("missing"), u"too little for Less $$, Nicer");
        VERIFY_CONTAINS(desk.get("missing").toolTip(), u"no prices");
        VERIFY_CONTAINS(desk.text("dressier"), u"an estimate");
        QVERIFY(desk.text("hours").startsWith(u"Hours unknown"));
        desk.click("closer");
        QTest::keyClicks(&desk.get("landmark"), u"Nowhere\r"_s);
        VERIFY_CONTAINS(desk.text("problem"), u"do not know where");
        desk.get<QLineEdit>("landmark").setText(u"https://www.openstreetmap.org/#map=17/55.611/12.51"_s);
        desk.click("goCloser");
        QCOMPARE(desk.text("placeName"), u"Lotus Room"_s);
        QCOMPARE(desk.text("closer"), u"Closer: none closer"_s);
        desk.click("map");
        desk.click("mapCredit");
        QCOMPARE(m_opened,
                 (QStringList{
                     u"https://www.openstreetmap.org/?mlat=55.61000&mlon=12.51000#map=18/55.61000/12.51000"_s,
                     u"https://www.openstreetmap.org/copyright"_s}));
        desk.click("openAt");
        QTest::keyClicks(&desk.get("when"), u"Fri 7pm\r"_s);
        QCOMPARE(desk.text("placeName"), u"Ældre Kro"_s);
        QCOMPARE(desk.text("address"), u"Havnen 1 · +45 1"_s);
    }

    void aDroppedTableIsCorrectedBeforeItIsStored()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        drop(desk, scratch.write(u"export.csv"_s, "Hvem;Mad;Price\nK\xF8kken;Thai;$\nBil;Thai;$$"));
        QTRY_VERIFY(desk.text("previewVerdict").contains(u"not UTF-8"));
        desk.pick("encoding", u"windows-1252"_s);
        QTRY_VERIFY(desk.text("previewVerdict").contains(u"No column is known to hold the name"));
        QVERIFY(!desk.get("confirmImport").isEnabled());
        desk.pick("nameColumn", u"Hvem"_s);
        QTRY_VERIFY(desk.text("previewVerdict").contains(u"These will work in Export: Less $$."));
        desk.pick("cuisineColumn", u"Mad"_s);
        QTRY_COMPARE(desk.column("previewRows", 1), (QStringList{u"Thai"_s, u"Thai"_s}));
        QCOMPARE(desk.column("previewRows").front(), u"Køkken"_s);
        QCOMPARE(scratch.rows("SELECT count(*) FROM city"), QStringList{u"1"_s});
        desk.get<QListWidget>("previewCities").item(0)->setText(u"Aarhus"_s);
        desk.click("confirmImport");
        QTRY_COMPARE(desk.text("title"), u"Where shall we eat in Aarhus?"_s);
    }

    void placesAndCitiesAreCorrectedLinkedAndRemoved()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(ownFixture("town.csv")));
        desk.startFrom(u"Lotus Room"_s);
        desk.click("cheaper");
        QCOMPARE(desk.text("placeName"), u"Bangkok Bil"_s);
        QVERIFY(!desk.find("website"));
        desk.click("correct");
        desk.get<QLineEdit>("priceField").setText(u"$$$$"_s);
        desk.get<QLineEdit>("nameField").setText(u"<b>Bil</b>"_s);
        desk.click("saveFacts");
        QTRY_COMPARE(desk.text("placeName"), u"<b>Bil</b>"_s);
        VERIFY_CONTAINS(desk.text("cheaper"), u": 3");
        QCOMPARE(scratch.rows("SELECT fact FROM correction"), (QStringList{u"name"_s, u"price"_s}));

        desk.click("cuisinesPage");
        for (const QString& name : {u"Klingon\r"_s, u"Danish\r"_s}) {
            QTest::keyClicks(&desk.get("cuisineSearch"), name);
        }
        desk.click("link");
        QCOMPARE(
            idsIn(command(scratch.library(), "recommend --json --using kb --like town/1 --top 1").json()),
            QStringList{u"town/5"_s});

        desk.click("libraryPage");
        desk.click("addRestaurant");
        QTest::keyClicks(&desk.get("nameField"), u"Aaa\r"_s);
        QTRY_COMPARE(desk.column("restaurants").front(), u"Aaa"_s);
        desk.click("renameCity");
        QTest::keyClicks(&desk.get("newName"), u"Home\r"_s);
        QTRY_COMPARE(desk.text("city"), u"Home"_s);
        desk.click("removeCity");
        desk.click("confirm");
        QTRY_COMPARE(desk.column("cities").size(), 2);
        desk.click("browsePage");
        QCOMPARE(desk.text("title"), u"Where shall we eat in Port Alder?"_s);
    }

private:
    QStringList m_opened;
};

QTEST_MAIN(OwnCityWindowTest)
#include "own_city_test.moc"
