#include "engine/lab/fidelity.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

std::vector<Session> times(std::size_t count, const std::vector<Step>& steps,
                           std::vector<Session> others = {})
{
    others.insert(others.end(), count, Session{{}, steps});
    return others;
}

constexpr Step nicer{twinA, Action::Nicer};
using Answers = std::vector<LoggedAnswer>;

} // namespace

class FidelityTest : public QObject {
    Q_OBJECT

private slots:

    void anAnswerNeedsFiveSightingsAndHalfOfThem()
    {
        const std::vector<Step> usual{nicer, {koisPond, Action::Exit}};
        QCOMPARE(loggedAnswers(times(4, usual)), Answers{});
        const auto mixed = times(3, usual, times(2, {nicer, {thaiTop, Action::Exit}}, times(1, {nicer})));
        QCOMPARE(loggedAnswers(mixed), (Answers{{twinA, Scale::Nicer, koisPond}}));
        QCOMPARE(loggedAnswers(times(1, {nicer}, mixed)), Answers{});
    }

    void repeatsCollapseAndStayingPutIsADeadEnd()
    {
        QCOMPARE(loggedAnswers(times(4, {nicer, nicer, {koisPond, Action::Exit}})), Answers{});
        QCOMPARE(loggedAnswers(times(3, {nicer}, times(2, {nicer, {twinA, Action::Exit}}))),
                 (Answers{{twinA, Scale::Nicer, {}}}));
    }

    void theHalvesAreCountedApart()
    {
        const FidelityReport report =
            measureFidelity(*villageAdvisor(u"entree"_s), Answers{{koisPond, Scale::Cheaper, noodleNook},
                                                                  {twinA, Scale::Nicer, thaiTop},
                                                                  {noodleNook, Scale::Nicer, twinB},
                                                                  {noodleNook, Scale::Cheaper, {}},
                                                                  {twinB, Scale::Cheaper, {}}});
        QCOMPARE(report.even, (Fidelity{2, 1, 1, 1, 0, 0}));
        QCOMPARE(report.odd, (Fidelity{1, 0, 1, 1, 2, 1}));
    }
};

QTEST_GUILESS_MAIN(FidelityTest)
#include "fidelity_test.moc"
