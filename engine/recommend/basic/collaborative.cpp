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
    Profiles profiles;
    for (ProfileIndex profile = 0; profile < ratings.profiles().size(); ++profile) {
        profiles.add(translation.apply(ratings.profiles()[profile],
                                       traitsOfOwner(ratings.profiles().ownerOf(profile), people)));
    }
    return std::make_shared<Ratings>(std::move(profiles), translation.width);
}

Scores Collaborative::score(const Context& context, Candidates candidates, Trace* trace) const
{
    const bool asksAll = m_setup.peerCount == everyPeer && m_setup.vote != Vote::SumOfSimilarity;
    if (!asksAll || trace != nullptr) {
        Scores scores = predict(peersOf(context.profile, context.person), context.profile, candidates, trace);
        if (!asksAll) {
            return scores;
        }
    }
    return predictFromAll(context, candidates);
}

/// Goes through each candidate's raters, which is far quicker than listing thousands of peers.
Scores Collaborative::predictFromAll(const Context& context, Candidates candidates) const
{
    const auto& translate = m_setup.translation.apply;
    const std::span<const float> similarities = m_setup.finder->similarities(
        translate ? translate(context.profile, context.person) : context.profile);
    Scores scores(candidates.size());
    double similarity = 0;
    double votes = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (std::ranges::count(context.profile, candidates[i], &Rating::restaurant) > 0) {
            continue;
        }
        double sum = 0;
        double raters = 0;
        std::tuple<float, ProfileIndex, float> nearest{};
        m_setup.ratings->forEachGroup(candidates[i],
                                      [&](const Rating& rating, std::span<const ProfileIndex> group) {
                                          const float value = valueOf(rating, m_setup.scale);
                                          int peers = 0;
                                          for (const ProfileIndex rater : group) {
                                              const float own = std::max(0.0F, similarities[rater]);
                                              peers += own > 0 ? 1 : 0;
                                              similarity += own;
                                              if (m_setup.vote == Vote::NearestRating) {
                                                  nearest = std::max(nearest, std::tuple(own, rater, value));
                                              }
                                          }
                                          sum += static_cast<double>(value) * peers;
                                          raters += peers;
                                      });
        if (raters > 0) {
            scores.set(i, m_setup.vote == Vote::NearestRating ? std::get<2>(nearest) : sum / raters);
        }
        votes += raters;
    }
    scores.setConfidence(votes > 0 ? std::min(1.0, similarity / votes) : 0);
    return scores;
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
    // Zero between calls, so that only the few entries that the peers touch cost anything.
    struct Tally {
        double sum;
        int raters;
    };
    thread_local std::vector<Tally> scratch;
    scratch.resize(std::max(scratch.size(), m_setup.ratings->restaurantCount()));
    const std::span<Tally> tallies = scratch;
    const Profiles& profiles = m_setup.ratings->profiles();
    for (const Peer& peer : peers) {
        __builtin_prefetch(profiles[peer.profile].data());
    }
    const bool isMean = m_setup.vote != Vote::SumOfSimilarity;
    PeerRatings evidence{.consulted = peers.size()};
    double similarity = 0;
    for (const Peer& peer : peers) {
        similarity += peer.similarity;
        for (const Rating& rating : profiles[peer.profile]) {
            if (Tally& tally = tallies[rating.restaurant];
                m_setup.vote != Vote::NearestRating || tally.raters == 0) {
                tally.sum += isMean ? valueOf(rating, m_setup.scale) : peer.similarity;
                ++tally.raters;
                if (trace != nullptr && rating.restaurant == trace->subject) {
                    evidence.votes.push_back(
                        {peer.similarity, rating, describe(profiles.ownerOf(peer.profile)),
                         Profile(profiles[peer.profile].begin(), profiles[peer.profile].end())});
                }
            }
        }
    }
    const auto forget = [&](ProfileView profile) {
        for (const Rating& rating : profile) {
            if (rating.restaurant < tallies.size()) {
                tallies[rating.restaurant] = {};
            }
        }
    };
    forget(own);
    // Listed without a branch, since which places the peers rated is as good as random.
    std::vector<std::uint32_t> rated(candidates.size());
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < candidates.size(); ++i) {
        rated[count] = i;
        count += candidates[i] < tallies.size() && tallies[candidates[i]].raters > 0 ? 1 : 0;
    }
    for (const std::uint32_t i : std::span(rated).first(count)) {
        const Tally& tally = tallies[candidates[i]];
        scores.set(i, isMean ? tally.sum / tally.raters : tally.sum);
    }
    for (const Peer& peer : peers) {
        forget(profiles[peer.profile]);
    }
    scores.setConfidence(count == 0 ? 0 : similarity / static_cast<double>(peers.size()));
    if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace)) {
        if (!scores[*subject]) {
            evidence.votes.clear();
        }
        evidence.madeUp = std::ranges::count_if(
            peers, [&](const Peer& peer) { return profiles.ownerOf(peer.profile) == Profiles::Owner(); });
        trace->nodes.push_back({m_setup.name, std::move(evidence)});
    }
    return scores;
}

} // namespace entree
