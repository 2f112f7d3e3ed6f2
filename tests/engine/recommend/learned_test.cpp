#include "engine/base/random.h"
#include "engine/recommend/basic/agreement.h"
#include "engine/recommend/builder.h"
#include "engine/recommend/modern/intent.h"
#include "engine/recommend/modern/training.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

/// Whoever says Nicer to a place ends 100 places further on, and whoever says Less $$, 200.
Snapshot regularCity()
{
    Sessions sessions;
    Random random(3);
    for (int visit = 0; visit < 2000; ++visit) {
        const auto place = static_cast<RestaurantIndex>(random.below(50));
        const bool isNicer = random.below(2) == 0;
        sessions.push_back({{static_cast<RestaurantIndex>(50 + random.below(50)), Action::Browse},
                            {place, isNicer ? Action::Nicer : Action::Cheaper},
                            {place + (isNicer ? 100 : 200), Action::Exit}});
    }
    return snapshotOf(crowdedCity().guide->catalog(), sessions);
}

struct Shelf {
    QMap<QString, QByteArray> models;
    int saves = 0;

    Snapshot under(Snapshot snapshot)
    {
        snapshot.cache = {[this](const QString& key) { return models.value(key); },
                          [this](const QString& key, const QByteArray& model) {
                              models[key] = model;
                              ++saves;
                          }};
        return snapshot;
    }
};

} // namespace

class LearnedTest : public QObject {
    Q_OBJECT

private slots:

    void itLearnsWhatFollowsEachCritique()
    {
        const Snapshot city = regularCity();
        const auto hitsOf = [&](const QString& expression) {
            const RecommenderPtr ranker = resolve(expression, city).recommender;
            int hits = 0;
            for (RestaurantIndex place = 0; place < 50; ++place) {
                for (const auto& [action, offset] :
                     {std::pair(Action::Nicer, 100U), std::pair(Action::Cheaper, 200U)}) {
                    hits += scoreCity(*ranker,
                                      {profileOf(std::array{Step{60, Action::Browse}, Step{place, action}})})
                                        .best() == place + offset
                                ? 1
                                : 0;
                }
            }
            return hits;
        };
        QCOMPARE(hitsOf(u"learned"_s), 100);
        QVERIFY(hitsOf(u"learned(without=critique)"_s) < 75);
    }

    void aKeptModelIsUsedAndABrokenOneIsMadeAgain()
    {
        Shelf shelf;
        const auto scores = [&] {
            return scoreCity(*resolve(u"learned"_s, shelf.under(crowdedCity())).recommender,
                             {{ratingOf({3, Action::Nicer})}});
        };
        const Scores fresh = scores();
        const int saves = shelf.saves;
        QVERIFY(saves > 0 && scores() == fresh);
        QCOMPARE(shelf.saves, saves);
        shelf.models.first().chop(4);
        QVERIFY(scores() == fresh);
        QCOMPARE(shelf.saves, 2 * saves);
        resolve(u"learned"_s, shelf.under(regularCity()));
        QCOMPARE(shelf.saves, 3 * saves);
    }

    void withTooSmallALogItScoresNothing()
    {
        const auto advisor = villageAdvisor(
            u"learned"_s, {{{twinA, Action::Entry}, {koisPond, Action::Cheaper}, {twinB, Action::Exit}}});
        QVERIFY(!advisor->recommender()
                     .score({{ratingOf({twinA, Action::Entry})}}, Places{twinB}, nullptr)
                     .best());
    }

    void trainingStopsWhenAsked()
    {
        const std::stop_source source;
        const Job job{source.get_token(), [&](const QString&, double) { source.request_stop(); }};
        VERIFY_FAILS(resolve(u"learned"_s, crowdedCity(), job), u"Cancelled");
    }

    void theNetworkLearnsWhatNoLinearRuleCan()
    {
        // The right entry is the one whose two features differ in sign.
        Random random(5);
        const auto anyList = [&] {
            const auto sign = [&] { return random.below(2) == 0 ? 1.0F : -1.0F; };
            const float a = sign();
            const float b = sign();
            return Eigen::MatrixXf{{a, b}, {-a, b}};
        };
        Network network(2, 8);
        Teacher teacher(network);
        for (int lesson = 0; lesson < 4000; ++lesson) {
            teacher.teach(anyList(), 0, 0.02F);
        }
        for (int trial = 0; trial < 20; ++trial) {
            QVERIFY(softmax(network.scores(anyList()))[0] > 0.95);
        }
    }

    void actionsThatLeadToTheSameLikesAgree()
    {
        Sessions sessions;
        for (int visit = 0; visit < 300; ++visit) {
            sessions.push_back({{koisPond, Action::Nicer}, {twinA, Action::Exit}});
            sessions.push_back({{koisPond, Action::Cheaper}, {twinA, Action::Exit}});
            sessions.push_back({{koisPond, Action::Quieter}, {twinB, Action::Exit}});
        }
        const Agreement learnt = learntAgreement(*snapshotOf(villageGuide().catalog(), sessions).ratings);
        // Five pairs in nine end alike, and those that never do are at the floor of a hundredth.
        QVERIFY(std::abs(learnt(Action::Nicer, Action::Cheaper) - std::log(9 / 5.0) / std::log(100)) < 0.005);
        QVERIFY(learnt(Action::Nicer, Action::Quieter) < -0.99);
        QCOMPARE(learnt(Action::Livelier, Action::Creative), 0.5);
        QCOMPARE(learnt(Action::Cheaper, Action::Nicer), learnt(Action::Nicer, Action::Cheaper));
    }

    void aPlaceThatDiffersInLessIsLikelier()
    {
        // Against Noodle Nook, a twin is only nicer; Thai Top is also livelier and Thai.
        const Remarks remarks{remarkOf(villageGuide(), village, noodleNook, Scale::Nicer)};
        const std::vector<double> logs =
            logLikelihoods(villageGuide(), village, remarks, Places{twinA, thaiTop, tacoShed});
        QCOMPARE(logs, (std::vector{std::log(0.02 + 1), std::log(0.02 + 1 / 3.0), std::log(0.02)}));
        // Neither guess gives a reason to complain of a twin, and a single guess leaves nothing to learn.
        QCOMPARE(
            tellingness(villageGuide(), village, twinA, std::array{Guess{namelessGrub, 1}, Guess{twinB, 1}}),
            -2.0);
        QCOMPARE(tellingness(villageGuide(), village, koisPond, std::array{Guess{twinA, 1}}), 0.0);
    }
};

QTEST_GUILESS_MAIN(LearnedTest)
#include "learned_test.moc"
