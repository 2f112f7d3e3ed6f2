#include "engine/catalog/name_index.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

Places found(const QString& text, std::optional<CityIndex> city = std::nullopt)
{
    Places places;
    for (const NameIndex::Match& match : NameIndex(villageGuide().catalog()).search(text, city)) {
        places.push_back(match.restaurant);
    }
    return places;
}

RestaurantIndex resolved(const QString& text, CityIndex city = village)
{
    const Catalog& catalog = villageGuide().catalog();
    return resolveRestaurant(catalog, NameIndex(catalog), text, city);
}

} // namespace

class NameIndexTest : public QObject {
    Q_OBJECT

private slots:

    void forgivesHowPeopleType()
    {
        for (const QString& typed : u"kois|KOI’S|pond koi|kois pnod|ois p"_s.split(u'|')) {
            QCOMPARE(found(typed), Places{koisPond});
        }
        QCOMPARE(found(u"mystery cafe"_s), Places{mysteryCafe});
        QCOMPARE(found(u"bier and"_s), Places{bierUndBrot});
    }

    void theStartOfANameComesFirst()
    {
        QCOMPARE(found(u"t"_s).front(), thaiTop);
        QCOMPARE(found(u"sushi"_s), (Places{twinA, twinB, sushiFarAway}));
        QCOMPARE(found(u"sushi"_s, village), (Places{twinA, twinB}));
    }

    void nothingMatchesNothing()
    {
        QVERIFY(found(u" '' "_s).empty());
        QVERIFY(found(u"zzzzzz"_s).empty());
        QVERIFY(found(QString(100'000, u'k')).empty());
    }

    void anIdOrAClearNameResolves()
    {
        QCOMPARE(resolved(u"los-angeles/0"_s), waveOnThePier);
        QCOMPARE(resolved(u"wave"_s), waveOnThePier);
        QCOMPARE(resolved(u"green fork"_s), greenFork);
        QCOMPARE(resolved(u"green fork"_s, 1), sushiFarAway + 1);
    }

    void anUnclearNameIsNeverGuessed()
    {
        VERIFY_FAILS(resolved(u"sushi twin"_s), u"Sushi Twin A (chicago/2), Sushi Twin B (chicago/3)");
        VERIFY_FAILS(resolved(u"chicago/99"_s), u"no restaurant “chicago/99”");
    }
};

QTEST_GUILESS_MAIN(NameIndexTest)
#include "name_index_test.moc"
