#pragma once

#include "engine/conversation/move.h"
#include "engine/knowledge/musts.h"
#include "engine/recommend/advisor.h"

namespace entree {

constexpr std::size_t neighboursPerScreen = 9;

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
