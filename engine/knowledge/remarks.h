#pragma once

#include "engine/knowledge/request.h"

namespace entree {

/// A critique or a wish that is remembered for the rest of a visit. Unlike a request, it rules nothing out.
struct Remark {
    std::variant<Scale, Wish> topic;
    Constraint constraint;
    /// The restaurant that was critiqued. A wish of the first screen has none.
    std::optional<RestaurantIndex> source;
    /// Of a wish.
    QString value;
    /// A later one took its place. It asks for nothing now, but still hints at what is wanted.
    bool isOverridden = false;

    /// Such as "nicer" or "cuisine".
    QString name() const;
    /// Of going against it.
    int weight() const { return std::holds_alternative<ServesAny>(constraint) ? 2 : 1; }
};

/// The oldest first. Of each topic, at most one is not overridden.
using Remarks = std::vector<Remark>;

Remark remarkOf(const Guide& guide, CityIndex city, RestaurantIndex source, Scale scale);
/// Throws on a name that is not on a menu.
Remark remarkOf(const Guide& guide, Wish wish, const QString& value, std::optional<RestaurantIndex> source);

/// Such as Livelier and Quieter.
bool areOpposite(Scale a, Scale b);

/// Adds what was just said, and overrides what that contradicts: its own topic, its opposite, and whatever no
/// place in the city has together with it. A cuisine gives way only to another, so that one slip cannot lose
/// it.
void remember(Remarks& remarks, const Remarks& said, const Guide& guide, CityIndex city);

/// Removes that topic's. No chip shows the overridden ones, so they go too, lest one of them stand in for it.
void drop(Remarks& remarks, std::variant<Scale, Wish> topic);

/// What could be said against one restaurant, by someone who wants another.
class Complaints {
public:
    Complaints(const Guide& guide, CityIndex city, RestaurantIndex critiqued);

    /// A bit for each scale on which the other is better.
    unsigned scalesWonBy(const Description& other) const;
    bool lacksCuisineOf(const Description& other) const;
    /// Those scales, and the cuisine.
    int countFor(const Description& other) const;

private:
    const Description& m_critiqued;
    std::array<int, originalScales.size()> m_values;
};

} // namespace entree
