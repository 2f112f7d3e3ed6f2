#include "engine/recommend/basic/classifier.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

#include <Eigen/LU>

using namespace entree;
using namespace entree::test;

namespace {

using enum Action;

constexpr int itemCount = 6;

/// Which of the first restaurants each session holds. A last one holds them all, so that the models span
/// them.
Eigen::MatrixXd incidence(Sessions& sessions)
{
    sessions.push_back({{0, Browse}, {1, Browse}, {2, Browse}, {3, Browse}, {4, Browse}, {5, Browse}});
    Eigen::MatrixXd held = Eigen::MatrixXd::Zero(std::ssize(sessions), itemCount);
    for (int row = 0; row < held.rows(); ++row) {
        for (const Step& step : sessions[row]) {
            held(row, step.restaurant) = 1;
        }
    }
    return held;
}

Scores scored(const QString& expression, const Sessions& sessions, const std::vector<Step>& steps,
              const Places& candidates)
{
    return villageAdvisor(expression, sessions)->recommender().score({profileOf(steps)}, candidates, nullptr);
}

/// Restaurant 0 has terms 0 and 1, restaurant 1 has 1 and 2, restaurant 2 has 0, and restaurant 3 has 2.
std::shared_ptr<const Features> fourPlaces()
{
    return std::make_shared<Features>(Features::Rows{{0, 1}, {1, 2}, {0}, {2}}, 3,
                                      [](Term) { return QString(); });
}

Context likesTheFirstNotTheSecond()
{
    return {profileOf(std::vector<Step>{{0, Entry}, {1, Nicer}})};
}

} // namespace

class BasicsTest : public QObject {
    Q_OBJECT

private slots:

    void avgPopularAndRandom()
    {
        const Sessions sessions{{{twinA, Exit}, {twinB, Browse}}, {{twinA, Nicer}}, {{twinA, Entry}}};
        const Places places{twinA, twinB, thaiTop};
        const Scores mean = scored(u"avg"_s, sessions, {}, places);
        QVERIFY(mean[0] == 1.0 / 3 && mean[1] == -1.0 && !mean[2]);
        QCOMPARE(scored(u"avg(ratings=scalar)"_s, sessions, {}, places)[1], -0.5);
        const Scores likes = scored(u"popular"_s, sessions, {}, places);
        QVERIFY(likes[0] == 2.0 && likes[1] == 0.0 && likes[2] == 0.0);
        QCOMPARE(bucketsOf(scored(u"random"_s, sessions, {}, places)).at(0).size(), 3U);
    }

    void sknnSumsTheCosinesOfTheSessionsThatHoldAPlace()
    {
        const Scores scores =
            scored(u"sknn"_s,
                   {{{twinA, Nicer}, {twinB, Browse}}, {{twinA, Exit}, {twinB, Exit}, {0, Exit}, {1, Exit}}},
                   {{twinA, Entry}}, {twinB});
        QVERIFY(std::abs(scores[0].value() - (1 / std::sqrt(2) + 0.5)) < 1e-6);
    }

    void itemknnAndEaseEqualTheirPlainTwins()
    {
        QVERIFY(holds([] {
            Sessions sessions = anySessions(itemCount, 30);
            const Eigen::MatrixXd held = incidence(sessions);
            const RestaurantIndex own = below(itemCount);
            const RestaurantIndex other = (own + 1 + below(itemCount - 1)) % itemCount;
            const double cosine =
                held.col(own).dot(held.col(other)) / (held.col(own).norm() * held.col(other).norm() + 3);
            RC_ASSERT(
                std::abs(scored(u"itemknn(shrinkage=3)"_s, sessions, {{own, Cheaper}}, {other})[0].value() -
                         cosine) < 1e-5);

            // EASE is the ridge regression of each restaurant on all the others.
            Eigen::MatrixXd others = held;
            others.col(other).setZero();
            const Eigen::VectorXd weights =
                (others.transpose() * others + 2 * Eigen::MatrixXd::Identity(itemCount, itemCount))
                    .inverse() *
                others.transpose() * held.col(other);
            RC_ASSERT(std::abs(scored(u"ease(lambda=2)"_s, sessions, {{own, Exit}}, {other})[0].value() -
                               weights[own]) < 1e-5);
        }));
    }

    void naiveBayesScoresOnlyWhatHasALikedTerm()
    {
        // With no training data each prior is (2 + 1) / (4 + 2), so term 0 has odds (1 + 1) / (0 + 1), and
        // term 2 the inverse.
        const Scores scores = naiveBayes(fourPlaces(), Ratings({}, 4))
                                  ->score(likesTheFirstNotTheSecond(), Places{2, 3}, nullptr);
        QVERIFY(std::abs(scores[0].value() - 2.0 / 3) < 1e-6 && !scores[1]);
        QVERIFY(std::abs(scores.confidence() - 1.0 / 3) < 1e-6);
    }

    void naiveBayesTakesItsPriorsFromTheTrainingData()
    {
        Profiles profiles;
        profiles.add(profileOf(std::vector<Step>{{2, Exit}, {3, Nicer}, {1, Nicer}}));
        // Term 0: liked (1 + 5) / 11, disliked (0 + 5) / 12. The prior odds are (1 + 1) / (2 + 1).
        const double odds = 2.0 / 3 * (1 + 2 * 6.0 / 11) / (0 + 2 * 5.0 / 12);
        const Scores scores = naiveBayes(fourPlaces(), Ratings(profiles, 4))
                                  ->score(likesTheFirstNotTheSecond(), Places{2}, nullptr);
        QVERIFY(std::abs(scores[0].value() - odds / (1 + odds)) < 1e-6);
    }

    void winnowDoublesAndHalvesOnMistakes()
    {
        // The weights go from 1, 1, 1 to 2, 2, 1 and then to 2, 1, ½, where both are classified rightly.
        const Scores scores =
            winnow(fourPlaces())->score(likesTheFirstNotTheSecond(), Places{2, 3, 0}, nullptr);
        QVERIFY(scores[0] == 2.0 / 3 && scores[1] == 1.0 / 3 && scores[2] == 0.6);
    }

    void utilityFollowsItsWeightsAndInventsNoValue()
    {
        const Places places{koisPond, noodleNook, twinA, mysteryCafe};
        const Scores thrifty = scored(u"ut(cuisine=0, cheaper=1, nicer=0)"_s, {}, {}, places);
        QVERIFY(thrifty[0] == 0.0 && thrifty[1] == 1.0 && thrifty[2] == 0.5 && thrifty[3] == 0.0);
        QCOMPARE(scored(u"ut(cheaper=0.1, quieter=1)"_s, {}, {}, places).best(), 0U);
        QCOMPARE(
            scored(u"ut(cheaper=0, nicer=0.1)"_s, {}, {{sushiFarAway, Entry}}, {thaiTop, mysteryCafe}).best(),
            1U);
        QCOMPARE(scored(u"ut(cuisine=0)"_s, {}, {}, {mysteryCafe}).confidence(), 0.0);
    }
};

QTEST_GUILESS_MAIN(BasicsTest)
#include "basics_test.moc"
