#include "engine/base/files.h"
#include "engine/formats/bundled.h"
#include "engine/formats/csv.h"
#include "tests/support/checks.h"
#include "tests/support/own.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace entree;
using namespace entree::test;

namespace {

QString joined(const cells::Column<int>& column)
{
    QStringList values;
    for (const std::optional<int> value : column.values) {
        values << (value ? QString::number(*value) : u"?"_s);
    }
    return values.join(u' ');
}

QString levelsOf(const char* cells)
{
    const QStringList column = QString::fromUtf8(cells).split(u'|');
    return joined(cells::prices(column, QStringList(column.size())));
}

QString gradesOf(const char* cells)
{
    return joined(cells::qualities(QString::fromUtf8(cells).split(u'|')));
}

QList<QStringList> townRows()
{
    QList<QStringList> rows;
    splitRows(readFile(ownFixture("town.csv")), ',', [&](int, const QStringList& cells) { rows << cells; });
    return rows;
}

} // namespace

class OwnFileTest : public QObject {
    Q_OBJECT

private slots:
    void aTableIsReadByItsHeadings()
    {
        const OwnData data = readOwn(readFile(ownFixture("town.csv")));
        QCOMPARE(data.catalog.cities().at(0).name, u"Town"_s);
        QCOMPARE(
            linesOf(data).at(1),
            u"2|Thai Corner|Thai+Vietnamese|2|860|Dining Outdoors|55.67000, 12.56000|Gade 2|Mo-Su 11:00-22:00|"_s);
        QCOMPARE(linesOf(data).at(5), u"6|Gagh Hut|Klingon|0|0|||||"_s);
        QVERIFY(data.skipped.empty() && data.notes.empty());
    }

    void everyWayOfSavingItGivesTheSame()
    {
        const QStringList clean = linesOf(readOwn(readFile(ownFixture("town.csv"))));
        const QList<QStringList> rows = townRows();
        QJsonArray objects;
        QByteArray jsonLines;
        QString european = u"sep=;\r\nOur restaurants;;\r\n\r\n"_s;
        for (const QStringList& row : rows) {
            QJsonObject object;
            QStringList cells;
            for (qsizetype at = 0; at < row.size(); ++at) {
                object[rows[0][at]] = row[at].isEmpty() ? QJsonValue() : row[at];
                cells << u' ' +
                             (&row == &rows[0]          ? row[at].toUpper()
                              : cells::decimal(row[at]) ? QString(row[at]).replace(u'.', u',')
                                                        : row[at]) +
                             u' ';
            }
            european += cells.join(u';') + u"\r\n;;\r\n"_s;
            if (&row != &rows[0]) {
                objects << object;
                jsonLines += QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
            }
        }
        QCOMPARE(linesOf(readOwn(european.toUtf8())), clean);
        QCOMPARE(linesOf(readOwn(QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)(
                     QString(european).replace(u';', u'\t')))),
                 clean);
        QCOMPARE(linesOf(readOwn(european.toLatin1(), u"town.csv"_s, {.encoding = u"windows-1252"_s})),
                 clean);
        VERIFY_FAILS(
            readOwn(european.toLatin1()),
            u"town.csv:6: This is not UTF-8 text. Name its encoding in the preview, or with --encoding");
        QCOMPARE(linesOf(readOwn(QJsonDocument(QJsonObject{{u"data"_s, objects}}).toJson(), u"town.json"_s)),
                 clean);
        QCOMPARE(linesOf(readOwn(jsonLines, u"town.txt"_s)), clean);
        const QByteArray book = workbookOf(
            {{u"Cover"_s, {{u"Restaurant"_s}}}, {u"List"_s, QList<QStringList>{{u"A title"_s}} + rows}});
        QCOMPARE(linesOf(readOwn(book, u"town.xlsx"_s)), clean);
        VERIFY_FAILS(readOwn(book, u"town.xlsx"_s, {.sheet = u"Lost"_s}), u"Did you mean “List”");
    }

    void everyMapFormatGivesTheSame()
    {
        for (const char* name : {"town.osm", "town.json", "town.geojson"}) {
            const OwnData data = readOwn(readFile(ownFixture(name)), QString::fromLatin1(name));
            QCOMPARE(
                linesOf(data),
                (QStringList{
                    u"n1|Ældre Kro|Danish+Fine Dining|0|0|Upscale+Table Service+Reservations Advised|55.68000, 12.59000|Havnen 1|Tu-Sa 18:00-23:00|+45 1"_s,
                    u"n2|Bangkok Bil|Thai|0|0|Counter Service+Vegan Options|55.67000, 12.56000|||"_s,
                    u"w7|Lotus Room|Thai|0|0|Table Service|55.61000, 12.51000|||"_s,
                    u"w8|Nowhere||0|0|Café Feel||||"_s}));
            QCOMPARE(data.skipped.size(), 1U);
            VERIFY_CONTAINS(data.catalog.cities().at(0).credit, u"© OpenStreetMap contributors");
        }
    }

    void halfAPositionIsNoneAndANameHasNoControlSigns()
    {
        const QByteArray map = QByteArray("{'elements': [{'type': 'Node', 'id': 1, 'lat': null, 'lon': 12.5, "
                                          "'tags': {'amenity': 'restaurant', 'name': 'Kro\\u0000'}}]}")
                                   .replace('\'', '"');
        QCOMPARE(linesOf(readOwn(map, u"town.json"_s)), QStringList{u"n1|Kro||0|0|Table Service||||"_s});
        VERIFY_FAILS(readOwn("# mine\n" + map, u"town.json"_s), u"The JSON is");
    }

    void pricesComeInManyForms()
    {
        QCOMPARE(levelsOf("$|€€|£ £ £|¥¥¥¥¥|$$ - $$$|฿-฿฿฿|N/A|"), u"1 2 3 4 2 2 ? ?"_s);
        QCOMPARE(levelsOf("4|2|2.0|1|0|-1|Moderate"), u"4 2 2 1 ? ? 2"_s);
        QCOMPARE(levelsOf("€4|12,50|10-20|1.200,00 €|0"), u"1 2 3 4 ?"_s);
        QCOMPARE(levelsOf("$1,200|$15–$30|under $15|$99.50"), u"4 2 1 3"_s);
        QCOMPARE(levelsOf("$10|$90|¥900|¥9000"), u"2 4 2 4"_s);
        QCOMPARE(levelsOf("¥1,000|¥12,000|¥800|¥5,000"), u"2 4 1 3"_s);
        QCOMPARE(levelsOf("$$ (10-20)|$"), u"2 1"_s);
        QCOMPARE(levelsOf("1|1|1|2|1|15"), u"1 1 1 2 1 ?"_s);
        VERIFY_FAILS(readOwn("name,price\nA,950\nB,1.200"), u":3: “1.200” could have decimals or thousands");
        VERIFY_CONTAINS(readOwn("name,price\nA,ask\nB,$").notes.at(0).text(),
                        u":2: The price “ask” cannot be read");
    }

    void qualityComesOnAnyScaleOrAsAwards()
    {
        QCOMPARE(gradesOf("4,5|3|0|-1||n/a|unrated"), u"900 600 ? ? ? ? ?"_s);
        QCOMPARE(gradesOf("3 Stars|1 Star|Selected Restaurants"), u"1000 600 200"_s);
        QCOMPARE(gradesOf("1|Bib Gourmand|*closed mondays|dirty plates"), u"600 400 ? ?"_s);
        QVERIFY(
            gradesOf(QByteArray("45" + QByteArray("|4.5").repeated(30)).constData()).startsWith(u"? 900"));
        QCOMPARE(gradesOf("87|40|9/10|50%"), u"870 400 900 500"_s);
        QCOMPARE(gradesOf("★★★★☆|2 stars|Excellent"), u"800 400 1000"_s);
        QCOMPARE(gradesOf("3 Stars|Two MICHELIN Stars|1 Star|Bib Gourmand|Selected Restaurants"),
                 u"1000 800 600 400 200"_s);
    }

    void cuisinesComeApartHoweverTheyAreJoined()
    {
        const auto split = [](const char* cell) {
            return cells::cuisines(QString::fromUtf8(cell), bundled::knowledge()->network).join(u'+');
        };
        for (const char* cell :
             {"thai;SUSHI", "Thai, Sushi", "Thai / Sushi", "Thai|Sushi", "Thai & Sushi", "Thai and Sushi",
              "Thai + Sushi", "['Thai', 'Sushi']", "Thai\nSushi", "Thai Sushi"}) {
            QVERIFY2(split(cell) == u"Thai+Sushi", cell);
        }
        QCOMPARE(split("fish_and_chips; Surf and Turf, Cafe/Espresso Bars"),
                 u"Fish and Chips+Surf and Turf+Cafe/Espresso Bars"_s);
    }

    void townsBecomeCitiesOrOneCollection()
    {
        const auto citiesOf = [](int large, int small, const ImportChoices& choices = {}) {
            QByteArray text = "name,city\n";
            for (int at = 0; at < 10 * large + small; ++at) {
                text += "Place " + QByteArray::number(at) + (at % 2 == 0 ? ",Town " : ", TOWN ") +
                        QByteArray::number(at < 10 * large ? at / 10 : at) + '\n';
            }
            const OwnData data = readOwn(text, u"guide-2026.csv"_s, choices);
            return u"%1 %2 %3"_s.arg(data.catalog.cities().size())
                .arg(data.catalog.cities()[0].name, data.catalog.restaurants()[0].details.town);
        };
        QCOMPARE(citiesOf(2, 1), u"3 Town 0 Town 0"_s);
        QCOMPARE(citiesOf(1, 2), u"1 Guide Town 0"_s);
        QCOMPARE(citiesOf(1, 2, {.knownCities = {u"town-0"_s}}), u"3 Town 0 Town 0"_s);
        QCOMPARE(citiesOf(2, 1, {.knownCities = {u"guide"_s}}), u"1 Guide Town 0"_s);
        QCOMPARE(citiesOf(2, 1, {.city = u"Mine"_s}), u"1 Mine Town 0"_s);
    }

    void whatIsLeftOutOrUnclearIsNamed()
    {
        const OwnData data =
            readOwn("name,cuisine,price\nA,Thai,$\n,Thai,$\nA,Thai,$\nB,Thai,Lao,$\nC,Thai\nSource: us\n");
        QStringList lines;
        std::ranges::transform(data.skipped, std::back_inserter(lines),
                               [](const Error& error) { return QString::number(error.line()); });
        QCOMPARE(lines.join(u' '), u"3 4 5 7"_s);
        QCOMPARE(data.catalog.restaurants().size(), 2U);
        VERIFY_FAILS(readOwn("who,what\nA,Thai"), u"--map name=COLUMN. Its columns are: who, what");
        QCOMPARE(linesOf(readOwn("who,what\nA,Thai", {},
                                 {.columns = {{u"name"_s, u"WHO"_s}, {u"cuisine"_s, u"2"_s}}})),
                 QStringList{u"|A|Thai|0|0|||||"_s});
        VERIFY_FAILS(readOwn("name,price,Price\nA,1,2"), u"Several columns are headed");
        VERIFY_FAILS(readOwn("name,cuisine\nA,Thai\n\"B,Thai\nC,Thai"), u":3: A quote that opens here");
        VERIFY_FAILS(readOwn("name,cuisine\n\"Joe,Thai\nB,Thai\n\"D\",Thai"), u":2: A quote that opens here");
        QCOMPARE(readOwn("name,remark\nA,\"a 5\"\" pie,\nhot\"").catalog.restaurants().size(), 1U);
        QCOMPARE(
            readOwn("Title:,My places,Date:,2024\nName,Kind,Remarks,\nA,b,c,").catalog.restaurants().size(),
            1U);
        QVERIFY(readOwn(R"([{"name": "A", "coordinates": [12.5, 55.5]}])", u"a.json"_s)
                    .catalog.restaurants()
                    .at(0)
                    .details.position == Position(55.5, 12.5));
        VERIFY_FAILS(readOwn("user,item,rating,date\na,b,1,01/02/2024"),
                     u":2: “01/02/2024” could have the day or the month first");
        VERIFY_FAILS(readOwn(R"({"remark": "runtime error: Query timed out", "elements": []})"),
                     u"did not finish");
        VERIFY_FAILS(readOwn(readFile(ownFixture("town.osm")).left(700)), u"cut short");
        VERIFY_FAILS(readOwn(readFile(ownFixture("town.json")).left(300)), u"cut short");
        VERIFY_FAILS(readOwn(""), u"holds no table");
    }

    void whatIsPastALimitIsRefused()
    {
        VERIFY_FAILS(readOwn(QByteArray(5000, '['), u"deep.json"_s), u"nested");
        VERIFY_FAILS(readOwn("<osm>" + QByteArray("<a>").repeated(100)), u"nested deeper");
        VERIFY_FAILS(readOwn(R"(<!DOCTYPE osm [<!ENTITY a "aaaa">]><osm>&a;</osm>)"), u"entities");
        VERIFY_FAILS(readOwn("name" + QByteArray(",x").repeated(1001)), u"1,000 columns");
    }

    void ratingsKeepTheirDislikesAndTimes()
    {
        const OwnData data =
            readOwn("User ID;Restaurant;Rating;Date\na;1;5;31/01/2024\na;2;0;1706745600\nb;1;-1;2024-02-01 "
                    "01:00:00+01:00\nb;2;;\nc;2;4,5;45323");
        QStringList read;
        for (const OwnData::RatingRow& row : data.ratings) {
            read << u"%1@%2"_s.arg(row.rating.normalised().value)
                        .arg(row.rating.time->time_since_epoch().count() / 1000);
        }
        QCOMPARE(read.join(u' '), u"1@1706659200 -1@1706745600 -1@1706745600 0.8@1706745600"_s);
        QCOMPARE(data.skipped.at(0).line(), 5);
        QCOMPARE(readOwn("user,item,rating\na,1,4/10\na,2,2/10").ratings.at(0).rating.highest, 10.0);
        QCOMPARE(readOwn("person,Name,E-mail,Age,Budget\na,Ann,a@b.example,34,Very low").people.at(0).traits,
                 (Traits{{u"age"_s, u"30s"_s}, {u"budget"_s, u"very_low"_s}}));
    }
};

QTEST_GUILESS_MAIN(OwnFileTest)
#include "own_file_test.moc"
