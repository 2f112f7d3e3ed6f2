#include "engine/knowledge/metrics.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

Places critiqued(RestaurantIndex source, Scale scale, Rules rules, Reach reach = Reach::SameCuisine)
{
    return candidatesFor(villageGuide(),
                         requestCritique(villageGuide(), village, source, scale, rules, reach));
}

std::vector<int> measured(Metric metric, RestaurantIndex source, const Places& candidates)
{
    const Guide& guide = villageGuide();
    return measure(metric, guide.knowledge().retrieval, guide,
                   requestSimilar(guide, village, source, Rules::Modern), candidates)
        .values;
}

} // namespace

class RequestTest : public QObject {
    Q_OBJECT

private slots:

    void aCritiqueKeepsOnlyWhatIsStrictlyHigherAndKnown()
    {
        QCOMPARE(critiqued(twinA, Scale::Cheaper, Rules::Modern),
                 (Places{noodleNook, bierUndBrot, tacoShed}));
        QCOMPARE(critiqued(twinA, Scale::Nicer, Rules::Modern), (Places{koisPond, thaiTop}));
        QVERIFY(critiqued(noodleNook, Scale::Cheaper, Rules::Modern).empty());
    }

    void anUnratedPlaceIsMeasuredFromTheMedian()
    {
        QCOMPARE(villageGuide().median(village, Scale::Nicer), 9);
        QCOMPARE(critiqued(mysteryCafe, Scale::Nicer, Rules::Modern), (Places{koisPond, thaiTop}));
    }

    void theOriginalStaysInTheCuisineAndGivesUnratedPlacesValues()
    {
        QCOMPARE(critiqued(koisPond, Scale::Cheaper, Rules::Original),
                 (Places{noodleNook, twinA, twinB, mysteryCafe}));
        QCOMPARE(critiqued(mysteryCafe, Scale::Nicer, Rules::Original),
                 (Places{koisPond, noodleNook, twinA, twinB}));
        QVERIFY(critiqued(thaiTop, Scale::Cheaper, Rules::Original).empty());
        QCOMPARE(critiqued(thaiTop, Scale::Cheaper, Rules::Original, Reach::RelatedCuisines),
                 Places{noodleNook});
    }

    void theOriginalsEntryFallsBackToTheWholeCity()
    {
        const Guide& guide = villageGuide();
        QCOMPARE(candidatesFor(guide, requestSimilar(guide, village, sushiFarAway, Rules::Original)).size(),
                 5U);
        QCOMPARE(candidatesFor(guide, requestSimilar(guide, village, waveOnThePier, Rules::Original)).size(),
                 10U);
    }

    void theLeastImportantWishIsGivenUp()
    {
        const Request request = requestCriteria(
            villageGuide(), village,
            {{Wish::Cuisine, u"japanese"_s}, {Wish::Price, u"1"_s}, {Wish::Atmosphere, u"romantic"_s}});
        QCOMPARE(candidatesFor(villageGuide(), request), Places{noodleNook});
        QCOMPARE(request.givenUp, (Criteria{{Wish::Atmosphere, u"romantic"_s}}));
    }

    void aWrongWishIsNamed()
    {
        VERIFY_FAILS(requestCriteria(villageGuide(), village, {{Wish::Cuisine, u"Tai"_s}}),
                     u"Did you mean “Thai”?");
        VERIFY_FAILS(requestCriteria(villageGuide(), village, {{Wish::Price, u"2.5"_s}}), u"from 1 to 4");
        VERIFY_FAILS(requestCriteria(villageGuide(), village, {{Wish::Style, u"Loud"_s}}),
                     u"Authentic, Buffet");
    }

    void cuisineSumsClosenessOverPairs()
    {
        // From Japanese and Asian: both again; Japanese alone; Thai, two links and one; no cuisine.
        QCOMPARE(measured(Metric::Cuisine, koisPond, {noodleNook, twinA, thaiTop, namelessGrub}),
                 (std::vector{18 + 18, 18 + 4, 2 + 4, 0}));
        // Related cuisines add up, but never beat the very one.
        QCOMPARE(measured(Metric::Cuisine, waveOnThePier, {koisPond, twinA}), (std::vector{4 + 2, 2}));
        QCOMPARE(measured(Metric::Cuisine, twinA, {koisPond, twinB}), (std::vector{18, 18}));
    }

    void pricePrefersTheSameThenTheCheaper()
    {
        QCOMPARE(measured(Metric::Price, twinA, {twinB, noodleNook, koisPond, mysteryCafe}),
                 (std::vector{7, 6, 5, 0}));
    }

    void qualityTiesAllThatAreNiceEnough()
    {
        QCOMPARE(measured(Metric::Quality, twinA, {koisPond, twinB, noodleNook, mysteryCafe}),
                 (std::vector{10, 10, 8, 0}));
    }

    void atmosphereCountsNeitherCuisinesNorGrades()
    {
        QCOMPARE(measured(Metric::Atmosphere, koisPond, {greenFork, twinA}), (std::vector{1, 0}));
    }
};

QTEST_GUILESS_MAIN(RequestTest)
#include "request_test.moc"
