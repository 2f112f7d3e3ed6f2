#pragma once

#include "engine/ratings/visit.h"
#include "engine/recommend/recommender.h"

namespace entree {

/// Something that a person asks of the conversation.
struct Move {
    Verb verb = Verb::Query;
    /// The restaurant to start from, to show, or to browse to.
    std::optional<RestaurantIndex> restaurant;
    /// The query, the cuisine to change to, or what to be closer to.
    Criteria criteria;
    Reach reach = Reach::SameCuisine;
    /// The further scales of a compound critique.
    std::vector<Scale> also;
    /// The feature to pin or unpin, or the name of the remark to drop.
    QString subject;

    /// All that a critique asks for more of.
    std::vector<Scale> scales() const;
};

constexpr Verb verbOf(Scale scale)
{
    return scale == Scale::Casual     ? Verb::Casual
           : scale == Scale::Dressier ? Verb::Dressier
                                      : verbOf(actionOf(scale));
}

constexpr std::optional<Scale> scaleOf(Verb verb)
{
    if (verb >= Verb::Casual) {
        return verb == Verb::Casual ? Scale::Casual : Scale::Dressier;
    }
    const std::optional<Action> action = actionOf(verb);
    return action ? scaleOf(*action) : std::nullopt;
}

/// One scale, or several as a compound critique.
Move critiqueOf(std::span<const Scale> scales);

/// Such as "nicer quieter".
QString wordsFor(std::span<const Scale> scales);

/// The move that a recorded event came of.
Move moveOf(const Event& event);

/// The request less one of its parts. A critique of which nothing is left has no request.
std::optional<Move> lessOne(Move asked, const Remark& part);

/// Where a visit takes place: a Show in its restaurant's city, and any other start in the one that was
/// chosen.
CityIndex cityOf(const Move& start, const Catalog& catalog, CityIndex chosen);

} // namespace entree
