#pragma once

#include "engine/recommend/basic/agreement.h"

#include <memory>

namespace entree {

struct Peer {
    ProfileIndex profile;
    double similarity;

    bool operator==(const Peer&) const = default;
};

/// Finds the people most like this one, through the inverted index.
class PeerFinder {
public:
    PeerFinder() = default;
    virtual ~PeerFinder() = default;
    Q_DISABLE_COPY_MOVE(PeerFinder)

    /// At most `count` peers, the nearest first: those whose ratings in common agree on balance, and whose
    /// similarity is above 0. Of equals the newer comes first, so that today's visit counts beside
    /// thousands of old ones.
    virtual std::vector<Peer> find(ProfileView profile, std::size_t count) const = 0;

    /// Every profile's similarity; a peer's is above 0. It is valid until this thread's next search.
    virtual std::span<const float> similarities(ProfileView profile) const = 0;
};

using PeerFinderPtr = std::shared_ptr<const PeerFinder>;

/// Pearson's correlation over every restaurant that anyone rated, with unrated as 0 (Burke 2002, §5.2).
PeerFinderPtr pearsonPeers(std::shared_ptr<const Ratings> ratings, RatingScale scale);

enum class Dimensions : std::uint8_t { RestaurantAndAction, Restaurant };

/// The cosine of two vectors of 0 and 1. The paper prints it without its square roots; this is the true one.
PeerFinderPtr cosinePeers(std::shared_ptr<const Ratings> ratings, Dimensions dimensions);

/// Table XI divides by the size of the person's profile; the formula in the text, by the restaurants in
/// common.
enum class Divisor : std::uint8_t { Profile, Common };

/// The mean agreement of the actions on the restaurants in common.
PeerFinderPtr heuristicPeers(std::shared_ptr<const Ratings> ratings, Divisor divisor,
                             const Agreement& agreement = papersAgreement());

} // namespace entree
