#include "engine/formats/consumers.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

SourceFiles town()
{
    return {openSource(townFolder(), {}).contents, {}};
}

QString summaryOf(const SourceFiles& files)
{
    const Dataset data = readConsumers(files);
    const Snapshot snapshot = snapshotOf(data.catalog);
    QStringList parts;
    for (const RestaurantIndex place : data.catalog.restaurantsIn(0)) {
        parts << u"%1 %2 %3"_s.arg(data.catalog.nameOf(place),
                                   QString::number(data.catalog.restaurants()[place].price.value_or(0)),
                                   snapshot.guide->cuisineNames(place).join(u'+'));
    }
    for (const Person& person : data.people) {
        parts << QMap(person.traits).values().join(u' ') + u' ' +
                     QString::number(person.ratings.at(1).normalised().value);
    }
    for (const Error& line : data.skipped) {
        parts << line.text();
    }
    return parts.join(u'|');
}

} // namespace

class ConsumersTest : public QObject {
    Q_OBJECT

private slots:

    void restaurantsPeopleAndRatingsAreRead()
    {
        QCOMPARE(summaryOf(town()), u"Tacos del Sol 1 Mexican+Fast Food|Casa Alta, Terraza 3 |El Rincón "
                                    u"Verde 2 Mexican|Pizza 5\" Lola 0 Pizza|"
                                    "1980s low false -1|1990s low false 0|1950s high true 1|1950s high -1"_s);
    }

    void privateDetailsNeverReachTheLibrary()
    {
        const Scratch scratch;
        scratch.libraryWith(townFolder());
        QCOMPARE(scratch.rows("SELECT DISTINCT name FROM trait ORDER BY name").join(u' '),
                 u"born budget smoker"_s);
        QVERIFY(!scratch.storedBytes().toLower().contains("zoroastrian") &&
                !scratch.storedBytes().contains("987654"));
    }

    void filesAsPeopleSaveThemReadTheSame()
    {
        const std::vector<std::function<QByteArray(QByteArray)>> ways{
            [](QByteArray text) { return text.replace("\n", ",,\r\n\r\n"); },
            [](QByteArray text) { return text.replace(",", " ; ").replace("a ;  T", "a, T"); },
            [](QByteArray text) { return text.replace(",", "\t").replace("a\t T", "a, T").chopped(1); },
            [](QByteArray text) { return text.replace("ID", "id").prepend("\xEF\xBB\xBFMy export\n\n"); },
            [](QByteArray text) { return text.replace("1989", "1989.0").replace("U1,1,", "U1,1.0,"); },
            [](QByteArray text) { return text.replace("ó", "\xF3"); }};
        for (const auto& saved : ways) {
            SourceFiles files = town();
            for (auto& [path, content] : files.contents) {
                content = saved(content);
            }
            QCOMPARE(summaryOf(files), summaryOf(town()));
        }
    }

    void aBadRowIsLeftOutWithItsLine()
    {
        for (const auto& [row, complaint] :
             std::vector<std::pair<QByteArray, QString>>{{"U1,3,5,0", u"The rating “5” is not"_s},
                                                         {"U9,3,1,0", u"There is no person “U9”"_s},
                                                         {"U1,77,1,0", u"There is no restaurant “77”"_s},
                                                         {"U1,1,0,0", u"This person has already rated"_s},
                                                         {"U1,3", u"This row has 2 cells"_s}}) {
            SourceFiles files = town();
            files.contents[u"rating_final.csv"_s] += "\n" + row;
            VERIFY_CONTAINS(summaryOf(files), u"rating_final.csv:11: "_s + complaint);
        }
    }

    void aFileThatCannotBeTrustedStopsTheImport()
    {
        SourceFiles files = town();
        files.contents[u"rating_final.csv"_s].replace("U3,1", "\"U3,1");
        VERIFY_FAILS(readConsumers(files), u"rating_final.csv:6: A quote that opens here is never closed");
        files.contents[u"rating_final.csv"_s] = "user,place\n";
        VERIFY_FAILS(readConsumers(files), u"names the columns userID, placeID, rating");
        files.contents.erase(u"userprofile.csv"_s);
        VERIFY_FAILS(readConsumers(files),
                     u"userprofile.csv: This file of the Restaurant & consumer data is missing");
    }
};

QTEST_GUILESS_MAIN(ConsumersTest)
#include "consumers_test.moc"
