#include "engine/recommend/basic/collaborative.h"

namespace entree {

Translation joined(const Translation& first, const Translation& second)
{
    return {first.width + second.width, [first, second](ProfileView profile, const Traits& person) {
                Profile both = first.apply(profile, person);
                for (Rating rating : second.apply(profile, person)) {
                    rating.restaurant += static_cast<RestaurantIndex>(first.width);
                    both.push_back(rating);
                }
                return both;
            }};
}

std::shared_ptr<const Ratings> translated(const Ratings& ratings, const People& people,
                                          const Translation& translation)
{
    const Traits unknown;
    Profiles profiles;
    for (ProfileIndex profile = 0; profile < ratings.profiles().size(); ++profile) {
        const std::optional<PersonIndex> person = ratings.profiles().ownerOf(profile).person;
        profiles.add(
            translation.apply(ratings.profiles()[profile], person ? people[*person].traits : unknown));
    }
    return std::make_shared<Ratings>(std::move(profiles), translation.width);
}

Scores Collaborative::score(const Context& context, Candidates candidates, Trace* trace) const
{
    return predict(peersOf(context.profile, context.person), context.profile, candidates, trace);
}

std::vector<Peer> Collaborative::peersOf(ProfileView profile, const Traits& person) const
{
    const auto& translate = m_setup.translation.apply;
    return m_setup.finder->find(translate ? ProfileView(translate(profile, person)) : profile,
                                m_setup.peerCount);
}

Scores Collaborative::predict(const std::vector<Peer>& peers, ProfileView own, Candidates candidates,
                              Trace* trace) const
{
    Scores scores(candidates.size());
    if (candidates.empty()) {
        return scores;
    }
    struct Tally {
        double sum;
        int raters;
    };
    // A city's restaurants lie close together, so this is much smaller than the catalog.
    const auto [first, last] = std::ranges::minmax(candidates);
    std::vector<Tally> tallies(last - first + 1);
    const bool isMean = m_setup.vote == Vote::MeanRating;
    PeerRatings evidence{.consulted = peers.size()};
    double similarity = 0;
    for (const Peer& peer : peers) {
        similarity += peer.similarity;
        for (const Rating& rating : m_setup.ratings->profiles()[peer.profile]) {
            if (const RestaurantIndex at = rating.restaurant - first; at < tallies.size()) {
                tallies[at].sum += isMean ? valueOf(rating, m_setup.scale) : peer.similarity;
                ++tallies[at].raters;
            }
            if (trace != nullptr && rating.restaurant == trace->subject) {
                evidence.votes.push_back({peer.profile, peer.similarity, rating});
            }
        }
    }
    for (const Rating& rating : own) {
        if (const RestaurantIndex at = rating.restaurant - first; at < tallies.size()) {
            tallies[at] = {};
        }
    }
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (const Tally& tally = tallies[candidates[i] - first]; tally.raters > 0) {
            scores.set(i, isMean ? tally.sum / tally.raters : tally.sum);
        }
    }
    scores.setConfidence(peers.empty() || !scores.best() ? 0
                                                         : similarity / static_cast<double>(peers.size()));
    if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace)) {
        if (!scores[*subject]) {
            evidence.votes.clear();
        }
        trace->nodes.push_back({m_setup.name, std::move(evidence)});
    }
    return scores;
}

} // namespace entree
