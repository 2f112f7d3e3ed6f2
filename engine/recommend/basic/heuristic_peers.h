#pragma once

#include "engine/recommend/basic/peers.h"

#include <memory>

namespace entree {

/// How far two actions on one restaurant agree, from -1 to 1 (Burke 2002, Table VI).
double agreement(Action a, Action b);

/// h(A, B) = Σ agreement over the restaurants in common / the size of A's profile (Burke 2002, Table XI).
class HeuristicPeers final : public PeerFinder {
public:
    explicit HeuristicPeers(std::shared_ptr<const Ratings> ratings) : m_ratings(std::move(ratings)) {}

    std::vector<Peer> find(const Profile& profile, std::size_t count) const override;

private:
    std::shared_ptr<const Ratings> m_ratings;
};

} // namespace entree
