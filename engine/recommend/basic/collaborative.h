#pragma once

#include "engine/recommend/basic/peers.h"
#include "engine/recommend/recommender.h"

namespace entree {

/// Scores what the peers rated and this person did not, by the peers' mean rating (Burke 2007, §3.5).
/// Its confidence is their mean similarity.
class Collaborative final : public Recommender {
public:
    Collaborative(QString name, std::shared_ptr<const Ratings> ratings,
                  std::unique_ptr<const PeerFinder> finder, std::size_t peerCount);

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    QString m_name;
    std::shared_ptr<const Ratings> m_ratings;
    std::unique_ptr<const PeerFinder> m_finder;
    std::size_t m_peerCount;
};

} // namespace entree
