#include "engine/store/participant_store.h"
#include "engine/study/results.h"
#include "engine/study/simulation.h"
#include "engine/workspace/study/analysis.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;
using namespace std::chrono_literals;

namespace {

const Sitting::Keeper keepNothing = [](const Participant&, const Entry&) {};

} // namespace

class SittingTest : public QObject {
    Q_OBJECT

private slots:
    void anyPartOfALogGivesTheScreenThatItEndedOn()
    {
        const Scratch scratch;
        const std::unique_ptr<Library> library = openLibrary(scratch.library());
        const auto rig = rigFor(*library, studyText(u"within"_s, 2));
        QVERIFY(holds([&] {
            Participant participant = simulateParticipant(rig, 1 + static_cast<int>(below(1000)));
            participant.entries.resize(1 + below(participant.entries.size()));
            const Sitting again(rig, participant, keepNothing);
            const Entry& last = participant.entries.back();
            RC_ASSERT((again.conversation() == nullptr) == last.endsStage());
            if (!last.endsStage()) {
                RC_ASSERT(again.conversation()->page().screen() == last.event->screen);
            }
        }));
    }

    void aStepThatCannotBeKeptIsNotTaken()
    {
        const Scratch scratch;
        bool isFull = false;
        Sitting sitting(rigFor(*openLibrary(scratch.library()), studyText(u"between"_s, 1)), {.number = 1},
                        [&](const Participant&, const Entry&) {
                            if (isFull) {
                                throw Error(u"full"_s);
                            }
                        });
        sitting.beginTask();
        isFull = true;
        VERIFY_FAILS(sitting.apply({Verb::Cheaper}), u"full");
        VERIFY_FAILS(sitting.choose(), u"full");
        QCOMPARE(sitting.conversation()->page().main(), 0U);
        QCOMPARE(sitting.participant().entries.size(), 1U);
    }

    void idlingEndsNothingAndACrashCostsNoTime()
    {
        const Scratch scratch;
        const auto rig = rigFor(*openLibrary(scratch.library()), studyText(u"between"_s, 1));
        std::chrono::milliseconds now{};
        const auto clock = [&] { return Sitting::Moment{Time(now), now}; };
        Sitting first(rig, {.number = 1}, keepNothing, clock);
        now += 5s;
        first.beginTask();
        now += 1h;
        first.apply({Verb::Cheaper});
        first.apply({Verb::Nicer});
        first.apply({Verb::Back});
        first.apply({.verb = Verb::Back, .subject = alongTrail});
        now += 24h;
        Sitting second(rig, first.participant(), keepNothing, clock);
        second.resume();
        now += 2s;
        second.giveUp();
        const StudyData::Member member = memberOf(second.participant(), {rig, &rig->study});
        const StageOutcome outcome = outcomesOf(member).at(0);
        QCOMPARE(outcome.seconds(), 3602.0);
        QCOMPARE(outcome.clicks(), 3);
        QVERIFY(outcome.wasInterrupted() && !outcome.isSuccess(rig->guide().catalog()));
    }

    void theSusIsScoredAndAnswersAreChecked()
    {
        const Scratch scratch;
        const auto rig = rigFor(
            *openLibrary(scratch.library()),
            studyText(u"between"_s, 1, u"[[questionnaires]]\nname='s'\nwhen='start'\nstandard='sus'"_s));
        Sitting sitting(rig, {.number = 1}, keepNothing);
        Answers answers;
        for (const int point : {5, 2, 4, 1, 3, 3, 5, 2, 4, 6}) {
            answers[QString::number(answers.size() + 1)] = QString::number(point);
        }
        VERIFY_FAILS(sitting.answer(answers), u"I needed to learn");
        answers[u"10"_s] = u"1"_s;
        sitting.answer(answers);
        // The odd ones give 4 + 3 + 2 + 4 + 3, and the even ones 3 + 4 + 2 + 3 + 4.
        QCOMPARE(outcomesOf(memberOf(sitting.participant(), {rig, &rig->study})).at(0).score(), 80.0);
    }

    void demographicAnswersReachTheRecommender()
    {
        const Scratch scratch;
        const std::unique_ptr<Library> library = openLibrary(scratch.libraryWith(townFolder()));
        const auto rig = rigFor(*library, studyText(u"between"_s, 1, uR"(
            [[questionnaires]]
            name = "about"
            when = "start"
            questions = [{name = "b", kind = "choice", text = "?", trait = "budget", choices = ["Little", "No matter"], values = ["low", "high"]}])"_s)
                                              .replace(u"sample"_s, u"mexico"_s)
                                              .replace(u"guided"_s, u"dm(peers=1)"_s));
        const auto screenOf = [&](const QString& answer) {
            Sitting sitting(rig, {.number = 1}, keepNothing);
            sitting.answer({{u"b"_s, answer}});
            sitting.beginTask();
            return sitting.conversation()->page();
        };
        QCOMPARE(screenOf(u"Little"_s).context.person, (Traits{{u"budget"_s, u"low"_s}}));
        QVERIFY(screenOf(u"Little"_s).list != screenOf(u"No matter"_s).list);
    }

    void whatTheLibraryLearnsLaterDoesNotReachTheStudy()
    {
        const Scratch scratch;
        const QString text = studyText(u"between"_s, 1);
        const Participant first = takePart(scratch.library(), text);
        const std::unique_ptr<Library> library = openLibrary(scratch.library());
        Knowledge knowledge = *readKnowledge(*library);
        std::ranges::reverse(knowledge.retrieval.metrics);
        knowledge.digest = u"edited"_s;
        useKnowledge(*library, knowledge);
        release(*library, u"trial"_s, {});
        const Participant second = takePart(scratch.library(), text);
        const Participant third =
            takePart(scratch.library(), QString(text).replace(u"May we?"_s, u"Please?"_s));
        for (const Participant& later : {second, third}) {
            QVERIFY(later.entries[1].event == first.entries[1].event);
        }
        const std::vector<StudyVersion> versions = listVersions(*library);
        QCOMPARE(versions.size(), 2U);
        QCOMPARE(versions[1].label(), u"version 2"_s);
        QCOMPARE(versions[1].dataDigest, versions[0].dataDigest);
        QCOMPARE(third.number, 3);
        QVERIFY(readEntries(*library, first.key, frozenRestaurants(*library, first.version).catalog()) ==
                first.entries);
    }

    void eachParticipantCountsOnceAndThePracticeNever()
    {
        const Scratch scratch;
        const QString text = studyText(u"within"_s, 2, u"[practice]\nscenario = 'Try.'"_s);
        const std::unique_ptr<Library> library = openLibrary(scratch.library());
        const auto rig = rigFor(*library, text);
        for (const int extra : {0, 1, 2}) {
            Sitting sitting = enrol(*library, rig, Cohort::Real);
            while (const StudyStage* stage = sitting.stage()) {
                sitting.beginTask();
                sitting.apply(*stage->task == 0 ? Move{Verb::Entry, 5} : Move{Verb::Cheaper});
                for (int click = 0; *stage->condition == 1 && click < 1 + extra; ++click) {
                    sitting.apply({Verb::Livelier});
                }
                *stage->condition == 0 ? sitting.choose() : sitting.giveUp();
            }
        }
        enrol(*library, rig, Cohort::Pilot);
        const Report report = resultsOf(readStudy(*library, {rig->study}, {}));
        QCOMPARE(report.table(u"conditions")->cells()[1].mid(1, 3).join(u' '), u"3 3 1.00"_s);
        QCOMPARE(report.table(u"conditions")->cells()[2].mid(1, 3).join(u' '), u"3 3 3.00"_s);
        // The differences are −1, −2 and −3.
        QCOMPARE(report.table(u"tests")->cells()[1].join(u'|'),
                 u"clicks|a − b|paired t|3|-2.00|-4.48|0.48|-3.46|2.0|0.0742"_s);
        QCOMPARE(report.table(u"tests")->cells()[3].join(u'|'),
                 u"success|a − b|McNemar's exact|3|1.00|–|–|–|–|0.2500"_s);
        VERIFY_CONTAINS(report.notes.join(u' '), u"left out: 1 pilot");
        QCOMPARE(release(*library, u"trial"_s, {}), 6U);
    }
};

QTEST_GUILESS_MAIN(SittingTest)
#include "sitting_test.moc"
