#include "engine/lecture/worked_example.h"

#include "engine/lab/statistics.h"
#include "engine/recommend/basic/peers.h"

namespace entree {
namespace {

using Actions = std::vector<std::optional<Action>>;

Profile profileIn(const Actions& actions)
{
    Profile profile;
    for (RestaurantIndex place = 0; place < actions.size(); ++place) {
        if (actions[place]) {
            profile.push_back(ratingOf({place, *actions[place]}));
        }
    }
    return profile;
}

double scalarOf(std::optional<Action> action)
{
    return action ? valueOf(ratingOf({0, *action}), RatingScale::Scalar) : 0;
}

/// `cellOf(own, theirs)` fills the table.
template <typename Cell>
Working workingOf(const WorkedExample& example, const PeerFinder& finder, Cell cellOf)
{
    const Profile own = profileIn(example.actions.front());
    const std::vector<Peer> peers = finder.find(own, example.actions.size());
    const std::span<const float> similarities = finder.similarities(own);
    Working working;
    for (const Actions& theirs : example.actions) {
        Working::Row& row = working.rows.emplace_back();
        std::ranges::transform(example.actions.front(), theirs, std::back_inserter(row.cells), cellOf);
        if (working.rows.size() > 1) {
            row.similarity = similarities[working.rows.size() - 2];
        }
    }
    for (const Peer& peer : peers) {
        working.rows[peer.profile + 1].isNearest = peers.front().similarity - peer.similarity < 1e-6;
    }
    return working;
}

} // namespace

std::array<Working, 3> workOut(const WorkedExample& example)
{
    Profiles others;
    for (const Actions& actions : std::span(example.actions).subspan(1)) {
        others.add(profileIn(actions));
    }
    const auto ratings = std::make_shared<Ratings>(std::move(others), example.restaurants.size());
    using Taken = std::optional<Action>;
    using Cell = std::optional<double>;
    std::array workings{
        workingOf(example, *pearsonPeers(ratings, RatingScale::Scalar),
                  [](Taken, Taken theirs) { return theirs ? Cell(scalarOf(theirs)) : Cell(); }),
        workingOf(example, *cosinePeers(ratings, Dimensions::RestaurantAndAction),
                  [](Taken own, Taken theirs) { return theirs ? Cell(own == theirs ? 1 : 0) : Cell(); }),
        workingOf(example, *heuristicPeers(ratings, Divisor::Profile),
                  [table = papersAgreement()](Taken own, Taken theirs) {
                      return own && theirs ? Cell(table(*own, *theirs)) : Cell();
                  })};
    // The search for peers cuts a correlation short once it cannot be positive, and the table should show it
    // whole.
    const auto ratingsOf = [&](std::size_t person) {
        std::vector<double> values;
        for (RestaurantIndex place = 0; place < ratings->restaurantCount(); ++place) {
            if (ratings->raterCount(place) > 0) {
                values.push_back(scalarOf(example.actions[person][place]));
            }
        }
        return values;
    };
    for (std::size_t person = 1; person < example.actions.size(); ++person) {
        workings[0].rows[person].similarity = correlation(ratingsOf(0), ratingsOf(person));
    }
    return workings;
}

} // namespace entree
