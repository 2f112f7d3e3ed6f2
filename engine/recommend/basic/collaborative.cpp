#include "engine/recommend/basic/collaborative.h"

namespace entree {

Collaborative::Collaborative(QString name, std::shared_ptr<const Ratings> ratings,
                             std::unique_ptr<const PeerFinder> finder, std::size_t peerCount)
    : m_name(std::move(name)),
      m_ratings(std::move(ratings)),
      m_finder(std::move(finder)),
      m_peerCount(peerCount)
{
}

Scores Collaborative::score(const Context& context, Candidates candidates, Trace* trace) const
{
    struct Tally {
        float sum;
        int raters;
    };
    std::vector<Tally> tallies(m_ratings->restaurantCount());
    const std::vector<Peer> peers = m_finder->find(context.profile, m_peerCount);
    PeerRatings evidence{.consulted = peers.size()};
    double similarity = 0;
    for (const Peer& peer : peers) {
        similarity += peer.similarity;
        for (const Rating& rating : m_ratings->profiles()[peer.profile]) {
            tallies[rating.restaurant].sum += rating.value;
            ++tallies[rating.restaurant].raters;
            if (trace != nullptr && rating.restaurant == trace->subject) {
                evidence.votes.push_back({peer.profile, peer.similarity, rating});
            }
        }
    }
    for (const Rating& own : context.profile) {
        if (own.restaurant < tallies.size()) {
            tallies[own.restaurant] = {};
        }
    }

    Scores scores(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (const Tally& tally = tallies[candidates[i]]; tally.raters > 0) {
            scores.set(i, static_cast<double>(tally.sum) / tally.raters);
        }
    }
    scores.setConfidence(peers.empty() ? 0 : similarity / static_cast<double>(peers.size()));
    if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace)) {
        if (!scores[*subject]) {
            evidence.votes.clear();
        }
        trace->nodes.push_back({m_name, std::move(evidence)});
    }
    return scores;
}

} // namespace entree
