#include "engine/ratings/visit.h"
#include "tests/support/checks.h"

using namespace entree;
using namespace entree::test;

namespace {

using Steps = std::vector<Step>;

/// The verb, the restaurant acted on, and the main suggestion that answered.
Event did(Verb verb, RestaurantIndex on, RestaurantIndex answer)
{
    return {.verb = verb, .restaurant = on, .deadEnd = isCritique(verb) && on == answer, .screen = {answer}};
}

Steps stepsOf(Ending ending, std::vector<Event> events)
{
    return sessionOf({{.ending = ending}, std::move(events)}).steps;
}

Event entry()
{
    return did(Verb::Entry, 1, 2);
}

Event cheaper()
{
    return did(Verb::Cheaper, 2, 3);
}

constexpr Step entered{1, Action::Entry};
constexpr Step tooDear{2, Action::Cheaper};

} // namespace

class VisitTest : public QObject {
    Q_OBJECT

private slots:

    void theLastPlaceSeenIsTheExit()
    {
        for (const Ending ending : {Ending::Left, Ending::Idle}) {
            QCOMPARE(stepsOf(ending, {entry(), cheaper()}), (Steps{entered, tooDear, {3, Action::Exit}}));
        }
        QCOMPARE(stepsOf(Ending::Chose, {entry(), cheaper(), did(Verb::Exit, 3, 3)}),
                 (Steps{entered, tooDear, {3, Action::Exit}}));
    }

    void thereIsNoExitAfterGivingUpOrARejection()
    {
        QCOMPARE(stepsOf(Ending::GaveUp, {entry(), cheaper()}), (Steps{entered, tooDear}));
        QCOMPARE(stepsOf(Ending::Open, {entry(), cheaper()}), (Steps{entered, tooDear}));
        QCOMPARE(stepsOf(Ending::Left, {entry(), did(Verb::Cheaper, 2, 2)}), (Steps{entered, tooDear}));
        QCOMPARE(stepsOf(Ending::Open, {entry()}), (Steps{entered, {2, Action::Exit}}));
    }

    void backUndoesAndForwardRestores()
    {
        const Event back = did(Verb::Back, 3, 2);
        QCOMPARE(stepsOf(Ending::Left, {entry(), cheaper(), back}), (Steps{entered, {2, Action::Exit}}));
        QCOMPARE(stepsOf(Ending::GaveUp, {entry(), cheaper(), back, did(Verb::Forward, 2, 3)}),
                 (Steps{entered, tooDear}));
        QCOMPARE(stepsOf(Ending::GaveUp, {entry(), cheaper(), back, did(Verb::Nicer, 2, 4)}),
                 (Steps{entered, {2, Action::Nicer}}));
    }

    void backUndoesMoreAndDeadEndsWithTheirScreen()
    {
        QCOMPARE(stepsOf(Ending::GaveUp, {entry(), cheaper(), did(Verb::More, 3, 3), did(Verb::Back, 3, 3)}),
                 (Steps{entered, tooDear}));
        QCOMPARE(
            stepsOf(Ending::GaveUp, {entry(), cheaper(), did(Verb::Cheaper, 3, 3), did(Verb::Back, 3, 2)}),
            Steps{entered});
    }

    void aResumedVisitMayGoBackBeyondItsStart()
    {
        std::vector events{did(Verb::Resume, 2, 2), cheaper(), did(Verb::Back, 3, 2), did(Verb::Back, 2, 9),
                           did(Verb::Forward, 9, 2)};
        QCOMPARE(stepsOf(Ending::GaveUp, events), Steps{});
        events.push_back(did(Verb::Forward, 2, 3));
        QCOMPARE(stepsOf(Ending::GaveUp, events), Steps{tooDear});
    }

    void aProfileKeepsTheLatestActionInOrder()
    {
        QCOMPARE(profileOf(Steps{{1, Action::Browse}, {2, Action::Nicer}, {1, Action::Exit}}),
                 (Profile{{2, -1, Action::Nicer}, {1, 1, Action::Exit}}));
    }

    void verbsBeginWithTheActions() { QCOMPARE(verbNames.all().mid(0, actionCount), actionNames.all()); }
};

QTEST_GUILESS_MAIN(VisitTest)
#include "visit_test.moc"
