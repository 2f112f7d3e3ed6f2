#include "engine/lab/measures.h"
#include "engine/lab/summary.h"
#include "engine/recommend/added.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"

using namespace entree;
using namespace entree::test;

namespace {

Report reportOf(const Plan& plan, const Log& log = crowdedLog())
{
    return summarise(evaluate(log, plan, {}), log, plan, {});
}

QJsonObject rowOf(const Report& report, const QString& recommender)
{
    return report.table(u"results")->where(u"recommender"_s, {recommender}).rows.value(0);
}

Fold foldOf(const Log& log, const Plan& plan, const QString& name)
{
    const Condition condition = conditionNamed(name, plan.protocol);
    return Population(log, plan, condition.isMultiVisit).fold(0, std::array{condition});
}

/// Visits with dislikes of 0, 1, 2 … and then one like, each by a visitor of its own.
Log plainLog(int visits, RestaurantIndex dislikes)
{
    Log log = crowdedLog();
    log.sessions.resize(visits);
    for (int at = 0; Session & session : log.sessions) {
        session.steps.clear();
        for (RestaurantIndex place = 0; place < dislikes; ++place) {
            session.steps.push_back({place + at % 7, Action::Nicer});
        }
        session.steps.push_back({static_cast<RestaurantIndex>(100 + at % 50), Action::Exit});
        session.visitor = at++;
    }
    return log;
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

private slots:

    void measuresAreExpectationsOverTheTie()
    {
        const Placing ninthToTwelfth{.ahead = 8, .tied = 4};
        QCOMPARE(measures::rank(ninthToTwelfth), 10.5);
        QCOMPARE(measures::hit(ninthToTwelfth, 10), 0.5);
        QCOMPARE(measures::reciprocalRank(ninthToTwelfth), (1.0 / 9 + 1.0 / 10 + 1.0 / 11 + 1.0 / 12) / 4);
        QCOMPARE(measures::ndcgAtTen(ninthToTwelfth), (1 / std::log2(10) + 1 / std::log2(11)) / 4);
    }

    void aConstantScorerLandsAtChance()
    {
        const QJsonObject rank =
            rowOf(reportOf({.recommenders = {u"random"_s}, .conditions = {u"S4"_s}}), u"random"_s);
        constexpr double candidates = 305 - 3;
        QCOMPARE(rank[u"arc"].toDouble(), (candidates + 1) / 2);
        QCOMPARE(rank[u"hit10"].toDouble(), 10 / candidates);
        QCOMPARE(rank[u"arc_ties_won"].toDouble(), 1.0);
        const QJsonObject pick = rowOf(
            reportOf({.protocol = Protocol::Pick, .recommenders = {u"random"_s}, .conditions = {u"M10"_s}}),
            u"random"_s);
        QCOMPARE(pick[u"accuracy"].toDouble(), 1.0 / 5);
    }

    void aRecommenderThatScoresNothingLandsAtChanceToo()
    {
        const QJsonObject row =
            rowOf(reportOf({.recommenders = {u"cn"_s}, .conditions = {u"S4"_s}}, plainLog(100, 3)), u"cn"_s);
        QVERIFY(row[u"arc"] == 151.5 && row[u"scored"] == 0 && row[u"arc_when_scored"].isNull());
    }

    void aRecommenderThatScoresNothingIsNamed()
    {
        const Report report =
            reportOf({.recommenders = {u"cn"_s, u"random"_s}, .conditions = {u"S4"_s}}, plainLog(100, 3));
        QCOMPARE(report.notes.filter(u"scored none"_s).size(), 1);
        QVERIFY(report.notes.front().startsWith(u"cn scored none"));
    }

    void inAPickAHybridThatAddsNothingEqualsItsPart()
    {
        const QStringList idle{u"cascade(cfp, random)"_s, u"weighted(cfp, random, weight=1)"_s,
                               u"switch(cfp, random, threshold=0)"_s};
        const Report report = reportOf({.protocol = Protocol::Pick,
                                        .recommenders = QStringList{u"cfp"_s} + idle,
                                        .conditions = {u"S5"_s}});
        const QJsonObject part = rowOf(report, u"cfp"_s);
        QVERIFY(part[u"scored"].toDouble() < 1 && part[u"as_in_figure_5"].isDouble());
        for (const QString& hybrid : idle) {
            const QJsonObject row = rowOf(report, hybrid);
            QCOMPARE(row[u"accuracy"].toDouble(), part[u"accuracy"].toDouble());
            QVERIFY(row[u"as_in_figure_5"].isNull());
        }
    }

    void aSmallLogIsNotSampled()
    {
        QCOMPARE(foldOf(plainLog(100, 4), {}, u"S5"_s).trials.at(0).size(), 50U);
        QCOMPARE(foldOf(plainLog(1000, 4), {}, u"S5"_s).trials.at(0).size(), 250U);
    }

    void aLargeLogIsThinnedForTestingAlone()
    {
        const Log log = plainLog(900, 4);
        const Plan plan{.recommenders = {u"avg"_s}, .conditions = {u"S3"_s}, .mostTested = 150};
        const Fold fold = foldOf(log, plan, u"S3"_s);
        QCOMPARE(fold.trials.front().size(), 150U);
        QCOMPARE(fold.training.ratings->profiles().size(), 450U);
        VERIFY_CONTAINS(reportOf(plan, log).notes.join(u' '), u"one test profile in 3");
    }

    void anAddedRecommenderRunsAloneAndInAHybrid()
    {
        addRecommender(u"mine"_s,
                       [](const Snapshot& training) { return resolve(u"itemknn"_s, training).recommender; });
        const Report report =
            reportOf({.recommenders = u"mine itemknn cascade(kb,mine) cascade(kb,itemknn)"_s.split(u' '),
                      .conditions = {u"S3"_s}});
        const auto rankOf = [&](const QString& name) {
            return rowOf(report, name).value(u"arc").toDouble(-1);
        };
        QVERIFY(rankOf(u"mine"_s) > 0);
        QCOMPARE(rankOf(u"mine"_s), rankOf(u"itemknn"_s));
        QCOMPARE(rankOf(u"cascade(kb, mine)"_s), rankOf(u"cascade(kb, itemknn)"_s));
        VERIFY_FAILS(addRecommender(u"kb"_s, {}), u"cannot name a recommender");
    }

    void aFoldHoldsNoTestedPersonsRatings()
    {
        Log log = plainLog(100, 4);
        log.snapshot.people = std::make_shared<People>(People{{.ratings = {{}}}});
        QVERIFY(foldOf(log, {}, u"S5"_s).training.people->at(0).ratings.empty());
    }

    void aTrainingHalfOfNextToNothingIsRefused()
    {
        VERIFY_FAILS(reportOf({.recommenders = {u"avg"_s}, .conditions = {u"S4"_s}, .fraction = 1e-9},
                              plainLog(100, 3)),
                     u"to train on: 0 of the 100 profiles"_s);
    }

    void changingAHiddenRestaurantChangesNoScore()
    {
        const Plan plan;
        const Log log = plainLog(400, 5);
        const Fold before = foldOf(log, plan, u"S4"_s);
        Log changed = log;
        for (const Trial& trial : before.trials.at(0)) {
            changed.sessions.at(trial.subject / 3).steps.back().restaurant += 100;
        }
        const Fold after = foldOf(changed, plan, u"S4"_s);
        QCOMPARE(after.trials.at(0).size(), 200U);
        for (const QString& expression :
             u"kb;cfh;ease;weighted(kb, cfp);switch(cfp, popular);augment(cfp, kb)"_s.split(u';')) {
            const RecommenderPtr first = resolve(expression, before.training).recommender;
            const RecommenderPtr second = resolve(expression, after.training).recommender;
            for (std::size_t at = 0; at < 200; ++at) {
                const Trial& one = before.trials[0][at];
                const Trial& other = after.trials[0][at];
                const Candidates city = log.snapshot.guide->catalog().restaurantsIn(0);
                QCOMPARE(other.target, one.target + 100);
                QVERIFY(first->score(one.context, one.candidatesIn(city), nullptr) ==
                        second->score(other.context, other.candidatesIn(city), nullptr));
            }
        }
    }

    void aTrialDropsDislikesFirstAndKeepsTheOrder()
    {
        Log log = plainLog(60, 6);
        for (Session& session : log.sessions) {
            session.steps.insert(session.steps.begin(), {200, Action::Entry});
        }
        const Fold fold = foldOf(log, {}, u"S4"_s);
        QCOMPARE(fold.trials.at(0).size(), 30U);
        for (const Trial& trial : fold.trials[0]) {
            Profile dislikes = trial.context.profile;
            QCOMPARE(std::erase_if(dislikes, [](const Rating& rating) { return rating.value > 0; }), 1U);
            QVERIFY(dislikes.size() == 2 && dislikes[0].restaurant < dislikes[1].restaurant);
            QCOMPARE(std::ranges::count(trial.context.profile, trial.target, &Rating::restaurant), 0);
        }
    }

    void aPickHidesItsChoicesFromTheProfile()
    {
        const Fold fold = foldOf(plainLog(40, 14), {.protocol = Protocol::Pick}, u"S15P4"_s);
        QCOMPARE(fold.trials.at(0).size(), 20U * 5);
        for (const Trial& trial : fold.trials[0]) {
            QVERIFY(trial.choices.size() == 7 && std::ranges::is_sorted(trial.choices) &&
                    trial.choices.back() == trial.target);
            QVERIFY(trial.context.profile.size() == 4 &&
                    std::ranges::find_first_of(trial.context.profile, trial.choices, {},
                                               &Rating::restaurant) == trial.context.profile.end());
        }
    }

    void profilesJoinByVisitorAndNeverByComputer()
    {
        Log log = crowdedLog();
        QCOMPARE(Population(log, {}, true).size(), 133U);
        for (Session& session : log.sessions) {
            session.visitor.reset();
        }
        QCOMPARE(Population(log, {}, true).size(), 400U);
    }

    void aTimeSplitTrainsOnThePastAlone()
    {
        const Log log = crowdedLog();
        for (const QString& condition : {u"S3"_s, u"M3"_s}) {
            const Fold fold = foldOf(log, {.split = Split::Time}, condition);
            std::set<RestaurantIndex> past;
            for (const Session& session : std::span(log.sessions).first(200)) {
                std::ranges::transform(session.steps, std::inserter(past, past.end()), &Step::restaurant);
            }
            for (RestaurantIndex place = 0; place < 305; ++place) {
                QCOMPARE(fold.training.ratings->raterCount(place) > 0, past.contains(place));
            }
        }
    }

    void aFractionShrinksTheTrainingHalfAndLeavesTheTrials()
    {
        const Log log = crowdedLog();
        const Fold whole = foldOf(log, {}, u"S3"_s);
        const Fold tenth = foldOf(log, {.fraction = 0.1}, u"S3"_s);
        QCOMPARE(whole.training.ratings->profiles().size(), 200U);
        QVERIFY(tenth.training.ratings->profiles().size() > 5 &&
                tenth.training.ratings->profiles().size() < 40);
        QVERIFY(std::ranges::equal(whole.trials[0], tenth.trials[0], {}, &Trial::target, &Trial::target));
    }

    void aResultRepeatsAtAnyThreadCountAndOnlyForItsSeed()
    {
        Plan plan{.recommenders = {u"weighted(kb, cfp)"_s, u"augment(cfp, cn)"_s},
                  .conditions = {u"S3"_s, u"M6"_s},
                  .threads = 1};
        const QJsonObject alone = toJson(reportOf(plan));
        plan.threads = 7;
        QVERIFY(toJson(reportOf(plan)) == alone);
        QVERIFY(toJson(reportFromJson(alone)) == alone);
        plan.seed = 2;
        QVERIFY(toJson(reportOf(plan))[u"results"] != alone[u"results"]);
    }

    void theDigestFollowsTheData()
    {
        Log log = crowdedLog();
        const QString before = log.digest();
        QCOMPARE(crowdedLog().digest(), before);
        log.sessions.back().steps.back().action = Action::Browse;
        QVERIFY(log.digest() != before);
    }

    void synergyAndInsignificanceAreMarked()
    {
        const Report report = reportOf(
            {.recommenders =
                 u"itemknn;random;cascade(cfp, kb);cascade(itemknn, random);mixed(itemknn, kb)"_s.split(u';'),
             .conditions = {u"S4"_s}});
        QCOMPARE(rowOf(report, u"cascade(itemknn, random)"_s)[u"synergy"].toString(), u"no"_s);
        QVERIFY(rowOf(report, u"cascade(itemknn, random)"_s)[u"level_with"].isString());
        QVERIFY(rowOf(report, u"random"_s)[u"level_with"].isNull() &&
                rowOf(report, u"random"_s)[u"synergy"].isNull());
        QCOMPARE(rowOf(report, u"mixed(itemknn, kb)"_s)[u"synergy"].toString(), u"yes"_s);
        QCOMPARE(report.table(u"comparisons")->rows.size(), 10);
    }

    void tooLittleDataGetsItsCounts()
    {
        VERIFY_FAILS(reportOf({.recommenders = {u"kb"_s}, .conditions = {u"S3"_s, u"S40"_s}}),
                     u"Too little data for S40: 0 of the 400 profiles");
        const Report some = reportOf({.recommenders = {u"kb"_s}});
        QCOMPARE(some.table(u"results")->valuesOf(u"condition"_s), (QStringList{u"S5"_s, u"M10"_s}));
        VERIFY_CONTAINS(some.notes.front(), u"Too little data for S10");
    }

    void aWrongConditionIsRefused()
    {
        for (const QString& name : {u"S1"_s, u"X5"_s, u"S5P2"_s, u"S"_s, u"S99999"_s}) {
            VERIFY_FAILS(conditionNamed(name, Protocol::Rank), u"is no condition");
        }
        VERIFY_FAILS(conditionNamed(u"S15P9"_s, Protocol::Pick), u"is no condition");
        QCOMPARE(conditionNamed(u"s15"_s, Protocol::Pick).told, 8U);
    }
};

QTEST_GUILESS_MAIN(EvaluationTest)
#include "evaluation_test.moc"
