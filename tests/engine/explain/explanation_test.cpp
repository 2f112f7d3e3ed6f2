#include "engine/conversation/conversation.h"
#include "engine/explain/explanation.h"
#include "engine/recommend/language/recipes.h"
#include "engine/recommend/language/vocabulary.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

Explanation explained(const QString& expression, const Move& move,
                      std::optional<RestaurantIndex> subject = {}, const Sessions& log = {})
{
    const auto advisor = villageAdvisor(expression, log);
    const Page page = answer(*advisor, village, move);
    return explain(*advisor, page, subject.value_or(page.main()));
}

QString funnelOf(const Explanation& explanation)
{
    QStringList stages;
    for (const Stage& stage : explanation.stages) {
        stages << u"%1 %2"_s.arg(stage.name).arg(stage.remaining);
    }
    return stages.join(u", ");
}

/// What is wrong with the explanations of the first few places of a page, or nothing.
QString faultOf(const Advisor& advisor, const Page& page)
{
    for (std::size_t position = 0; position < std::min<std::size_t>(4, page.list.size()); ++position) {
        const Explanation explanation = explain(advisor, page, page.list[position].restaurant);
        const std::vector<Stage>& stages = explanation.stages;
        const auto ordered = std::ranges::find(stages, Stage::Kind::Order, &Stage::kind);
        const bool narrows = stages.front().remaining == 305 &&
                             (ordered - 1)->remaining == page.list.size() &&
                             std::ranges::is_sorted(stages, std::greater(), &Stage::remaining);
        const Stage& last = stages.back();
        // The neighbours of `guided` have an order of their own.
        const bool fitsList = position == 0    ? last.remaining == 1 && last.ahead == 0
                              : page.remembers ? last.ahead > 0
                                               : last.ahead > 0 && last.ahead <= position &&
                                                     position < last.ahead + last.remaining;
        if (!narrows || !fitsList || explanation.hasLost != (position > 0) ||
            explanation.summary.contains(u" .")) {
            return u"%1 at %2: %3"_s.arg(explanation.summary).arg(position).arg(funnelOf(explanation));
        }
    }
    return {};
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:

    void theFunnelRunsFromTheCityThroughEachMetricToTheTie()
    {
        const Sessions log{{{noodleNook, Action::Nicer}, {twinB, Action::Exit}}};
        const Move entry{Verb::Entry, sushiFarAway};
        const Explanation alone = explained(u"kb"_s, entry);
        VERIFY_CONTAINS(funnelOf(alone), u"Restaurants in Chicago 10, Closest cuisine 5, Closest price 2, "
                                         u"Closest quality 2, Closest atmosphere 2, First in the guide 1");
        QCOMPARE(
            alone.summary,
            u"Of the places like Sushi Far Away, 2 fit equally well, and this one simply stands first in the guide."_s);

        const Explanation taught =
            explained(u"entreec"_s, entry, {}, {{{sushiFarAway, Action::Entry}, {twinB, Action::Exit}}});
        QVERIFY(funnelOf(taught).endsWith(u"Closest atmosphere 2, Best with people like you 1"));
        const Exhibit& peers = taught.exhibits.back();
        QCOMPARE(peers.rows.size(), 1U);
        QCOMPARE(peers.rows[0].text, u"ended there"_s);
        QCOMPARE(peers.rows[0].detail, u"1.00 alike · Sushi Far Away: started from it"_s);
        QCOMPARE(explained(u"entreec"_s, {Verb::Cheaper, koisPond}, {}, log).exhibits.size(), 1U);
    }

    void aPlaceThatPeersOnlyPassedIsNotCalledLiked()
    {
        const Explanation passed = explained(u"entreec"_s, {Verb::Entry, sushiFarAway}, {},
                                             {{{sushiFarAway, Action::Entry}, {twinB, Action::Nicer}}});
        QVERIFY2(!passed.summary.contains(u"liked"), qPrintable(passed.summary));
        VERIFY_CONTAINS(passed.exhibits.back().note, u"0 liked it. Even so");
    }

    void thePathThroughTheNetworkIsShown()
    {
        QCOMPARE(explained(u"guided"_s, {Verb::Entry, waveOnThePier}).exhibits.at(0).note,
                 u"Pacific New Wave → Asian"_s);
    }

    void whyNotNamesTheStep()
    {
        const auto whyNot = [](RestaurantIndex rival) {
            return explained(u"kb"_s, {Verb::Cheaper, koisPond}, rival).summary;
        };
        QCOMPARE(whyNot(twinA), u"Sushi Twin A loses at “Closest cuisine”: 1 place is closer in cuisine."_s);
        QCOMPARE(whyNot(mysteryCafe),
                 u"Mystery Café (Japanese · price unknown) is ruled out at “Cheaper”."_s);
        VERIFY_CONTAINS(whyNot(sushiFarAway), u"is in Los Angeles, not in Chicago");
        VERIFY_CONTAINS(explained(u"kb"_s, {Verb::Entry, koisPond}, koisPond).summary,
                        u"that this step started from");
    }

    void aHybridShowsItsSharesOrItsSwitch()
    {
        const Sessions log{{{sushiFarAway, Action::Entry}, {twinB, Action::Exit}}};
        const Move entry{Verb::Entry, sushiFarAway};
        const Exhibit shares =
            explained(u"weighted(kb, popular, weight=0.75)"_s, entry, {}, log).exhibits.at(0);
        QCOMPARE(shares.rows.at(0).label + shares.rows.at(0).text + shares.rows.at(1).label +
                     shares.rows.at(1).text,
                 u"Similar places+0.75Most liked+0.25"_s);
        VERIFY_CONTAINS(explained(u"switch(cfh, kb, threshold=0.5)"_s, entry, {}, log).exhibits.at(0).note,
                        u"1.00, is above 0.50, so it answers: People like you");
        VERIFY_CONTAINS(explained(u"switch(cfh, kb, threshold=0.5)"_s, entry).exhibits.at(0).note,
                        u"so the second answers: Similar places");
    }

    void everyRecommendersAccountAddsUp_data()
    {
        QTest::addColumn<QString>("expression");
        QStringList all = hybridsOf2007()
                          << u"mixed(guided, cfp)"_s << u"cascade(guided, popular)"_s
                          << u"cascade(cascade(random, kb), cn)"_s << u"switch(cfh, cascade(itemknn, kb))"_s
                          << u"cascade(round(ut, digits=1), kb)"_s;
        for (const Word& word : vocabulary()) {
            all << QStringList(word.parts == 0 ? 1 : 0, word.name);
        }
        for (const QString& expression : all) {
            QTest::newRow(qPrintable(expression)) << expression;
        }
    }

    void everyRecommendersAccountAddsUp()
    {
        QFETCH(const QString, expression);
        const auto advisor = std::make_shared<Advisor>(crowdedCity(), expression);
        for (RestaurantIndex start = 3; start < 305; start += 43) {
            Conversation walk(advisor, 0, {Verb::Entry, start});
            for (const Verb verb : {Verb::Cheaper, Verb::Nicer, Verb::Quieter, Verb::Livelier}) {
                QCOMPARE(faultOf(*advisor, walk.page()), QString());
                walk.apply({verb});
            }
        }
    }

    void theRowsOfASumAddUpToTheScore()
    {
        for (const QString& expression :
             {u"ut"_s, u"cn"_s, u"learned"_s, u"itemknn"_s, u"weighted(kb, cn, weight=0.4)"_s}) {
            const Advisor advisor(crowdedCity(), expression);
            const Page page = answer(advisor, 0, {Verb::Entry, 20});
            const Places candidates = candidatesFor(advisor.guide(), page.request());
            const Scores scores = advisor.recommender().score(page.context, candidates, nullptr);
            double total = 0;
            const Explanation explanation = explain(advisor, page, page.main());
            for (const Exhibit::Row& row : explanation.exhibits.at(0).rows) {
                total += row.value.value();
            }
            QVERIFY2(std::abs((expression == u"cn" ? 1 / (1 + std::exp(-total)) : total) -
                              scores.sortKey(*scores.best())) < 1e-5,
                     qPrintable(expression));
        }
    }
};

QTEST_GUILESS_MAIN(ExplanationTest)
#include "explanation_test.moc"
