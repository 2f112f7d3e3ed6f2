#include "engine/recommend/language/recipes.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

#include <thread>

using namespace entree;
using namespace entree::test;

namespace {

/// Every recommender, the study's 41, and every other pair that has a meaning.
QStringList everyExpression()
{
    QStringList all = hybridsOf2007()
                      << u"cfp(ratings=scalar)"_s << u"cfh(divisor=common)"_s << u"cfp(peers=all)"_s
                      << u"cfh(vote=nearest)"_s << u"cfh(table=learnt)"_s << u"cn(method=winnow)"_s
                      << u"dm(budget=low)"_s << u"meta(cn(method=winnow), cfs)"_s
                      << u"augment(mixed(ease, kb), cfh)"_s << u"meta(itemknn, ut)"_s
                      << u"augment(sknn, cn)"_s << u"mixed(switch(cn, kb), weighted(ut, cascade(avg, dm)))"_s;
    const QStringList techniques{u"cfp"_s, u"cn"_s, u"dm"_s, u"kb"_s};
    for (const Word& word : vocabulary()) {
        if (word.parts == 0) {
            all << word.name;
        }
        for (const QString& a : word.parts == 2 ? techniques : QStringList()) {
            for (const QString& b : techniques) {
                if (const Expression hybrid{word.name, {{a}, {b}}}; refusalOf(hybrid).isEmpty()) {
                    all << hybrid.text();
                }
            }
        }
    }
    all.removeDuplicates();
    return all;
}

std::vector<Context> someContexts()
{
    const Snapshot& city = crowdedCity();
    std::vector<Context> contexts;
    for (ProfileIndex at = 0; at < 200; at += 25) {
        const ProfileView profile = city.ratings->profiles()[at];
        contexts.push_back(
            {Profile(profile.begin(), profile.end()), {}, (*city.people)[at % city.people->size()].traits});
    }
    contexts.back().request = requestCritique(*city.guide, 0, 0, Scale::Cheaper, Rules::Modern);
    return contexts;
}

bool isSound(const Scores& scores, std::size_t size)
{
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (!std::isfinite(scores[i].value_or(0))) {
            return false;
        }
    }
    return scores.size() == size && scores.confidence() >= 0 && scores.confidence() <= 1;
}

const Recommender& trained(const QString& expression)
{
    static Builder builder(crowdedCity());
    return *builder.build(checkedExpression(expression)).recommender;
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase_data()
    {
        QTest::addColumn<QString>("expression");
        for (const QString& expression : everyExpression()) {
            QTest::newRow(qPrintable(expression)) << expression;
        }
    }

    void scoresAreSoundAndTellPlacesApart()
    {
        QFETCH_GLOBAL(const QString, expression);
        std::size_t mostBuckets = 0;
        for (const Context& context : someContexts()) {
            const Scores scores = scoreCity(trained(expression), context);
            QVERIFY(isSound(scores, crowdedCity().ratings->restaurantCount()));
            mostBuckets = std::max(mostBuckets, bucketsOf(scores).size());
        }
        QVERIFY(expression == u"random" ? mostBuckets == 1 : mostBuckets > 2);
    }

    void anEmptyProfileAnUnknownRestaurantAndNoCandidates()
    {
        QFETCH_GLOBAL(const QString, expression);
        const Rating unknown = ratingOf({1'000'000, Action::Entry});
        for (const Profile& profile :
             {Profile(), Profile{unknown}, Profile{unknown, ratingOf({3, Action::Nicer})}}) {
            QVERIFY(isSound(trained(expression).score({profile}, Places{0, 7, 200}, nullptr), 3));
            QVERIFY(isSound(trained(expression).score({profile}, {}, nullptr), 0));
        }
    }

    void noRatingsAtAll()
    {
        QFETCH_GLOBAL(const QString, expression);
        static Builder builder(
            {crowdedCity().guide,
             std::make_shared<Ratings>(Profiles(), crowdedCity().ratings->restaurantCount()),
             crowdedCity().people});
        const Scores scores =
            scoreCity(*builder.build(checkedExpression(expression)).recommender, someContexts().front());
        QVERIFY(isSound(scores, crowdedCity().ratings->restaurantCount()));
    }

    void trainingAgainOnAnyThreadsGivesTheSame()
    {
        QFETCH_GLOBAL(const QString, expression);
        const std::vector<Context> contexts = someContexts();
        const RecommenderPtr again = resolve(expression, crowdedCity()).recommender;
        std::vector<Scores> results(contexts.size(), Scores(0));
        {
            std::vector<std::jthread> threads;
            threads.reserve(contexts.size());
            for (std::size_t i = 0; i < contexts.size(); ++i) {
                threads.emplace_back([&, i] { results[i] = scoreCity(*again, contexts[i]); });
            }
        }
        for (std::size_t i = 0; i < contexts.size(); ++i) {
            QVERIFY(results[i] == scoreCity(trained(expression), contexts[i]));
        }
    }

    void aMemoChangesNoScore()
    {
        QFETCH_GLOBAL(const QString, expression);
        static ScoreMemo sharedByAll;
        Context context = someContexts().at(4);
        const Scores alone = scoreCity(trained(expression), context);
        context.memo = &sharedByAll;
        QVERIFY(scoreCity(trained(expression), context) == alone);
    }

    void aTraceChangesNoScoreAndItsSumsAddUp()
    {
        QFETCH_GLOBAL(const QString, expression);
        for (const Context& context : someContexts()) {
            const Scores scores = scoreCity(trained(expression), context);
            Trace trace{static_cast<RestaurantIndex>(scores.best().value_or(0))};
            QVERIFY(scoreCity(trained(expression), context, &trace) == scores);
            QVERIFY(!scores.best() || trace.nodes.size() == 1);
            if (const Sum* sum =
                    trace.nodes.empty() ? nullptr : std::get_if<Sum>(&trace.nodes.front().evidence)) {
                double total = 0;
                for (const Sum::Term& term : sum->terms) {
                    total += term.value;
                }
                QVERIFY(std::abs((sum->isLogOdds ? 1 / (1 + std::exp(-total)) : total) -
                                 scores.sortKey(trace.subject)) < 1e-5);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ContractTest)
#include "contract_test.moc"
