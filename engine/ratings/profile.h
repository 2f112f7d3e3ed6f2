#pragma once

#include "engine/base/names_of.h"
#include "engine/catalog/catalog.h"

#include <QDateTime>

#include <chrono>

namespace entree {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

/// In UTC.
inline QDateTime dateTimeOf(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC);
}

/// What a person can do about a restaurant, in the order of Table VI (Burke 2002), then Closer.
enum class Action : std::uint8_t {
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
    Closer
};
constexpr std::size_t actionCount = 11;
inline constexpr NamesOf<Action, actionCount> actionNames{{"browse", "cheaper", "nicer", "traditional",
                                                           "creative", "livelier", "quieter", "cuisine",
                                                           "entry", "exit", "closer"}};

struct Step {
    RestaurantIndex restaurant;
    Action action;

    bool operator==(const Step&) const = default;
};

struct Rating {
    RestaurantIndex restaurant;
    /// From -1 to 1.
    float value;
    /// Present in an implicit rating.
    std::optional<Action> action;

    bool operator==(const Rating&) const = default;
};

/// Like or dislike, or the graded values of Burke (2002, §5.2).
enum class RatingScale : std::uint8_t { Binary, Scalar };

constexpr float valueOf(const Rating& rating, RatingScale scale)
{
    if (scale == RatingScale::Binary) {
        return static_cast<float>(static_cast<int>(rating.value > 0) - static_cast<int>(rating.value < 0));
    }
    return rating.action == Action::Exit ? 0.8F : rating.action == Action::Browse ? -0.5F : rating.value;
}

/// For the measures that compare actions: an explicit like stands as an Exit, and the rest as Browse.
constexpr Action actionOf(const Rating& rating)
{
    return rating.action.value_or(rating.value > 0 ? Action::Exit : Action::Browse);
}

/// One person's ratings, one for each restaurant, the oldest first.
using Profile = std::vector<Rating>;
using ProfileView = std::span<const Rating>;

/// Entry and Exit are +1, the rest -1 (Burke 2002, §5.2).
Rating ratingOf(const Step& step);

/// Replaces any earlier rating of that restaurant.
void addLatest(Profile& profile, const Rating& rating);

/// Keeps the latest action on each restaurant.
Profile profileOf(std::span<const Step> steps);

} // namespace entree
