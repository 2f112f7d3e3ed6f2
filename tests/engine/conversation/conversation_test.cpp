#include "engine/conversation/offers.h"
#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

Conversation at(RestaurantIndex place, const QString& expression = u"kb"_s)
{
    return {villageAdvisor(expression), village, {Verb::Show, place}};
}

Conversation inSampleCity()
{
    static const auto advisor =
        std::make_shared<Advisor>(snapshotOf(bundled::sampleCity().catalog), u"entreec"_s);
    return {advisor, 0, {Verb::Query}};
}

} // namespace

class ConversationTest : public QObject {
    Q_OBJECT

private slots:

    void aWalkIsLoggedWithItsScreens()
    {
        Conversation walk(villageAdvisor(u"kb"_s), village, {Verb::Entry, waveOnThePier});
        QCOMPARE(walk.page().main(), koisPond);
        walk.apply({Verb::Cheaper});
        QCOMPARE(walk.page().main(), noodleNook);
        QCOMPARE(walk.events().back(), (Event{.verb = Verb::Cheaper,
                                              .restaurant = koisPond,
                                              .recommender = u"kb"_s,
                                              .screen = walk.page().screen()}));
        QCOMPARE(phrases::asked(walk.guide(), walk.page()).text(),
                 u"For a cheaper restaurant than Koi's Pond (Japanese, Asian · $30–$50), we recommend"_s);
    }

    void aDeadEndKeepsTheScreen()
    {
        Conversation walk = at(noodleNook);
        const Places before = walk.page().screen();
        walk.apply({Verb::Cheaper});
        QVERIFY(walk.events().back().deadEnd);
        QCOMPARE(walk.page().screen(), before);
        QCOMPARE(walk.position(), 0U);
    }

    void browsingTradesTwoPlacesInTheList()
    {
        Conversation walk = at(koisPond);
        Places expected = walk.page().screen();
        std::swap(expected[0], expected[3]);
        walk.apply({Verb::Browse, expected[0]});
        QCOMPARE(walk.page().screen(), expected);
        QCOMPARE(walk.events().back().restaurant, koisPond);
    }

    void morePagesThroughEveryPlaceOnce()
    {
        Conversation walk = inSampleCity();
        std::set<RestaurantIndex> seen{walk.page().main()};
        for (; !walk.events().back().deadEnd; walk.apply({Verb::More})) {
            for (const Suggestion& neighbour : walk.page().neighbours()) {
                QVERIFY(seen.insert(neighbour.restaurant).second);
            }
        }
        QCOMPARE(seen.size(), walk.guide().catalog().restaurants().size());
    }

    void changingCuisineKeepsTheRestOfTheWish()
    {
        Conversation walk = at(thaiTop);
        walk.apply({.verb = Verb::Cuisine, .criteria = {{Wish::Cuisine, u"Vegetarian"_s}}});
        QCOMPARE(walk.page().screen(), Places{greenFork});
        QCOMPARE(walk.events().back().criteria.at(Wish::Cuisine), u"Vegetarian"_s);
    }

    void aSenselessMoveChangesNothing()
    {
        Conversation walk = at(koisPond);
        VERIFY_FAILS(walk.apply({Verb::Back}), u"first screen");
        VERIFY_FAILS(walk.apply({Verb::Forward}), u"latest screen");
        VERIFY_FAILS(walk.apply({Verb::Browse, waveOnThePier}), u"not one of the neighbours");
        VERIFY_FAILS(walk.apply({Verb::Cuisine}), u"which cuisine");
        VERIFY_FAILS(walk.apply({Verb::Closer}), u"positions");
        VERIFY_FAILS(walk.apply({Verb::Exit}), u"not a critique");
        QCOMPARE(walk.events().size(), 1U);
    }

    void anotherRecommenderAnswersTheSameRequest()
    {
        Conversation walk = at(koisPond);
        walk.apply({Verb::Cheaper});
        walk.switchTo(villageAdvisor(u"entree"_s));
        QCOMPARE(walk.page().screen(), (Places{noodleNook, twinA, twinB, mysteryCafe}));
        QCOMPARE(walk.position(), 1U);
        QCOMPARE(walk.events().back().recommender, u"entree"_s);
    }

    void aPickedPlaceOutlastsAChangeOfRecommender()
    {
        Conversation walk = at(koisPond);
        walk.apply({Verb::Cheaper});
        walk.apply({Verb::Browse, twinB});
        walk.switchTo(villageAdvisor(u"entree"_s));
        QCOMPARE(walk.page().screen(), (Places{twinB, noodleNook, twinA, mysteryCafe}));
    }

    void theOriginalOffersRelatedCuisinesAtADeadEnd()
    {
        Conversation walk = at(thaiTop, u"entree"_s);
        const Offer offer = offerFor(walk, Scale::Cheaper);
        QCOMPARE(offer.reach, Reach::RelatedCuisines);
        QVERIFY(offer.leavesCuisine);
        walk.apply(offer.move());
        QCOMPARE(walk.page().screen(), Places{noodleNook});
        QVERIFY(walk.events().back().widened);
    }

    void gainsAndLossesAreAgainstThePlaceBefore()
    {
        const Difference difference = differenceOf(villageGuide(), twinA, noodleNook);
        QCOMPARE(difference.lostCuisines, QStringList{u"Asian"_s});
        QCOMPARE(difference.lostFeatures, QStringList{u"Creative"_s});
        QCOMPARE(difference.priceChange, 1);
        QCOMPARE(differenceOf(villageGuide(), mysteryCafe, koisPond).priceChange, 0);
    }

    void buttonsLeadWhereTheySayAndTheRatingsFollowTheTrail()
    {
        QVERIFY(holds([] {
            Conversation walk = inSampleCity();
            for (unsigned moves = below(20); moves > 0; --moves) {
                const unsigned kind = below(6);
                const Offer offer = offerFor(walk, originalScales.at(below(originalScales.size())));
                if (kind < 2 && walk.position() > 0) {
                    walk.apply({Verb::Back});
                } else if (kind == 2 && walk.canGoForward()) {
                    walk.apply({Verb::Forward});
                } else if (kind == 3) {
                    walk.apply({Verb::More});
                } else if (offer.count > 0) {
                    walk.apply(offer.move());
                    RC_ASSERT(walk.page().main() == offer.leadsTo.value() &&
                              walk.page().list.size() == offer.count);
                }
            }
            std::vector<Step> alongTheTrail;
            for (std::size_t position = 1; position <= walk.position(); ++position) {
                if (const std::optional<Action> action = actionOf(walk.pageAt(position).verb)) {
                    alongTheTrail.push_back({walk.pageAt(position - 1).main(), *action});
                }
            }
            RC_ASSERT(standingSteps(walk.events()) == alongTheTrail);
        }));
    }
};

QTEST_GUILESS_MAIN(ConversationTest)
#include "conversation_test.moc"
