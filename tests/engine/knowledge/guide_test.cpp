#include "engine/formats/bundled.h"
#include "engine/knowledge/menus.h"
#include "engine/knowledge/request.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void theNetworkIsLargeAndInOnePiece()
    {
        const CuisineNetwork& network = bundled::knowledge()->network;
        QVERIFY(network.size() >= 150);
        QCOMPARE(std::ranges::count(network.distancesFrom(0), CuisineNetwork::unconnected), 0);
    }

    void pathsAreShortest()
    {
        const CuisineNetwork& network = villageGuide().network();
        const auto named = [&](const QString& name) { return cuisineNamed(villageGuide(), name); };
        QCOMPARE(network.path(named(u"Japanese"_s), named(u"thai"_s)),
                 (std::vector{named(u"Japanese"_s), named(u"Asian"_s), named(u"Thai"_s)}));
        QVERIFY(holds([&] {
            const CuisineIndex a = below(network.size());
            const CuisineIndex b = below(network.size());
            RC_ASSERT(villageGuide().distance(a, b) == villageGuide().distance(b, a));
            RC_ASSERT(std::ssize(network.path(a, b)) == villageGuide().distance(a, b) + 1);
        }));
    }

    void synonymsNameOneCuisine()
    {
        const CuisineNetwork& network = villageGuide().network();
        QCOMPARE(network.find(u"Ukranian"_s).value(), network.find(u"Ukrainian"_s).value());
        QCOMPARE(network.find(u"American (Contemporary)"_s).value(),
                 network.find(u"American (New)"_s).value());
        QCOMPARE(villageGuide().cuisineNames(tacoShed), QStringList{u"Tex-Mex"_s});
    }

    void scalesComeFromGradesAndFeatures()
    {
        const Description& koi = villageGuide().describe(koisPond);
        QCOMPARE(koi.value(Scale::Cheaper), -3);
        QCOMPARE(koi.value(Scale::Nicer), 4 + 3 + 3);
        QCOMPARE(koi.value(Scale::Quieter), 2);
        QCOMPARE(koi.value(Scale::Livelier), -1);
    }

    void aRepeatedFeatureCountsOnceAndAHiddenOneIsNotShown()
    {
        QCOMPARE(villageGuide().describe(noodleNook).value(Scale::Creative), 1);
        QCOMPARE(villageGuide().featureLabels(noodleNook), QStringList{u"Creative"_s});
    }

    void unratedIsUnknownExceptToTheOriginal()
    {
        const Description& mystery = villageGuide().describe(mysteryCafe);
        QVERIFY(!mystery.value(Scale::Cheaper) && !mystery.value(Scale::Nicer));
        QCOMPARE(mystery.value(Scale::Cheaper, Rules::Original), -2);
        QCOMPARE(mystery.value(Scale::Nicer, Rules::Original), 0);
    }

    void aScaleThatACityNeverMentionsIsUnknown()
    {
        QVERIFY(!villageGuide().describe(waveOnThePier).value(Scale::Creative));
        QCOMPARE(villageGuide().describe(twinA).value(Scale::Creative), 0);
    }

    void menusOfferOnlyWhatTheCityHas()
    {
        QCOMPARE(menuItems(villageGuide(), village, Wish::Price).join(u','), u"1,2,3"_s);
        QCOMPARE(menuItems(villageGuide(), village, Wish::Style).join(u','), u"Authentic,Creative"_s);
        QCOMPARE(menuItems(villageGuide(), 1, Wish::Cuisine).join(u','),
                 u"Japanese,Pacific New Wave,Vegetarian"_s);
        QCOMPARE(
            countMatching(villageGuide(), village, {{Wish::Cuisine, u"Japanese"_s}, {Wish::Price, u"2"_s}}),
            2U);
        QCOMPARE(countMatching(villageGuide(), village, {{Wish::Cuisine, u"Thai"_s}, {Wish::Price, u"1"_s}}),
                 0U);
    }
};

QTEST_GUILESS_MAIN(GuideTest)
#include "guide_test.moc"
