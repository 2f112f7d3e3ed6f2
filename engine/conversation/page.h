#pragma once

#include "engine/ratings/visit.h"
#include "engine/recommend/advisor.h"

namespace entree {

constexpr std::size_t neighboursPerScreen = 9;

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

/// One screen of the conversation.
struct Page {
    /// What led to this screen. Browse and More stay within the list that `asked` made.
    Verb verb = Verb::Query;
    /// Its restaurant is the one that was named or critiqued.
    Move asked;
    /// All that the recommender was told.
    Context context;

    Musts musts;
    QString recommender;
    /// The recommender heeds the remarks.
    bool remembers = false;
    /// The place that the main suggestion is compared with.
    std::optional<RestaurantIndex> before;
    /// The main suggestion, then all the others.
    std::vector<Suggestion> list;
    /// How many places meet the request. In a large city the list holds only the best of them.
    std::size_t count = 0;
    /// The person chose the main suggestion from among the neighbours.
    bool isPicked = false;
    std::size_t skipped = 0;

    const Request& request() const { return *context.request; }
    /// Those that the recommender heeds and that still stand.
    Remarks remarks() const;
    RestaurantIndex main() const { return list.front().restaurant; }
    std::span<const Suggestion> neighbours() const;
    std::vector<RestaurantIndex> screen() const;
    bool hasMore() const { return 1 + skipped + neighboursPerScreen < list.size(); }
};

/// Throws on a move that is no Entry, Query, Show or critique, or lacks a part.
Request requestOf(const Advisor& advisor, CityIndex city, const Move& asked, const Musts& musts);

/// What such a move gets, after what the context holds. Its list is empty if nothing is found.
Page answer(const Advisor& advisor, CityIndex city, const Move& asked, Context earlier = {},
            Musts musts = {});

} // namespace entree
