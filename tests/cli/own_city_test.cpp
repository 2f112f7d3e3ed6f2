#include "engine/base/files.h"
#include "engine/lab/log.h"
#include "engine/workspace/contents.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/own.h"
#include "tests/support/server.h"
#include "tests/support/village.h"

#include <QJsonDocument>

using namespace entree;
using namespace entree::test;

namespace {

QJsonObject imported(const Scratch& scratch, const QString& path, const QStringList& more = {})
{
    return command(scratch.library(), QStringList{u"--json"_s, u"import"_s, path} + more).json();
}

/// Each restaurant's id, and its value under that key.
QString listOf(const Scratch& scratch, const char* key)
{
    QStringList parts;
    for (const QJsonValue place :
         command(scratch.library(), "list --json --city town").json().value(u"restaurants").toArray()) {
        parts << place[u"id"].toString().section(u'/', 1) + u'=' +
                     place[QLatin1StringView(key)].toVariant().toString();
    }
    return parts.join(u' ');
}

QList<QJsonObject> talk(const Scratch& scratch, const char* lines)
{
    return command(scratch.library(), "dialog --json --record --city town",
                   QString::fromUtf8(lines).replace(u'\'', u'"').replace(u';', u'\n'))
        .lines();
}

const QByteArray twoAreas =
    QByteArray("{'elements': [{'type': 'node', 'id': 5, 'lat': 33.6, 'lon': -95.5, "
               "'tags': {'name': 'Paris', 'place': 'town', 'population': '25000'}}, "
               "{'type': 'relation', 'id': 7444, 'center': {'lat': 48.8, 'lon': 2.3}, "
               "'tags': {'name': 'Paris', 'population': '2100000'}}]}")
        .replace('\'', '"');

} // namespace

class OwnCityTest : public QObject {
    Q_OBJECT

private slots:
    void aMapHasOnlyTheCritiquesThatItsDataSupports()
    {
        const Scratch scratch;
        QCOMPARE(imported(scratch, ownFixture("town.osm")).value(u"skipped").toArray().size(), 1);
        const QList<QJsonObject> screens =
            talk(scratch,
                 "{'show':'town/"
                 "w7'};{'critique':'cheaper'};{'critique':'casual'};{'critique':'dressier'};{'choose':true}");
        QCOMPARE(screens[0][u"critiques"][u"nicer"].toInt(-1), 0);
        QCOMPARE(screens[0][u"critiques"][u"dressier"].toInt(), 1);
        VERIFY_CONTAINS(screens[1][u"note"].toString(), u"no prices");
        QCOMPARE(idsIn(screens[2]), (QStringList{u"town/n2"_s, u"town/w8"_s}));
        VERIFY_CONTAINS(screens[2][u"note"].toString(), u"estimate");
        QCOMPARE(listOf(scratch, "price"), u"n1= n2= w7= w8="_s);
        for (const QString& format : {u"csv"_s, u"uci"_s}) {
            command(scratch.library(),
                    {u"export"_s, u"--format"_s, format, u"--to"_s, scratch.filePath(format)});
            QVERIFY(readFile(scratch.filePath(format + u"/CREDITS.txt"_s))
                        .contains("OpenStreetMap contributors"));
        }
        const QJsonObject elsewhere = imported(Scratch(), scratch.filePath(u"uci"_s));
        QVERIFY(elsewhere[u"sessions"] == 1 && elsewhere[u"skipped"].toArray().isEmpty());
    }

    void closerAndOpenAtNarrowTheVisit()
    {
        const Scratch scratch;
        imported(scratch, ownFixture("town.csv"));
        const QList<QJsonObject> screens =
            talk(scratch, "{'show':'town/4'};{'critique':'closer','near':'55.6712, "
                          "12.5612'};{'back':true};{'open_at':'Sat 1:00'};"
                          "{'open_at':'Sat 1:00, or unknown'};{'critique':'closer','near':'Gagh "
                          "Hut'};{'open_at':'teatime'};{'show':'town/5'}");
        QCOMPARE(idsIn(screens[1]).size(), 2);
        VERIFY_CONTAINS(screens[1][u"remembered"][0][u"label"].toString(), u"Within 1.6 km of your spot");
        QCOMPARE(idsIn(screens[3]), QStringList{u"town/3"_s});
        QCOMPARE(idsIn(screens[4]).size(), 4);
        QCOMPARE(screens[4][u"must_have"].toArray().size(), 1);
        VERIFY_CONTAINS(screens[5][u"error"].toString(), u"do not know where");
        VERIFY_CONTAINS(screens[6][u"error"].toString(), u"not a time");
        // An unknown cuisine matches itself.
        QCOMPARE(idsIn(screens[7]).at(1), u"town/6"_s);
        QCOMPARE(idsIn(command(scratch.library(), "recommend --json --like town/2 --critique nicer").json()),
                 (QStringList{u"town/4"_s, u"town/1"_s}));
        command(scratch.library(), {u"export"_s, u"--format=csv"_s, u"--to"_s, scratch.filePath(u"out"_s)});
        const QByteArray events = readFile(scratch.filePath(u"out/events.csv"_s));
        QVERIFY(events.contains("closer") && !events.contains("55.67"));
    }

    void aNewerFileKeepsIdsCorrectionsAndVisits()
    {
        const Scratch scratch;
        imported(scratch, scratch.write(u"town.csv"_s, "name,cuisine,price,address\nKro,Danish,$,A "
                                                       "1\nBil,Thai,$,B 1\nBil,Thai,$,B 2\nShut,Thai,$,C 1"));
        talk(scratch, "{'like':'town/shut'};{'choose':true}");
        command(scratch.library(), "correct town/kro --set price=4 --set quality=4,5");
        command(scratch.library(), "correct --add --city town --set name=Mine --set cuisines=Thai");
        VERIFY_CONTAINS(command(scratch.library(), "correct town/kro --set price=9").err, u"from 1 to 4");
        const QJsonObject update =
            imported(scratch, scratch.write(u"town-2027.csv"_s,
                                            "name,cuisine,price,address\nNy,Thai,$,D 1\nBil,Thai,$$,B "
                                            "2\nKRO,Danish,$$,A 9\nBil,Thai,$$$,B 1"));
        QVERIFY(update[u"restaurants"] == 1 && update[u"changed"] == 3 && update[u"gone"] == 1);
        QVERIFY2(
            listOf(scratch, "price").contains(QRegularExpression(uR"(^kro=4 bil=3 bil-2=2 9\d{8}= ny=1$)"_s)),
            qPrintable(listOf(scratch, "price")));
        QVERIFY(!idsIn(talk(scratch, "{'like':'town/bil'}").at(0)).contains(u"town/shut"));
        QCOMPARE(scratch.rows("SELECT count(*) FROM visit WHERE origin = 'local'"), QStringList{u"2"_s});

        const Scratch other;
        imported(other, scratch.library());
        QCOMPARE(listOf(other, "price"), listOf(scratch, "price"));
        command(scratch.library(), "correct town/kro --reset");
        QVERIFY(listOf(scratch, "price").startsWith(u"kro=2"));
        // Another town's file of the same name takes nothing away.
        VERIFY_CONTAINS(
            command(scratch.library(), {u"import"_s, scratch.write(u"town.csv"_s, "name\nFar\nAway")}).err,
            u"Town 2");
        QVERIFY(listOf(scratch, "price").startsWith(u"kro=2"));
    }

    void aFileTakesAwayOnlyWhatItGave()
    {
        const Scratch scratch;
        const QStringList inTown{u"--city=Town"_s};
        imported(scratch, ownFixture("town.osm"));
        imported(scratch, scratch.write(u"mine.csv"_s, "name,price\nLotus Room,$$$\nSecret,$"), inTown);
        const QJsonObject again = imported(scratch, ownFixture("town.osm"));
        QVERIFY(again[u"changed"] == 0 && again[u"gone"] == 0);
        QCOMPARE(listOf(scratch, "price"), u"n1= n2= w7=3 w8= secret=1"_s);

        const Scratch other;
        imported(other, other.write(u"town.csv"_s, "name,cuisine,address\nA,Thai,a\nB,Thai,b\nC,Thai,c"));
        imported(other, other.write(u"prices.csv"_s, "name,price\nA,$\nB,$$"), inTown);
        imported(other, other.write(u"friend.csv"_s, "name,cuisine\nA,Thai\nZ,Thai"), inTown);
        imported(other, other.write(u"town.csv"_s, "name,cuisine\nA,Thai\nB,Thai"));
        QCOMPARE(listOf(other, "price"), u"a=1 b=2 z="_s);
        QCOMPARE(listOf(other, "address"), u"a=a b=b z="_s);
    }

    void aChainOrARowNumberInCommonIsNoSignOfTheSamePlace()
    {
        const Scratch scratch;
        imported(scratch, scratch.write(u"town.csv"_s, "id,name,lat,lon\n1,Subway,55.7,12.5\n2,Kro,,"));
        imported(scratch, scratch.write(u"town.csv"_s, "id,name,lat,lon\n1,Subway,40.7,-74\n2,Diner,,"));
        QCOMPARE(listOf(scratch, "name"), u"1=Subway 2=Kro"_s);
        QCOMPARE(scratch.rows("SELECT name FROM city WHERE kind = 'table'"),
                 (QStringList{u"Town"_s, u"Town 2"_s}));

        const Scratch other;
        imported(other, other.write(u"town.csv"_s, "id,name,address\n1,A,a\n2,B,b\n3,C,c\n4,D,d"));
        command(other.library(), "correct town/3 --set price=€€");
        imported(other, other.write(u"town.csv"_s, "id,name,address\n1,A,a\n2,B,b\n3,New,z\n4,Dee,d"));
        QCOMPARE(listOf(other, "price"), u"1= 2= 4= new="_s);
    }

    void ratingsFollowTheIdsOfTheFileThatTheyCameWith()
    {
        const Scratch scratch;
        imported(scratch, scratch.write(u"town.csv"_s, "id,name\n1,Alpha\n2,Beta"));
        imported(scratch, scratch.write(u"town.csv"_s, "id,name\n1,Aardvark\n2,Alpha\n3,Beta"),
                 {scratch.write(u"r.csv"_s, "user,restaurant id,rating\nann,1,5\nann,3,1")});
        QCOMPARE(
            scratch.rows("SELECT name FROM rating JOIN restaurant r ON r.id = restaurant ORDER BY value"),
            (QStringList{u"Beta"_s, u"Aardvark"_s}));
        VERIFY_CONTAINS(command(scratch.library(), "recommend --like town/1 --critique cheaper").err,
                        u"no prices");
    }

    void aSlipAmongRatingsLeavesTheOthersAsTheyAre()
    {
        const Scratch scratch;
        QByteArray ratings = "user,restaurant,rating\nslip,Qapla,45\n";
        for (int person = 0; person < 30; ++person) {
            ratings +=
                "p" + QByteArray::number(person) + ",Qapla," + QByteArray::number(1 + person % 5) + '\n';
        }
        const QJsonObject result =
            imported(scratch, ownFixture("town.csv"), {scratch.write(u"r.csv"_s, ratings)});
        VERIFY_CONTAINS(result[u"skipped"][0][u"reason"].toString(), u"45 is past the scale");
        QCOMPARE(scratch.rows("SELECT count(*), max(highest) FROM rating"), QStringList{u"30|5.0"_s});
    }

    void aMustHaveAndALandmarkAreFoundInThisCitysOwnWords()
    {
        const Scratch scratch;
        imported(scratch, scratch.write(u"far.csv"_s, "name,lat,lon\nFaraway,40.7,-74"));
        imported(scratch,
                 scratch.write(u"town.csv"_s,
                               "name,features,lat,lon\nA,,55,12\nB,Terrace,55.1,12\nC,Open 24h,55.2,12"));
        const QList<QJsonObject> screens =
            talk(scratch, "{'show':'town/a'};{'must_have':'terrace'};{'show':'town/a'};{'must_have':'Open "
                          "24h'};{'critique':'closer','near':'Faraway'}");
        QCOMPARE(idsIn(screens[1]), QStringList{u"town/b"_s});
        QCOMPARE(idsIn(screens[3]), QStringList{u"town/c"_s});
        VERIFY_CONTAINS(screens[4][u"error"].toString(), u"Town has no restaurant");
    }

    void rowsWithNoTownJoinTheOneThatTheFileIsNamedAfter()
    {
        const Scratch scratch;
        QByteArray table = "name,city\nLost,\n";
        for (int place = 0; place < 60; ++place) {
            table += "P" + QByteArray::number(place) + (place % 2 == 0 ? ",Berlin\n" : ",Potsdam\n");
        }
        imported(scratch, scratch.write(u"berlin.csv"_s, table));
        QCOMPARE(scratch.rows("SELECT name FROM city WHERE kind = 'table'"),
                 (QStringList{u"Berlin"_s, u"Potsdam"_s}));
    }

    void aUciExportKeepsAnyAlphabetAndAPlaceWithNoFacts()
    {
        const Scratch scratch;
        imported(scratch, scratch.write(u"москва.csv"_s, "name,cuisine\nBare,\nFull,Thai"));
        command(scratch.library(), {u"export"_s, u"--format=uci"_s, u"--to"_s, scratch.filePath(u"uci"_s)});
        const QJsonObject elsewhere = imported(Scratch(), scratch.filePath(u"uci"_s));
        QCOMPARE(elsewhere[u"skipped"].toArray(), QJsonArray());
        QCOMPARE(elsewhere[u"restaurants"].toInt(), 2);
    }

    void aGradeChangesTheDigestOfARun()
    {
        const Scratch scratch;
        const auto digest = [&] {
            return Log{readContents(*openLibrary(scratch.library())).snapshot}.digest();
        };
        imported(scratch, ownFixture("town.csv"));
        const QString before = digest();
        command(scratch.library(), "correct town/1 --set quality=1");
        QVERIFY(digest() != before);
    }

    void aCityIsRenamedAndRemoved()
    {
        const Scratch scratch;
        imported(scratch, ownFixture("town.csv"));
        talk(scratch, "{'like':'town/1'};{'choose':true}");
        command(scratch.library(), "dialog --json --record --city sample", uR"({"like": "town/1"})"_s);
        QCOMPARE(command(scratch.library(), "city rename town Home").status, 0);
        VERIFY_CONTAINS(command(scratch.library(), "city rename home sample").err, u"already");
        QCOMPARE(imported(scratch, ownFixture("town.csv")).value(u"restaurants").toInt(-1), 0);
        QCOMPARE(command(scratch.library(), "city remove home").status, 0);
        QCOMPARE(command(scratch.library(), "info --json").json().value(u"cities").toArray().size(), 1);
        QCOMPARE(scratch.rows("SELECT count(*) FROM visit WHERE origin = 'local'"), QStringList{u"1"_s});
        QCOMPARE(command(scratch.library(), "recommend --like Lotus --city sample").out.count(u"Lotus Room"),
                 0);
        VERIFY_CONTAINS(command(scratch.library(), "city remove sample").err, u"last city");
        QCOMPARE(imported(scratch, ownFixture("town.csv")).value(u"restaurants").toInt(), 6);
        imported(scratch, ownFixture("town.csv"), {u"--city"_s, u"Chicago"_s});
        QCOMPARE(imported(scratch, villageFolder()).value(u"restaurants").toInt(), 13);
    }

    void theLabRunsOnOwnRatings()
    {
        const Scratch scratch;
        QByteArray ratings = "person,restaurant,rating,time\nx,Nowhere,5,1\n";
        QByteArray people = "person,budget\n";
        for (int person = 0; person < 40; ++person) {
            people += QByteArray::number(person) + (person % 2 == 0 ? ",low\n" : ",high\n");
            for (int place = 0; place < 12; ++place) {
                ratings += u"%1,R%2,%3,%4\n"_s.arg(person)
                               .arg(person % 2 * 15 + (person + place) % 15)
                               .arg(place % 3 == 0 ? 0 : 5)
                               .arg(1700000000 + 100 * person + place)
                               .toUtf8();
            }
        }
        QByteArray places = "name\n";
        for (int place = 0; place < 30; ++place) {
            places += 'R' + QByteArray::number(place) + '\n';
        }
        const QJsonObject done =
            imported(scratch, scratch.write(u"ratings.csv"_s, ratings),
                     {scratch.write(u"people.csv"_s, people), scratch.write(u"town.csv"_s, places)});
        QVERIFY2(done[u"ratings"] == 480 && done[u"people"] == 40 && done[u"skipped"][0][u"line"] == 2,
                 QJsonDocument(done).toJson());
        QCOMPARE(imported(scratch, scratch.filePath(u"ratings.csv"_s)).value(u"ratings").toInt(-1), 0);
        const QJsonArray results =
            command(scratch.library(), "evaluate rank --json --using itemknn random dm --condition S5")
                .json()
                .value(u"results")
                .toArray();
        QCOMPARE(results.size(), 3);
        QVERIFY(results[0][u"arc"].toDouble() < results[1][u"arc"].toDouble());
    }

    void overpassIsAskedAsItsOperatorsWish()
    {
        const Scratch scratch;
        Server server(
            {{"/api", {.body = twoAreas}}, {"/api area", {.body = readFile(ownFixture("town.json"))}}});
        const QStringList ask{u"import"_s, u"--osm"_s, u"paris\"];out;"_s, u"--server"_s,
                              server.url("/api").toString()};
        VERIFY_CONTAINS(command(scratch.library(), ask).err,
                        u"2  Paris: town, and 4 km around · 25,000 people · 33.6°N 95.5°W");
        VERIFY_CONTAINS(command(scratch.library(), ask + QStringList{u"--pick=1"_s}).out,
                        u"Imported 4 restaurants");
        const QList<QByteArray> requests = server.requests();
        QCOMPARE(requests.size(), 2);
        QVERIFY(requests[0].contains("User-Agent: Entree/") && requests[0].contains("\"paris\\\"];out;\""));
        QVERIFY(requests[1].contains("(area:3600007444);out center;"));
    }

    void eachOfOverpassesFailuresIsNamedAndStoresNothing()
    {
        const QByteArray partial =
            R"({"remark": "runtime error: Query timed out", )" + readFile(ownFixture("town.json")).mid(1);
        for (const auto& [reply, message] : std::vector<std::pair<Server::Reply, QString>>{
                 {{.status = 406}, u"(406)"_s},
                 {{.status = 429}, u"Try again in 3"_s},
                 {{.status = 504}, u"overloaded"_s},
                 {{.body = partial}, u"did not finish"_s},
                 {{.body = "<html>"}, u"not Overpass's"_s},
                 {{.body = "{", .promised = 100}, u"download failed"_s},
                 {{.body = R"({"elements": []})"}, u"no named restaurants"_s}}) {
            const Scratch scratch;
            Server server({{"/api", {.body = twoAreas}}, {"/api area", reply}});
            const QStringList ask{u"import"_s, u"--osm=Paris"_s, u"--pick=1"_s, u"--server"_s,
                                  server.url("/api").toString()};
            VERIFY_CONTAINS(command(scratch.library(), ask).err, message);
            QCOMPARE(server.requests().size(), 2);
            QCOMPARE(command(scratch.library(), ask).status, 1);
            QCOMPARE(server.requests().size(), reply.status == 429 ? 2 : 3);
            QCOMPARE(scratch.rows("SELECT count(*) FROM city"), QStringList{u"1"_s});
        }
    }
};

QTEST_GUILESS_MAIN(OwnCityTest)
#include "own_city_test.moc"
