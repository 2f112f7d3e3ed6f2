#include "engine/formats/bundled.h"
#include "engine/recommend/basic/peers.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

Places similarTo(RestaurantIndex source, const QString& expression, const Sessions& sessions = {})
{
    return placesOf(answer(*villageAdvisor(expression, sessions), village, {Verb::Entry, source}).list);
}

} // namespace

class RecommendersTest : public QObject {
    Q_OBJECT

private slots:

    void kbOrdersByCuisineThenPrice()
    {
        const Places order = similarTo(sushiFarAway, u"kb"_s);
        QCOMPARE(Places(order.begin(), order.begin() + 6),
                 (Places{twinA, twinB, noodleNook, koisPond, mysteryCafe, thaiTop}));
    }

    void kbLeavesTiesAndEntreeBreaksThem()
    {
        const Snapshot snapshot = snapshotOf(villageData().catalog);
        const Context context{profileOf(std::array{Step{sushiFarAway, Action::Entry}})};
        const Scores modern =
            resolve(u"kb"_s, snapshot).recommender->score(context, Places{twinA, twinB}, nullptr);
        const Scores original =
            resolve(u"entree"_s, snapshot).recommender->score(context, Places{twinA, twinB}, nullptr);
        QCOMPARE(modern[0].value(), modern[1].value());
        QVERIFY(original[0].value() > original[1].value());
    }

    void givenOnlyAProfileKbIssuesTheLastCritiqueAgain()
    {
        const Scores scores = resolve(u"kb"_s, snapshotOf(villageData().catalog))
                                  .recommender->score({profileOf(std::array{Step{twinA, Action::Cheaper}})},
                                                      Places{noodleNook, tacoShed, twinB, koisPond}, nullptr);
        QVERIFY(scores[0].value() > scores[1].value());
        QVERIFY(!scores[2] && !scores[3]);
    }

    void tableSixIsSymmetric()
    {
        for (std::size_t a = 0; a < actionCount; ++a) {
            for (std::size_t b = 0; b < actionCount; ++b) {
                QCOMPARE(papersAgreement()(Action(a), Action(b)),
                         a == b ? 1.0 : papersAgreement()(Action(b), Action(a)));
            }
        }
        QCOMPARE(papersAgreement()(Action::Livelier, Action::Quieter), -1.0);
        QCOMPARE(papersAgreement()(Action::Nicer, Action::Quieter), 0.5);
    }

    void cfhScoresByThePeersMeanAndMarksTheRest()
    {
        const Step entry{sushiFarAway, Action::Entry};
        const Sessions sessions{{entry, {thaiTop, Action::Exit}},
                                {entry, {thaiTop, Action::Nicer}, {tacoShed, Action::Exit}},
                                {{greenFork, Action::Exit}}};
        const Page page = answer(*villageAdvisor(u"cfh"_s, sessions), village, {Verb::Entry, sushiFarAway});
        QCOMPARE(std::vector(page.list.begin(), page.list.begin() + 3),
                 (std::vector<Suggestion>{{tacoShed, true}, {thaiTop, true}, {twinA, false}}));
    }

    void theNewestVisitCountsAmongManyEquals()
    {
        const Step entry{sushiFarAway, Action::Entry};
        Sessions sessions(500, {entry});
        sessions.push_back({entry, {tacoShed, Action::Exit}});
        QCOMPARE(similarTo(sushiFarAway, u"cfh"_s, sessions).front(), tacoShed);
    }

    void entreecBreaksOnlyTies()
    {
        const Step entry{sushiFarAway, Action::Entry};
        const Places order = similarTo(sushiFarAway, u"entreec"_s,
                                       {{entry, {twinB, Action::Exit}, {noodleNook, Action::Exit}}});
        QCOMPARE(Places(order.begin(), order.begin() + 4), (Places{twinB, twinA, noodleNook, koisPond}));
    }

    void noRecommenderAnswersACritiqueWithWorse()
    {
        const Catalog city = bundled::sampleCity().catalog;
        const std::size_t size = city.restaurants().size();
        QVERIFY(holds([&] {
            const Advisor advisor(snapshotOf(city, anySessions(size, 30)),
                                  *rc::gen::element(u"kb"_s, u"entree"_s, u"cfh"_s, u"entreec"_s));
            const RestaurantIndex source = below(size);
            const Scale scale = originalScales.at(below(originalScales.size()));
            const auto valueOf = [&](RestaurantIndex place) {
                return advisor.guide().describe(place).value(scale, advisor.rules());
            };
            for (const Suggestion& found : answer(advisor, 0, {verbOf(scale), source}).list) {
                RC_ASSERT(valueOf(found.restaurant).value() >
                          valueOf(source).value_or(advisor.guide().median(0, scale).value()));
            }
        }));
    }

    void theTraceComesFromTheScoring()
    {
        const Step entry{sushiFarAway, Action::Entry};
        const auto advisor = villageAdvisor(u"entreec"_s, {{entry, {twinB, Action::Exit}}});
        const Trace trace =
            advisor
                ->explain({profileOf(std::array{entry}),
                           requestSimilar(advisor->guide(), village, sushiFarAway, Rules::Modern)},
                          twinA)
                .trace;
        const auto stagesOf = [](const TraceNode& node) {
            QStringList stages;
            for (const Funnel::Stage& stage : std::get<Funnel>(node.evidence).stages) {
                stages << u"%1 %2 behind %3"_s.arg(stage.name).arg(stage.remaining).arg(stage.ahead);
            }
            return stages.join(u", ");
        };
        const TraceNode& cascade = trace.nodes.at(0);
        QCOMPARE(stagesOf(cascade), u"kb 2 behind 0, cfh 1 behind 1"_s);
        QCOMPARE(stagesOf(cascade.children.at(0)),
                 u"cuisine 5 behind 0, price 2 behind 0, quality 2 behind 0, atmosphere 2 behind 0"_s);
        QCOMPARE(std::get<CuisinePath>(cascade.children.at(0).children.at(0).evidence).cuisines.size(), 1U);
        QCOMPARE(std::get<PeerRatings>(cascade.children.at(1).evidence).consulted, 1U);
    }
};

QTEST_GUILESS_MAIN(RecommendersTest)
#include "recommenders_test.moc"
