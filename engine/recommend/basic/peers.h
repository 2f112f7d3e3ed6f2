#pragma once

#include "engine/ratings/ratings.h"

namespace entree {

struct Peer {
    ProfileIndex profile;
    double similarity;

    bool operator==(const Peer&) const = default;
};

/// Finds the people most like this one.
class PeerFinder {
public:
    PeerFinder() = default;
    virtual ~PeerFinder() = default;
    Q_DISABLE_COPY_MOVE(PeerFinder)

    /// At most `count` peers with a similarity above 0, the nearest first.
    /// Of equals the newer comes first, so that today's visit counts beside thousands of old ones.
    virtual std::vector<Peer> find(const Profile& profile, std::size_t count) const = 0;
};

} // namespace entree
