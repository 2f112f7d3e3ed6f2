#pragma once

#include "engine/recommend/basic/peers.h"
#include "engine/recommend/recommender.h"

#include <functional>

namespace entree {

/// Describes a person in other terms than restaurants: traits, features, cuisines. The result has the form
/// of a profile over `width` such terms, so that any measure of peers can compare two of them.
struct Translation {
    std::size_t width = 0;
    std::function<Profile(ProfileView, const Traits&)> apply;
};

/// Both descriptions, side by side.
Translation joined(const Translation& first, const Translation& second);

/// Every profile in the translation's terms, under its own index.
std::shared_ptr<const Ratings> translated(const Ratings& ratings, const People& people,
                                          const Translation& translation);

/// Scores what the peers rated and this person did not (Burke 2007, §3.5). Its confidence is their mean
/// similarity.
class Collaborative final : public Recommender {
public:
    enum class Vote : std::uint8_t { MeanRating, NearestRating, SumOfSimilarity };
    static constexpr std::size_t everyPeer = std::numeric_limits<std::uint32_t>::max();

    struct Setup {
        QString name;
        std::shared_ptr<const Ratings> ratings;
        /// Searches those ratings, or their translation if there is one.
        PeerFinderPtr finder;
        Translation translation;
        std::size_t peerCount = 1;
        RatingScale scale = RatingScale::Binary;
        Vote vote = Vote::MeanRating;
    };

    explicit Collaborative(Setup setup) : m_setup(std::move(setup)) {}

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

    std::vector<Peer> peersOf(ProfileView profile, const Traits& person) const;
    /// What `own` rates is left unscored.
    Scores predict(const std::vector<Peer>& peers, ProfileView own, Candidates candidates,
                   Trace* trace) const;

private:
    Scores predictFromAll(const Context& context, Candidates candidates) const;

    Setup m_setup;
};

} // namespace entree
