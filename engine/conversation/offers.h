#pragma once

#include "engine/conversation/compounds.h"

namespace entree {

/// Where a critique's button leads, before it is pressed.
struct Offer {
    Scale scale = Scale::Cheaper;
    std::size_t count = 0;
    /// Related cuisines, when the original's rules find nothing in this one but something there.
    Reach reach = Reach::SameCuisine;
    std::optional<RestaurantIndex> leadsTo;
    /// That place shares no cuisine with the main suggestion.
    bool leavesCuisine = false;
    /// The city's guide says nothing on this scale.
    bool isUnknown = false;

    Move move() const { return {.verb = verbOf(scale), .reach = reach}; }
};

Offer offerFor(const Conversation& conversation, Scale scale);

/// All that a screen offers.
struct Offers {
    std::vector<Offer> critiques;
    /// None if this dialog never has any.
    std::optional<std::vector<Compound>> compounds;
};

Offers offersFor(const Conversation& conversation, bool withCompounds = true);

/// The page answers a critique on a scale, Closer, a must-have or a Show with a place that shares no cuisine
/// with the last.
bool leavesCuisine(const Guide& guide, const Page& page);

/// What a place gains and loses against the one before it.
struct Difference {
    QStringList lostCuisines;
    QStringList gainedFeatures;
    QStringList lostFeatures;
    /// Levels dearer; 0 if either price is unknown.
    int priceChange = 0;
};

Difference differenceOf(const Guide& guide, RestaurantIndex place, std::optional<RestaurantIndex> before);

} // namespace entree
