#include "engine/conversation/offers.h"
#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

#include <set>

using namespace entree;
using namespace entree::test;

namespace {

Conversation at(RestaurantIndex place)
{
    return {villageAdvisor(u"guided"_s), village, {Verb::Show, place}};
}

Conversation inSampleCity(RestaurantIndex place)
{
    static const auto advisor = std::make_shared<Advisor>(crowdedCity(), u"guided"_s);
    return {advisor, 0, {Verb::Show, place}};
}

QString chipsOf(const Conversation& walk)
{
    QStringList labels = phrases::musts(walk.guide().catalog(), walk.page());
    for (const Remark& remark : walk.page().remarks()) {
        labels << phrases::label(walk.guide().catalog(), walk.city(), remark);
    }
    return labels.join(u"; ");
}

bool heedsAll(const Conversation& walk, RestaurantIndex place)
{
    return std::ranges::all_of(walk.page().remarks(), [&](const Remark& remark) {
        return meets(walk.guide().describe(place), remark.constraint);
    });
}

Move anyCritique()
{
    return {verbOf(originalScales[below(originalScales.size())])};
}

} // namespace

class GuidedTest : public QObject {
    Q_OBJECT

private slots:

    void anEarlierCritiqueStillCounts()
    {
        Conversation walk = at(koisPond);
        walk.apply({Verb::Cheaper});
        QCOMPARE(walk.page().main(), noodleNook);
        walk.apply({Verb::Nicer});
        QCOMPARE(walk.page().main(), twinA);
        QCOMPARE(chipsOf(walk), u"Cheaper than Koi's Pond; Nicer than Noodle Nook"_s);
        walk.apply({Verb::Nicer});
        QCOMPARE(walk.page().screen(), (Places{thaiTop, koisPond}));
        QCOMPARE(chipsOf(walk), u"Cheaper than Koi's Pond; Nicer than Sushi Twin A"_s);
        VERIFY_CONTAINS(phrases::caveat(walk.guide(), walk.page()), u"Nothing new in Japanese fits");
    }

    void aLaterCritiqueOverridesItsOppositeAndWhatCannotBeHadWithIt()
    {
        Conversation walk = at(twinA);
        walk.apply({Verb::Livelier});
        walk.apply({Verb::Quieter});
        QCOMPARE(walk.page().remarks().size(), 1U);
        QCOMPARE(walk.page().remarks().front().name(), u"quieter"_s);

        walk = at(twinA);
        walk.apply({Verb::Nicer});
        QCOMPARE(walk.page().main(), koisPond);
        walk.apply({Verb::Creative});
        QCOMPARE(chipsOf(walk), u"More creative than Koi's Pond"_s);
    }

    void aSlipDoesNotLoseTheCuisine()
    {
        Conversation walk = at(koisPond);
        walk.apply({.verb = Verb::Cuisine, .criteria = {{Wish::Cuisine, u"thai"_s}}});
        walk.apply({Verb::Traditional});
        QCOMPARE(walk.page().main(), bierUndBrot);
        VERIFY_CONTAINS(phrases::caveat(walk.guide(), walk.page()), u"Not met: Thai");
    }

    void aChipIsRemovedAndBackRestoresIt()
    {
        Conversation walk = at(koisPond);
        walk.apply({Verb::Cheaper});
        walk.apply({Verb::Nicer});
        walk.apply({.verb = Verb::Drop, .subject = u"Cheaper"_s});
        QCOMPARE(chipsOf(walk), u"Nicer than Noodle Nook"_s);
        const RestaurantIndex main = walk.page().main();
        walk.apply({.verb = Verb::Drop, .subject = u"nicer"_s});
        QCOMPARE(chipsOf(walk), QString());
        QCOMPARE(walk.page().main(), main);
        QCOMPARE(walk.page().list.size(), 10U);
        VERIFY_FAILS(walk.apply({.verb = Verb::Drop, .subject = u"nicer"_s}), u"Nothing is remembered");
        walk.apply({Verb::Back});
        QCOMPARE(chipsOf(walk), u"Nicer than Noodle Nook"_s);
    }

    void theWishesOfAQueryAreRemembered()
    {
        Conversation walk(villageAdvisor(u"guided"_s), village,
                          {.criteria = {{Wish::Cuisine, u"japanese"_s}, {Wish::Price, u"2"_s}}});
        QCOMPARE(chipsOf(walk), u"Japanese; $15–$30"_s);
        walk.apply({Verb::Cheaper});
        QCOMPARE(chipsOf(walk), u"Japanese; Cheaper than Sushi Twin A"_s);
    }

    void aMustHaveOutlastsEveryStepAndAChangeOfRecommender()
    {
        Conversation walk = at(twinA);
        walk.apply({Verb::Cheaper});
        walk.apply({.verb = Verb::Pin, .subject = u"romantic"_s});
        QCOMPARE(walk.events().back().detail, u"Romantic"_s);
        QCOMPARE(walk.page().screen(), (Places{koisPond, greenFork}));
        walk.switchTo(villageAdvisor(u"kb"_s));
        walk.apply({Verb::Cheaper});
        QCOMPARE(walk.page().screen(), Places{greenFork});
        walk.apply({Verb::Cheaper});
        QVERIFY(walk.events().back().deadEnd);
        walk.apply({.verb = Verb::Pin, .subject = u"Dancing"_s});
        QVERIFY(walk.events().back().deadEnd);
        QCOMPARE(chipsOf(walk), u"Romantic"_s);
        walk.apply({.verb = Verb::Unpin, .subject = u"Romantic"_s});
        QCOMPARE(walk.page().list.size(), 8U);
        VERIFY_FAILS(walk.apply({.verb = Verb::Pin, .subject = u"Romantik"_s}), u"Did you mean “Romantic”?");
    }

    void aMustHaveKeepsAMainSuggestionThatHasItAndSaysWhenItLeavesTheCuisine()
    {
        QVERIFY(holds([] {
            Conversation walk = inSampleCity(below(305));
            walk.apply(anyCritique());
            const RestaurantIndex main = walk.page().main();
            const QStringList labels = walk.guide().featureLabels(main);
            walk.apply({.verb = Verb::Pin, .subject = labels[below(labels.size())]});
            RC_ASSERT(walk.page().main() == main);
        }));
        Conversation walk = at(twinA);
        walk.apply({.verb = Verb::Pin, .subject = u"danc"_s});
        VERIFY_CONTAINS(phrases::caveat(walk.guide(), walk.page()), u"Nothing new in Japanese fits");
        walk.apply({.verb = Verb::Pin, .subject = u"Romantic"_s});
        VERIFY_CONTAINS(phrases::deadEnd(walk.guide(), walk.page(), walk.events().back()),
                        u"No place has Romantic as well as Dancing");
    }

    void everyAnswerKeepsThePromises()
    {
        QVERIFY(holds([] {
            Conversation walk = inSampleCity(below(305));
            const Guide& guide = walk.guide();
            for (unsigned left = below(12); left > 0; --left) {
                const Move critique = anyCritique();
                const Recall before = walk.recall();
                const Places possible = candidatesFor(guide, walk.requestFor(critique));
                walk.apply(critique);
                RC_ASSERT(walk.events().back().deadEnd == possible.empty());
                const auto anyPossible = [&](const Places& seen, const auto& isGood) {
                    return std::ranges::any_of(possible, [&](auto place) {
                        return std::ranges::count(seen, place) == 0 && isGood(place);
                    });
                };
                const auto anything = [](RestaurantIndex) { return true; };
                const Page& page = walk.page();
                if (anyPossible(before.suggested, anything)) {
                    RC_ASSERT(std::ranges::count(before.suggested, page.main()) == 0);
                    RC_ASSERT(heedsAll(walk, page.main()) || !anyPossible(before.suggested, [&](auto place) {
                                  return heedsAll(walk, place);
                              }));
                    RC_ASSERT(!leavesCuisine(guide, page) || !anyPossible(before.suggested, [&](auto place) {
                        return heedsAll(walk, place) &&
                               shareCuisine(guide.describe(place), page.request().ideal);
                    }));
                    RC_ASSERT(std::ranges::is_partitioned(
                        std::span(page.list).subspan(1), [&](const Suggestion& other) {
                            return std::ranges::count(before.shown, other.restaurant) == 0;
                        }));
                }
            }
        }));
    }

    void compoundsDifferAndDoWhatTheySay()
    {
        std::size_t offered = 0;
        QVERIFY(holds([&] {
            Conversation walk = inSampleCity(below(305));
            walk.apply(anyCritique());
            const Description& main = walk.guide().describe(walk.page().main());
            std::set<RestaurantIndex> leads;
            std::set<std::vector<Scale>> kinds;
            for (const Compound& compound : compoundsFor(walk)) {
                Conversation next = walk;
                next.apply(critiqueOf(compound.scales));
                const Description& lead = walk.guide().describe(next.page().main());
                RC_ASSERT(next.page().main() == compound.leadsTo &&
                          next.page().list.size() == compound.count);
                RC_ASSERT(std::ranges::all_of(
                    compound.scales, [&](Scale scale) { return lead.value(scale) > main.value(scale); }));
                RC_ASSERT(
                    phrases::label(compound).endsWith(u"costs more") ==
                    (lead.value(Scale::Cheaper) && lead.value(Scale::Cheaper) < main.value(Scale::Cheaper)));
                RC_ASSERT(leads.insert(compound.leadsTo).second && kinds.insert(compound.scales).second);
            }
            RC_ASSERT(leads.size() <= 3U);
            offered += leads.size();
        }));
        QVERIFY(offered > 200);
    }

    void aCompoundCountsAsItsFirstCritique()
    {
        Conversation walk = at(noodleNook);
        walk.apply(critiqueOf(std::array{Scale::Nicer, Scale::Livelier}));
        QCOMPARE(walk.page().screen(), Places{thaiTop});
        QCOMPARE(standingSteps(walk.events()), (std::vector<Step>{{noodleNook, Action::Nicer}}));
        QCOMPARE(phrases::describe(walk.guide().catalog(), village, walk.events().back()),
                 u"Nicer and Livelier on Noodle Nook"_s);
    }

    void theLogAndTheMemoryBreakTiesAndNoMore()
    {
        const Move entry{Verb::Entry, sushiFarAway};
        const auto first = [&](const QString& expression, const Sessions& log, const Memory& memory) {
            return Conversation(villageAdvisor(expression, log), village, entry,
                                std::make_shared<Memory>(memory))
                .page()
                .main();
        };
        const Sessions forB{{{sushiFarAway, Action::Entry}, {twinB, Action::Exit}}};
        QCOMPARE(first(u"guided"_s, {}, {}), twinA);
        QCOMPARE(first(u"guided"_s, forB, {}), twinB);
        QCOMPARE(first(u"guided"_s, forB, {.saved = {twinA}}), twinA);
        for (const QString& expression : {u"guided"_s, u"kb"_s}) {
            using std::chrono::days;
            QCOMPARE(first(expression, {}, {.saved = {twinB}}), twinB);
            QCOMPARE(first(expression, {},
                           {.likes = std::vector<Memory::Like>(50, {tacoShed}), .saved = {tacoShed}}),
                     twinA);
            QCOMPARE(first(expression, {}, {.likes = {{twinB}}, .now = Time(days(170))}), twinB);
            QCOMPARE(first(expression, {}, {.likes = {{twinB}}, .now = Time(days(190))}), twinA);
            QCOMPARE(first(expression, {},
                           {.likes = {{twinA}, {twinA}, {twinB, Time(days(300))}}, .now = Time(days(300))}),
                     twinB);
        }
    }
};

QTEST_GUILESS_MAIN(GuidedTest)
#include "guided_test.moc"
