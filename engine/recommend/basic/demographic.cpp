#include "engine/recommend/basic/demographic.h"

#include "engine/base/text.h"
#include "engine/recommend/basic/baselines.h"

namespace entree {
namespace {

Collaborative::Setup setupOf(const std::shared_ptr<const Ratings>& ratings, const People& people,
                             std::size_t peerCount, const Translation& added)
{
    const Translation translation = added.apply ? joined(traitsOf(people), added) : traitsOf(people);
    // On likes alone, the heuristic measure is the share of this person's traits that the other has.
    return {.name = u"dm"_s,
            .ratings = ratings,
            .finder = heuristicPeers(translated(*ratings, people, translation), Divisor::Profile),
            .translation = translation,
            .peerCount = peerCount,
            .scale = RatingScale::Scalar};
}

} // namespace

QStringList traitNames(const People& people)
{
    QStringList names;
    for (const auto& [name, values] : traitChoices(people)) {
        for (const QString& value : values) {
            names << name + u'=' + value;
        }
    }
    return names;
}

Translation traitsOf(const People& people)
{
    const QStringList names = traitNames(people);
    return {static_cast<std::size_t>(names.size()), [names](ProfileView, const Traits& person) {
                Profile likes;
                for (const auto& [name, value] : person) {
                    if (const qsizetype number = names.indexOf(name + u'=' + value); number >= 0) {
                        likes.push_back({static_cast<RestaurantIndex>(number), 1, std::nullopt});
                    }
                }
                return likes;
            }};
}

std::shared_ptr<const Ratings> ratingsOfPeople(const Ratings& ratings)
{
    Profiles profiles;
    for (ProfileIndex profile = 0; profile < ratings.profiles().size(); ++profile) {
        if (const Profiles::Owner& owner = ratings.profiles().ownerOf(profile); owner.person) {
            profiles.add(ratings.profiles()[profile], owner);
        }
    }
    return std::make_shared<Ratings>(std::move(profiles), ratings.restaurantCount());
}

Demographic::Demographic(const Snapshot& snapshot, std::size_t peerCount, const Translation& added)
    : m_ratings(ratingsOfPeople(*snapshot.ratings)),
      m_peers(setupOf(m_ratings, *snapshot.people, peerCount, added)),
      m_everyone(averageRating(*m_ratings, RatingScale::Scalar))
{
}

Scores Demographic::score(const Context& context, Candidates candidates, Trace* trace) const
{
    const std::vector<Peer> peers = m_peers.peersOf(context.profile, context.person);
    if (!peers.empty()) {
        return m_peers.predict(peers, context.profile, candidates, trace);
    }
    Scores scores = m_everyone->score(context, candidates, trace);
    scores.setConfidence(0);
    return scores;
}

} // namespace entree
