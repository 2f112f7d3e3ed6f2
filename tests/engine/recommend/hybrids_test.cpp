#include "engine/recommend/transforms/k_means.h"
#include "engine/recommend/transforms/restaurant_terms.h"
#include "engine/recommend/tuner.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

/// Two generated parts and a profile, to hold a law to.
struct Pair {
    static QString anyPart()
    {
        static const QStringList parts =
            u"kb entree cfp cfh cfs cn ut dm avg popular random itemknn sknn ease entreec round(cn)"_s.split(
                u' ');
        return parts[below(parts.size())];
    }

    QString a = anyPart();
    QString b = anyPart();
    Context context{profileOf(anySteps(40))};

    /// %1 and %2 stand for the parts.
    Scores of(QString pattern) const
    {
        static Builder builder(crowdedCity());
        return scoreCity(
            *builder.build(checkedExpression(pattern.replace(u"%1"_s, a).replace(u"%2"_s, b))).recommender,
            context);
    }
};

Scores inVillage(const QString& expression, const Sessions& sessions, const std::vector<Step>& steps,
                 const Places& candidates)
{
    return villageAdvisor(expression, sessions)->recommender().score({profileOf(steps)}, candidates, nullptr);
}

using enum Action;

} // namespace

class HybridsTest : public QObject {
    Q_OBJECT

private slots:

    void aCascadeNeverOverturnsItsPrimary()
    {
        QVERIFY(holds([] {
            const Pair pair;
            const Scores first = pair.of(u"%1"_s);
            const Scores second = pair.of(u"%2"_s);
            const Scores both = pair.of(u"cascade(%1, %2)"_s);
            const std::vector<std::size_t> order = rankedOrder(both);
            RC_ASSERT(order.size() == rankedOrder(first).size());
            const auto key = [&](std::size_t at) {
                return std::pair(first.sortKey(order[at]), second.sortKey(order[at]));
            };
            for (std::size_t i = 1; i < order.size(); ++i) {
                RC_ASSERT(
                    first[order[i]].has_value() &&
                    (both[order[i - 1]] == both[order[i]] ? key(i - 1) == key(i) : key(i - 1) > key(i)));
            }
        }));
    }

    void aWeightOfZeroOrOneIsOnePartAlone()
    {
        QVERIFY(holds([] {
            const Pair pair;
            RC_ASSERT(pair.of(u"weighted(%1, %2, weight=1)"_s) == pair.of(u"%1"_s));
            RC_ASSERT(pair.of(u"weighted(%1, %2, weight=0)"_s) == pair.of(u"%2"_s));
        }));
    }

    void aSwitchIsAlwaysOneOfItsParts()
    {
        QVERIFY(holds([] {
            const Pair pair;
            const double threshold = below(11) / 10.0;
            const Scores first = pair.of(u"%1"_s);
            RC_ASSERT(pair.of(u"switch(%1, %2, threshold="_s + QString::number(threshold) + u')') ==
                      (first.confidence() > threshold ? first : pair.of(u"%2"_s)));
        }));
    }

    void aMixedListIsTheUnionInEachPartsOrder()
    {
        QVERIFY(holds([] {
            const Pair pair;
            RC_PRE(pair.a != pair.b);
            const std::map<QString, Scores> parts{{pair.a, pair.of(u"%1"_s)}, {pair.b, pair.of(u"%2"_s)}};
            const Scores both = pair.of(u"mixed(%1, %2)"_s);
            std::map<QString, double> last;
            for (const std::size_t at : rankedOrder(both)) {
                const QString source = both.sources().at(static_cast<qsizetype>(at));
                const double score = parts.at(source)[at].value();
                RC_ASSERT(!last.contains(source) || score <= last[source]);
                last[source] = score;
            }
            for (std::size_t i = 0; i < both.size(); ++i) {
                RC_ASSERT(both[i].has_value() == (parts.at(pair.a)[i] || parts.at(pair.b)[i]));
            }
        }));
    }

    void aLargeTieDoesNotFillAMixedList()
    {
        const Scores scores = scoreCity(*resolve(u"mixed(random, itemknn)"_s, crowdedCity()).recommender,
                                        {{ratingOf({20, Entry})}});
        QStringList sources;
        for (const std::size_t at : rankedOrder(scores, 4)) {
            sources << scores.sources().at(static_cast<qsizetype>(at));
        }
        QCOMPARE(sources.join(u' '), u"random itemknn random itemknn"_s);
    }

    void weightedRescalesAndFillsAMissingScore()
    {
        const Sessions sessions{{{twinA, Exit}}, {{twinA, Exit}}, {{twinB, Nicer}}};
        const Scores scores = inVillage(u"weighted(popular, avg, weight=0.25, missing=0.5)"_s, sessions, {},
                                        {twinA, twinB, thaiTop});
        QVERIFY(scores[0] == 1.0 && scores[1] == 0.0 && scores[2] == 0.75 * 0.5);
        QCOMPARE(
            inVillage(u"weighted(popular, avg, weight=0.25)"_s, sessions, {}, {twinA, twinB, thaiTop})[2],
            0.0);
    }

    void tuningFindsThePartThatKnows()
    {
        QCOMPARE(resolve(u"weighted(itemknn, ut(cuisine=0))"_s, crowdedCity())
                         .settled.text()
                         .section(u"weight="_s, -1)
                         .chopped(1)
                         .toDouble() >= 0.7,
                 true);
        // Whenever it is trusted, popular does worse.
        QCOMPARE(resolve(u"switch(popular, itemknn)"_s, crowdedCity())
                         .settled.text()
                         .section(u"threshold="_s, -1)
                         .chopped(1)
                         .toDouble() >= 0.6,
                 true);
        QCOMPARE(villageAdvisor(u"weighted(kb, cn)"_s)->settledExpression(),
                 u"weighted(kb, cn, weight=0.5)"_s);
    }

    void tiesShareTheirMeanRank()
    {
        Scores scores(5);
        scores.set(0, 2), scores.set(1, 1), scores.set(2, 1);
        QVERIFY(meanRank(scores, 0) == 1 && meanRank(scores, 2) == 2.5 && meanRank(scores, 4) == 4.5);
    }

    void equalSubexpressionsAreBuiltOnce()
    {
        Builder builder(crowdedCity());
        const RecommenderPtr part = builder.build(checkedExpression(u"ease"_s)).recommender;
        ScoreMemo memo;
        scoreCity(*builder.build(checkedExpression(u"mixed(ease, cascade(kb, ease))"_s)).recommender,
                  {.memo = &memo});
        QVERIFY(memo.size() == 3 && memo.contains(part.get()));
    }

    void pseudoUsersLetPeersBeFoundWithNoRatings()
    {
        const Scores scores =
            inVillage(u"combine(cn, cfh)"_s, {}, {{greenFork, Entry}}, {koisPond, bierUndBrot});
        QVERIFY(scores[0] == 1.0 && !scores[1]);
    }

    void collaborativeFeaturesTellTwinsApart()
    {
        const Sessions sessions(3, {{thaiTop, Entry}, {twinB, Exit}});
        QCOMPARE(
            bucketsOf(inVillage(u"cn(method=winnow)"_s, sessions, {{thaiTop, Entry}}, {twinA, twinB})).size(),
            1U);
        QCOMPARE(inVillage(u"combine(cfp, cn)"_s, sessions, {{thaiTop, Entry}}, {twinA, twinB}).best(), 1U);
    }

    void aBoostedProfileReachesPeersWithNothingInCommon()
    {
        const Sessions sessions{{{sushiFarAway, Entry}, {twinA, Exit}}, {{twinA, Entry}, {greenFork, Exit}}};
        QVERIFY(!inVillage(u"cfh"_s, sessions, {{sushiFarAway, Entry}}, {twinA, greenFork})[1]);
        QCOMPARE(inVillage(u"augment(kb, cfh)"_s, sessions, {{sushiFarAway, Entry}}, {twinA, greenFork})[1],
                 1.0);
    }

    void collaborationThroughContentNeedsNoRestaurantInCommon()
    {
        const Sessions sessions{{{twinA, Entry}, {greenFork, Exit}}, {{twinB, Nicer}, {tacoShed, Exit}}};
        const Scores scores =
            inVillage(u"meta(cn, cfp)"_s, sessions, {{sushiFarAway, Entry}}, {greenFork, tacoShed});
        QVERIFY(scores[0] == 1.0 && !scores[1]);
    }

    void aTopRecommendationOrALearntTasteBecomesTheQuery()
    {
        const Places candidates{twinB, thaiTop, twinA, tacoShed};
        const std::vector<std::size_t> byExample =
            bucketsOf(inVillage(u"meta(cfh, kb)"_s, {{{tacoShed, Entry}, {twinA, Exit}}}, {{tacoShed, Entry}},
                                candidates))
                .at(0);
        QCOMPARE(byExample, (std::vector<std::size_t>{0, 2}));
        QCOMPARE(inVillage(u"meta(cn, kb)"_s, {}, {{sushiFarAway, Entry}, {bierUndBrot, Nicer}}, candidates)
                     .best(),
                 0U);
    }

    void kMeansFindsSeparateGroups()
    {
        const std::vector<SparseVector> points{
            {{0, 1}, {1, 1}}, {{2, 5}}, {{0, 2}, {1, 3}}, {}, {{2, 1}, {3, 0.1F}}};
        const KMeans two(points, 4, 2, {});
        const std::vector<int>& of = two.clusters();
        QVERIFY(of[0] == of[2] && of[1] == of[4] && of[0] != of[1] && of[3] == noCluster);
        QCOMPARE(two.nearest({{1, 1}}), of[0]);
        QCOMPARE(two.nearest({{1, -1}}), noCluster);
        QCOMPARE(KMeans(points, 4, 75, {}).count(), 4U);
    }

    void aCityOfSizeHasSeventyFiveClustersOfPlacesRatedTogether()
    {
        const Snapshot& city = crowdedCity();
        const Features clusters = clusterTerms(city, raterTerms(*city.ratings), true, 75, {});
        QCOMPARE(clusters.count(), 75U);
        int near = 0;
        int far = 0;
        for (RestaurantIndex place = 0; place < 200; ++place) {

            near += std::ranges::equal(clusters.of(place), clusters.of(place + 2)) ? 1 : 0;
            far += std::ranges::equal(clusters.of(place), clusters.of(place + 100)) ? 1 : 0;
        }
        // By chance, one pair in 75 would share a cluster: about 3 of these 200.
        QVERIFY2(near > 25 && far < 10, qPrintable(u"%1 %2"_s.arg(near).arg(far)));
    }

    void trainingCanBeStopped()
    {
        std::stop_source stop;
        stop.request_stop();
        VERIFY_FAILS(resolve(u"augment(kb, cn)"_s, crowdedCity(), {stop.get_token()}), u"Cancelled");
    }
};

QTEST_GUILESS_MAIN(HybridsTest)
#include "hybrids_test.moc"
