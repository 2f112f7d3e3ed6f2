#pragma once

#include "engine/ratings/visit.h"
#include "engine/study/agenda.h"

#include <QMap>

#include <memory>

namespace entree {

/// Each is numbered apart from the others.
enum class Cohort : std::uint8_t { Real, Pilot, Simulated };
inline constexpr NamesOf<Cohort, 3> cohortNames{{"real", "pilot", "simulated"}};

constexpr int highestParticipant = 1'000'000;

/// By question. A Likert answer is its point, from 1. One that was skipped is not there.
using Answers = QMap<QString, QString>;

/// A critique that a screen offered.
struct Offered {
    /// Such as "nicer", or "nicer quieter".
    QString critique;
    int count = 0;

    bool operator==(const Offered&) const = default;
};

/// One line of a participant's log, which only grows.
struct Entry {
    enum class Kind : std::uint8_t { Begin, Step, NewSearch, Choose, GiveUp, Answer, Resume };
    static constexpr NamesOf<Kind, 7> kindNames{
        {"begin", "step", "new_search", "choose", "give_up", "answer", "resume"}};

    Kind kind = Kind::Begin;
    /// In the participant's agenda.
    std::size_t stage = 0;
    Time time;
    /// Since the stage began, by a clock that cannot be set, and without the time that the program was down.
    std::chrono::milliseconds elapsed{};
    QString program;
    /// What was asked, and the screen that answered. None if the first screen or no screen followed.
    std::optional<Event> event;
    std::vector<Offered> offers;
    Answers answers;

    bool endsStage() const { return kind == Kind::Choose || kind == Kind::GiveUp || kind == Kind::Answer; }
    /// A click on the trail is logged as several Backs, of which only the first counts.
    bool isClick() const;
    bool operator==(const Entry&) const = default;
};

/// The detail of a Back that is not the first of its click.
inline constexpr QLatin1StringView alongTrail("trail");

struct Participant {
    QUuid key;
    /// The id of the study's version.
    QString version;
    Cohort cohort = Cohort::Real;
    int number = 0;
    /// 0 is a computer that is no station.
    int station = 0;
    QString code;
    Time consented;
    std::vector<Entry> entries;

    /// The number of stages that they have finished.
    std::size_t progress() const;
};

} // namespace entree
