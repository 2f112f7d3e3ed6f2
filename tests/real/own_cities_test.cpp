#include "engine/base/files.h"
#include "engine/formats/bundled.h"
#include "engine/knowledge/guide.h"
#include "tests/support/checks.h"
#include "tests/support/own.h"

using namespace entree;
using namespace entree::test;

class OwnCitiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_REAL_DATA(); }

    void eachFileImportsUnaidedAndItsCuisinesAreKnown_data()
    {
        QTest::addColumn<int>("places");
        QTest::addColumn<int>("located");
        QTest::addColumn<int>("priced");
        QTest::newRow("osm/berlin-vegan.json") << 1064 << 1064 << 0;
        QTest::newRow("osm/copenhagen.geojson") << 777 << 777 << 0;
        QTest::newRow("osm/helsinki.osm.pbf") << 429 << 429 << 0;
        QTest::newRow("osm/skopje.osm") << 256 << 184 << 0;
        QTest::newRow("osm/tamil-nadu.geojson") << 1978 << 1978 << 0;
        QTest::newRow("tables/basel.xlsx") << 31 << 0 << 31;
        QTest::newRow("tables/linz.csv") << 282 << 0 << 0;
        QTest::newRow("tables/michelin.csv") << 6847 << 6847 << 6800;
    }

    void eachFileImportsUnaidedAndItsCuisinesAreKnown()
    {
        const QString path =
            QFileInfo(realArchive()).dir().filePath(u"../"_s + QString::fromLatin1(QTest::currentDataTag()));
        const Guide guide(readOwn(readFile(path), path).catalog, bundled::knowledge());
        const std::vector<Restaurant>& all = guide.catalog().restaurants();
        const auto count = [&](const auto& has) { return static_cast<int>(std::ranges::count_if(all, has)); };
        QCOMPARE(guide.catalog().cities().size(), 1U);
        QTEST(static_cast<int>(all.size()), "places");
        QTEST(count([](const Restaurant& place) { return place.details.position.has_value(); }), "located");
        QTEST(count([](const Restaurant& place) { return place.price.has_value(); }), "priced");
        double uses = 0;
        double known = 0;
        int read = 0;
        for (RestaurantIndex place = 0; place < all.size(); ++place) {
            read += guide.describe(place).hours ? 1 : 0;
            for (const CuisineIndex cuisine : guide.describe(place).cuisines) {
                ++uses;
                known += cuisine < guide.knowledge().network.size() ? 1 : 0;
            }
        }
        const int stated = count([](const Restaurant& place) { return !place.details.hours.isEmpty(); });
        qInfo("%.1f%% of cuisines are known, and %d of %d hours are read", 100 * known / uses, read, stated);
        QVERIFY(known / uses >= 0.95);
        QVERIFY(read >= 0.85 * stated);
    }
};

QTEST_GUILESS_MAIN(OwnCitiesTest)
#include "own_cities_test.moc"
