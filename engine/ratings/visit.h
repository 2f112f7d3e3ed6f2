#pragma once

#include "engine/catalog/criteria.h"
#include "engine/ratings/profile.h"

#include <QUuid>

namespace entree {

/// The papers' sessions end after this long without an action.
constexpr std::chrono::minutes idleLimit{10};

inline Time currentTime()
{
    return std::chrono::time_point_cast<Time::duration>(std::chrono::system_clock::now());
}

/// Everything that can happen in a visit. The first eleven match Action. Casual and Dressier, at the end, are
/// critiques too.
enum class Verb : std::uint8_t {
    Browse,
    Cheaper,
    Nicer,
    Traditional,
    Creative,
    Livelier,
    Quieter,
    Cuisine,
    Entry,
    Exit,
    Closer,
    Query,
    Show,
    Resume,
    More,
    Back,
    Forward,
    Switch,
    Pin,
    Unpin,
    Drop,
    Save,
    Unsave,
    Casual,
    Dressier
};
inline constexpr NamesOf<Verb, 25> verbNames{
    {"browse",    "cheaper", "nicer", "traditional", "creative", "livelier", "quieter", "cuisine", "entry",
     "exit",      "closer",  "query", "show",        "resume",   "more",     "back",    "forward", "switch",
     "must_have", "unpin",   "drop",  "save",        "unsave",   "casual",   "dressier"}};

constexpr Verb verbOf(Action action)
{
    return static_cast<Verb>(action);
}

/// Table VI has no row for More casual or Dressier, so they count as leaving the place.
constexpr std::optional<Action> actionOf(Verb verb)
{
    if (verb >= Verb::Casual) {
        return Action::Browse;
    }
    return verb <= Verb::Closer ? std::optional(static_cast<Action>(verb)) : std::nullopt;
}

constexpr bool isCritique(Verb verb)
{
    return (verb >= Verb::Cheaper && verb <= Verb::Cuisine) || verb == Verb::Closer || verb >= Verb::Casual;
}

/// Those that have a button.
inline constexpr std::array allCritiques{Verb::Cheaper,  Verb::Nicer,   Verb::Traditional, Verb::Creative,
                                         Verb::Livelier, Verb::Quieter, Verb::Cuisine,     Verb::Casual,
                                         Verb::Dressier, Verb::Closer};

/// It leads to no further screen, so Back does not undo it.
constexpr bool keepsScreen(Verb verb)
{
    return verb == Verb::Switch || verb == Verb::Save || verb == Verb::Unsave;
}

/// One thing that a person did, and the answer. A line of a log has only the verb and the restaurant.
struct Event {
    Verb verb = Verb::Query;
    /// The entry point, or else the main suggestion that the person acted on.
    std::optional<RestaurantIndex> restaurant;
    std::optional<Time> time;
    /// The query, or the cuisine that was chosen.
    Criteria criteria;
    /// The further scales of a compound critique, or what was pinned, unpinned or dropped.
    QString detail;
    /// The critique looked in related cuisines.
    bool widened = false;
    bool deadEnd = false;
    QString recommender;
    /// The screen that answered: the main suggestion, then its neighbours.
    std::vector<RestaurantIndex> screen;

    bool operator==(const Event&) const = default;
};

/// Stopped means that recording was switched off or the knowledge changed, so that the true end is unknown.
enum class Ending : std::uint8_t { Open, Chose, GaveUp, Left, Idle, Stopped };
inline constexpr NamesOf<Ending, 6> endingNames{{"open", "chose", "gave_up", "left", "idle", "stopped"}};

enum class Origin : std::uint8_t {
    /// Recorded here.
    Local,
    /// A line of a log.
    Imported,
    /// Recorded elsewhere, and exported as a line of a log.
    Copied,
    /// Made by no person.
    Simulated,
    /// Recorded in another library, and merged whole.
    Merged,
    /// A participant's, which the researcher has released.
    Study
};
inline constexpr NamesOf<Origin, 6> originNames{
    {"local", "imported", "copied", "simulated", "merged", "study"}};

/// Its events have their times and screens.
constexpr bool isRecorded(Origin origin)
{
    return origin == Origin::Local || origin == Origin::Merged || origin == Origin::Study;
}

struct VisitHeader {
    /// The same in every library.
    QUuid key;
    CityIndex city = 0;
    Origin origin = Origin::Local;
    /// Joins the visits of one visitor of a log. A simulated visitor's number is negative.
    std::optional<int> visitor;
    Time started;
    Ending ending = Ending::Open;
    std::optional<Time> ended;
    QString recommender;
    QString knowledge;
};

/// The papers' session, as the log of its events.
struct Visit : VisitHeader {
    std::vector<Event> events;
};

/// A visit reduced to its implicit ratings, as a line of a log holds it.
struct Session : VisitHeader {
    std::vector<Step> steps;
};

/// Whether that event found nothing. In a line of a log, a critique did if the same restaurant or none
/// follows it.
bool isDeadEnd(const Visit& visit, std::size_t event);

/// For each event, whether it still stands or was undone with Back.
std::vector<bool> standingEvents(std::span<const Event> events);

/// The actions that stand, without an Exit that was not logged as one.
std::vector<Step> standingSteps(std::span<const Event> events);

/// The one place where a visit becomes implicit ratings.
Session sessionOf(const Visit& visit);

} // namespace entree
