#include "engine/formats/bundled.h"
#include "engine/formats/walk_file.h"
#include "engine/lecture/cold_start.h"
#include "engine/lecture/log_charts.h"
#include "engine/lecture/replay.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

QString verdicts(const WorkedExample& example)
{
    QStringList parts;
    for (const Working& working : workOut(example)) {
        for (const Working::Row& row : std::span(working.rows).subspan(1)) {
            parts << (row.similarity ? QString::number(*row.similarity, 'f', 2) : u"none"_s) +
                         (row.isNearest ? u"*"_s : QString());
        }
    }
    return parts.join(u' ');
}

Visit lineOf(const std::vector<Step>& steps, int day = 0)
{
    Visit visit{{.origin = Origin::Imported, .started = Time(std::chrono::days(day)), .ending = Ending::Idle},
                {}};
    for (const Step& step : steps) {
        visit.events.push_back({.verb = verbOf(step.action), .restaurant = step.restaurant});
    }
    return visit;
}

QString rowsOf(const Table& table)
{
    QStringList rows;
    for (const QStringList& row : table.cells().mid(1)) {
        rows << row.join(u'=');
    }
    return rows.join(u' ');
}

} // namespace

class LectureTest : public QObject {
    Q_OBJECT

private slots:

    void theWorkedExampleChoosesThreeDifferentPeers()
    {
        WorkedExample example = bundled::workedExample();
        QCOMPARE(verdicts(example), u"1.00* 0.09 0.70 0.15 0.34* 0.19 -0.21 0.21 0.43*"_s);
        // Alice now says Nicer to Le Expense, as Bob did.
        example.actions[0][5] = Action::Nicer;
        QCOMPARE(verdicts(example), u"1.00* 0.09 0.70 0.31 0.34* 0.19 0.07 0.21 0.43*"_s);
        example.actions[0].assign(7, std::nullopt);
        QCOMPARE(verdicts(example), u"none none none 0.00 0.00 0.00 0.00 0.00 0.00"_s);
    }

    void theSliderRunsFromNoneToAllOfTheCitysLog()
    {
        QCOMPARE(countAt(0, 50'672), 0U);
        QCOMPARE(countAt(0.5, 9999), 99U);
        QCOMPARE(countAt(1, 50'672), 50'672U);
        const Snapshot all =
            snapshotOf(villageGuide().catalog(),
                       {{{sushiFarAway, Action::Exit}}, {{twinA, Action::Exit}}, {{twinB, Action::Exit}}});
        QCOMPARE(profilesIn(all, village), 2U);
        const Snapshot first = earliest(all, village, 1);
        QCOMPARE(first.ratings->profiles().size(), 1U);
        QCOMPARE(first.ratings->raterCount(twinA), 1U);
        QCOMPARE(before(all, village, Time()).ratings->profiles().size(), 0U);
    }

    void aRecordedVisitReplaysAsItWent()
    {
        QVERIFY(holds([] {
            static const auto advisor = std::make_shared<Advisor>(crowdedCity(), u"guided"_s);
            Conversation walk(advisor, 0, {Verb::Entry, below(305)});
            for (unsigned left = below(8); left > 0; --left) {
                const unsigned kind = below(11);
                const std::vector<RestaurantIndex> screen = walk.page().screen();
                if (kind < 6) {
                    walk.apply({verbOf(originalScales[kind])});
                } else if (kind == 6 && walk.position() > 0) {
                    walk.apply({Verb::Back});
                } else if (kind == 7) {
                    const QStringList labels = walk.guide().featureLabels(screen.back());
                    walk.apply({.verb = Verb::Pin, .subject = labels[below(labels.size())]});
                } else if (const Remarks remarks = walk.page().remarks(); kind == 8 && !remarks.empty()) {
                    walk.apply({.verb = Verb::Drop, .subject = remarks[below(remarks.size())].name()});
                } else if (screen.size() > 1) {
                    walk.apply({Verb::Browse, screen[1]});
                }
            }
            const Visit visit = walk.visitEndedAs(Ending::Left);
            for (std::size_t at = 0; at < visit.events.size(); ++at) {
                const Replayed step = replay(*advisor, visit, at);
                if (const Event& event = visit.events[at]; event.verb == Verb::Pin) {
                    RC_ASSERT(event.deadEnd || !step.answer.empty());
                } else if (isCritique(event.verb) || event.verb == Verb::Entry) {
                    RC_ASSERT(step.wasDeadEnd == step.answer.empty());
                    RC_ASSERT(placesOf(std::span(step.answer).first(step.logged.size())) == step.logged);
                }
            }
        }));
    }

    void aLineOfTheLogTellsWhatCameNext()
    {
        const Visit line = lineOf({{koisPond, Action::Browse},
                                   {twinA, Action::Cheaper},
                                   {noodleNook, Action::Cuisine},
                                   {tacoShed, Action::Livelier}});
        const auto advisor = villageAdvisor(u"kb"_s);
        VERIFY_CONTAINS(replay(*advisor, line, 0).note, u"was not logged");
        const Replayed cheaper = replay(*advisor, line, 1);
        QCOMPARE(cheaper.logged, Places{noodleNook});
        QCOMPARE(cheaper.answer.front().restaurant, noodleNook);
        VERIFY_CONTAINS(replay(*advisor, line, 2).note, u"which cuisine");
        QVERIFY(replay(*advisor, line, 3).wasDeadEnd);
    }

    void theLogIsCounted()
    {
        LogTally tally;
        QVERIFY(tally.tables().empty());
        tally.add(lineOf({{twinA, Action::Nicer}, {twinA, Action::Nicer}, {koisPond, Action::Exit}}, 0));
        tally.add(lineOf({{twinA, Action::Cheaper}, {twinA, Action::Nicer}, {koisPond, Action::Exit}}, 2));
        tally.add(lineOf({{twinA, Action::Cheaper}}, 400));
        const std::vector<Table> tables = tally.tables();
        QCOMPARE(rowsOf(tables[0]), u"1970-01-01=1 1970-01-02=0 1970-01-03=1 …=0 1971-02-05=1"_s);
        QVERIFY(rowsOf(tables[1]).startsWith(u"1=1 2=0 3=2 4=0"));
        QVERIFY(rowsOf(tables[2]).startsWith(u"Less $$=2 Nicer=3 Traditional=0"));
        QVERIFY(rowsOf(tables[3]).startsWith(u"Less $$=100.0% Nicer=0.0%"));
        QCOMPARE(std::pair(tally.stranded(), tally.lost()), std::pair(2UL, 1UL));

        Visit own = lineOf({{twinA, Action::Nicer}, {twinB, Action::Nicer}, {koisPond, Action::Exit}}, 0);
        own.events[0].verb = Verb::Casual;
        own.events[1].verb = Verb::Dressier;
        tally.add(own);
        VERIFY_CONTAINS(rowsOf(tally.tables()[2]), u"Quieter=0 More casual=1 Dressier=1");
    }

    void aMistakeInAWalkGetsItsLineAndCause()
    {
        const auto parse = [](const QString& step) {
            return parseWalk(u"title = 'T'\ncity = 'chicago'\n[[steps]]\nsay = 'Look.'\n"_s + step,
                             u"w.toml"_s, villageGuide().catalog());
        };
        QCOMPARE(parse(u"moves = ['Like  CHICAGO/0', 'Cheaper']\n[[steps]]\nsay = 'Again.'"_s)
                     ->steps.at(1)
                     .moves.size(),
                 2U);
        VERIFY_FAILS(parse({}), u"w.toml:3: This step needs “moves”");
        VERIFY_FAILS(parse(u"moves = ['nicer']"_s), u"w.toml:5: “nicer” cannot stand here");
        VERIFY_FAILS(parse(u"moves = ['like chicago/99']"_s), u"w.toml:5: The library has no restaurant");
        VERIFY_FAILS(parse(u"using = 'kbb'"_s), u"w.toml:5: There is no recommender");
        VERIFY_FAILS(parse(u"mooves = []"_s), u"Did you mean “moves”?");
    }
};

QTEST_GUILESS_MAIN(LectureTest)
#include "lecture_test.moc"
