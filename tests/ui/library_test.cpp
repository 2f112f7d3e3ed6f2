#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/server.h"
#include "tests/support/village.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>

using namespace entree;
using namespace entree::test;

class LibraryPageTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickDownloadsAndOpensTheRealCity()
    {
        const QByteArray tarball = pack(villageFiles().contents, Packing::TarGz);
        const Server server({{"/data", {tarball}}});
        const Scratch scratch;
        Desk desk(scratch.library(), {{server.url("/data")}, sha256Of(tarball)});
        desk.click("download");
        QTRY_COMPARE(desk.text("bannerText"), u"Imported 13 restaurants and 4 sessions."_s);
        QCOMPARE(desk.text("title"), u"Where shall we eat in Chicago?"_s);
        QVERIFY(!desk.find("download"));
    }

    void aDownloadCanBeCancelledOrOutlivedByClosing()
    {
        const Server server({{"/slow", {"x", 1000, true}}});
        const Scratch scratch;
        Desk desk(scratch.library(), {{server.url("/slow")}, {}});
        desk.click("download");
        QTRY_VERIFY(desk.text("stage").startsWith(u"Downloading"));
        desk.click("cancel");
        QTRY_COMPARE(desk.text("bannerText"), u"Cancelled. Nothing was changed."_s);
        desk.click("download");
        QTRY_VERIFY(desk.text("stage").startsWith(u"Downloading"));
    }

    void aFileIsImportedAndItsFaultsAreShown()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        FileSet files = villageFiles().contents;
        files[u"data/chicago.txt"_s] += "oops\n";
        desk.click("importFile");
        desk.chooseFile(scratch.write(u"cut.zip"_s, pack(files, Packing::Zip).chopped(40)));
        QTRY_VERIFY(desk.text("bannerText").contains(u"cut short or damaged"));
        desk.click("importFile");
        desk.chooseFile(scratch.write(u"whole.zip"_s, pack(files, Packing::Zip)));
        QTRY_VERIFY(desk.text("bannerText").contains(u"1 line, place or file was left out"));
        desk.click("bannerAction");
        VERIFY_CONTAINS(desk.text("qt_msgbox_label"), u"whole.zip/data/chicago.txt:11");
    }

    void restaurantsAreSearchedSortedAndOpened()
    {
        const Scratch scratch;
        Desk desk(scratch.libraryWith(villageFolder()));
        desk.click("libraryPage");
        auto& table = desk.get<QTableView>("restaurants");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(desk.column("cities").value(1), u"Chicago\n10 places, 4 visits"_s);
        QCOMPARE(desk.column("restaurants").size(), 10);
        desk.type(u"japan"_s);
        table.sortByColumn(3, Qt::DescendingOrder);
        QCOMPARE(desk.column("restaurants").join(u','),
                 u"Koi's Pond,Sushi Twin A,Sushi Twin B,Noodle Nook,Mystery Café"_s);
        desk.get<QLineEdit>("search").setText(u"wave"_s);
        QVERIFY(!desk.get("openRestaurant").isEnabled());
        desk.get<QListWidget>("cities").setCurrentRow(0);
        desk.get<QLineEdit>("search").setText(u"on the pier"_s);
        desk.click("openRestaurant");
        QCOMPARE(desk.text("placeName"), u"Wave on the Pier"_s);
        QCOMPARE(desk.text("city"), u"Los Angeles"_s);
    }

    void visitsAreViewedExportedAndDeleted()
    {
        const Scratch scratch;
        command(scratch.libraryWith(villageFolder()), "dialog --record",
                u"find thai\nchoose\nwave\ncheaper\nnicer\nback\n"_s);
        Desk desk(scratch.library());
        desk.click("libraryPage");
        desk.click("visitsTab");
        const QAbstractItemModelTester tester(desk.get<QTableView>("visits").model());
        QCOMPARE(desk.column("visits", 5).join(u','), u"Noodle Nook (assumed),Thai Top"_s);
        QCOMPARE(desk.column("steps", 2).join(u','), u"like,dislike,undone,"_s);

        const Scratch target;
        desk.trigger("export-uci");
        desk.chooseFile(target.path());
        QTRY_VERIFY(desk.text("bannerText").startsWith(u"Exported 2 visits"));
        QCOMPARE(openSource(target.path(), {}).contents.rbegin()->second.count('\n'), 2);

        desk.click("deleteVisits");
        desk.click("confirm");
        QTRY_COMPARE(desk.column("visits", 2), QStringList{u"Search for thai"_s});
        desk.click("deleteLocal");
        desk.click("confirm");
        QTRY_VERIFY(desk.find("noVisits"));
        desk.pick("origin", u"All real visits"_s);
        QCOMPARE(desk.column("visits").size(), 4);
    }
};

QTEST_MAIN(LibraryPageTest)
#include "library_test.moc"
