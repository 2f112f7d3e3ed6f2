#include "engine/recommend/modern/guided.h"

#include "engine/base/text.h"
#include "engine/knowledge/metrics.h"
#include "engine/recommend/basic/baselines.h"
#include "engine/recommend/basic/item_models.h"
#include "engine/recommend/basic/knowledge_based.h"
#include "engine/recommend/buckets.h"
#include "engine/recommend/fondness.h"
#include "engine/recommend/modern/intent.h"

#include <cmath>
#include <numeric>

namespace entree {
namespace {

/// What decides the main suggestion, in order. Higher is better.
enum Key : std::uint8_t {
    NotSuggested,
    Heeds,
    InCuisine,
    Closeness,
    NotShown,
    Shortlisted,
    Telling,
    Likely,
    Similar,
    Fond,
    Peers,
    Liked,
    Nearness,
    KeyCount
};
using Keys = std::array<double, KeyCount>;

/// A tenth of a nat is no real difference, and leaves ties for similarity and the memory to break.
double inTenths(double value)
{
    return std::round(10 * value);
}

/// The first `count` of the positions, by this order. Equals keep theirs.
template <typename Projection>
void keepBest(std::vector<std::size_t>& positions, std::size_t count, Projection keyOf)
{
    const auto end = positions.begin() + static_cast<std::ptrdiff_t>(std::min(count, positions.size()));
    std::ranges::nth_element(positions, end, std::greater(),
                             [&](std::size_t at) { return std::pair(keyOf(at), ~at); });
    positions.erase(end, positions.end());
    std::ranges::sort(positions);
}

class Guided final : public Recommender {
public:
    Guided(const Snapshot& snapshot, RecommenderPtr peers)
        : m_guide(snapshot.guide),
          m_kb(m_guide, Rules::Modern),
          m_peers(std::move(peers)),
          m_likedWith(likedWith(snapshot)),
          m_popular(popularity(*snapshot.ratings))
    {
    }

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override
    {
        PartsTrace parts(candidates, trace);
        Scores similarity = m_kb.score(context, candidates, parts.forParts());
        if (!similarity.best()) {
            return similarity;
        }
        const Request request = *requestIn(context, candidates, *m_guide, Rules::Modern);
        const Recall recall = context.request ? context.recall : recallOf(context.profile, request.city);
        const Scores peers = m_peers->score(context, candidates, parts.forParts());
        const Scores liked =
            (context.profile.empty() ? m_popular : m_likedWith)->score(context, candidates, parts.forParts());
        const std::vector<double> likelihoods =
            logLikelihoods(*m_guide, request.city, recall.remarks, candidates);
        const std::vector<double> fondness = fondnessFor(*m_guide, context, candidates);
        const bool isCritiqued = std::ranges::any_of(
            recall.remarks, [](const Remark& remark) { return remark.source.has_value(); });

        std::vector<Keys> keys = firmKeys(request, recall, candidates);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            keys[i][NotSuggested] = similarity[i] ? keys[i][NotSuggested] : -1;
            keys[i][Similar] = similarity.sortKey(i);
            keys[i][Fond] = fondness[i];
            keys[i][Peers] = peers.sortKey(i);
            keys[i][Liked] = liked[i].value_or(0);
            // The log has a small say, since it was other people who wanted those places.
            keys[i][Likely] =
                isCritiqued ? inTenths(likelihoods[i] + 0.1 * std::log1p(1000 * keys[i][Liked])) : 0;
        }
        if (isCritiqued) {
            weighShortlist(keys, likelihoods, candidates, request.city);
        }
        if (const std::optional<std::size_t> subject = parts.subject()) {
            QStringList names =
                u"unsuggested remarks same_cuisine cuisine unshown shortlist telling likely kb memory cfh log related"_s
                    .split(u' ');
            names[Closeness] = metricNames[firstMetric()];
            parts.finish(u"guided"_s, funnelOf(keys, names, *subject));
        }
        return bucketRanks(listKeys(keys), similarity);
    }

private:
    /// The cuisine, unless the knowledge was edited.
    Metric firstMetric() const { return m_guide->knowledge().retrieval.metrics.front(); }

    /// An offline trial has only a profile.
    Recall recallOf(ProfileView profile, CityIndex city) const
    {
        Recall recall;
        for (const Rating& step : profile) {
            if (const std::optional<Scale> scale = scaleOf(actionOf(step));
                scale && step.restaurant < m_guide->catalog().restaurants().size()) {
                remember(recall.remarks, {remarkOf(*m_guide, city, step.restaurant, *scale)}, *m_guide, city);
            }
        }
        return recall;
    }

    /// Those that keep the promises: no circles, no forgetting, no needless change of cuisine.
    std::vector<Keys> firmKeys(const Request& request, Recall recall, Candidates candidates) const
    {
        std::ranges::sort(recall.shown);
        std::ranges::sort(recall.suggested);
        std::erase_if(recall.remarks, [](const Remark& remark) { return remark.isOverridden; });
        const Measurement closeness =
            measure(firstMetric(), m_guide->knowledge().retrieval, *m_guide, request, candidates);
        // 2 for a wanted cuisine, and 1 for one that is linked to it.
        std::vector<double> nearness(m_guide->network().size());
        for (const CuisineIndex wanted : firstMetric() == Metric::Cuisine ? std::span(request.ideal.cuisines)
                                                                          : std::span<const CuisineIndex>()) {
            nearness[wanted] = 2;
            for (const CuisineIndex linked : m_guide->network().linksOf(wanted)) {
                nearness[linked] = std::max(1.0, nearness[linked]);
            }
        }
        std::vector<Keys> keys(candidates.size());
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Description& place = m_guide->describe(candidates[i]);
            keys[i][NotSuggested] = std::ranges::binary_search(recall.suggested, candidates[i]) ? 0 : 1;
            keys[i][NotShown] = std::ranges::binary_search(recall.shown, candidates[i]) ? 0 : 1;
            for (const CuisineIndex cuisine : place.cuisines) {
                keys[i][Nearness] = std::max(keys[i][Nearness], nearness[cuisine]);
            }
            keys[i][InCuisine] = keys[i][Nearness] == 2 ? 1 : 0;
            keys[i][Closeness] = closeness.values[i];
            for (const Remark& remark : recall.remarks) {

                keys[i][Heeds] -= meets(place, remark.constraint) ? 0 : remark.weight();
            }
        }
        return keys;
    }

    /// The next critique will be measured from the main suggestion. So of the likeliest few that keep the
    /// promises equally well, it should be the one whose critique would tell the most.
    void weighShortlist(std::vector<Keys>& keys, const std::vector<double>& likelihoods,
                        Candidates candidates, CityIndex city) const
    {
        constexpr std::size_t longestShortlist = 20;
        constexpr std::size_t mostGuesses = 400;
        const Keys best = std::ranges::max(keys);
        std::vector<std::size_t> shortlist;
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (std::equal(best.begin(), best.begin() + Shortlisted, keys[i].begin())) {
                shortlist.push_back(i);
            }
            if (keys[i][NotShown] > 0) {
                open.push_back(i);
            }
        }
        keepBest(shortlist, longestShortlist, [&](std::size_t at) {
            return std::array{keys[at][Likely], keys[at][Similar], keys[at][Fond], keys[at][Peers],
                              keys[at][Liked]};
        });
        keepBest(open, shortlist.size() > 1 ? mostGuesses : 0,
                 [&](std::size_t at) { return likelihoods[at]; });
        std::vector<Guess> guesses(open.size());
        std::ranges::transform(open, guesses.begin(), [&](std::size_t at) {
            return Guess{candidates[at], std::exp(likelihoods[at])};
        });
        for (const std::size_t at : shortlist) {
            keys[at][Shortlisted] = 1;
            keys[at][Telling] = inTenths(tellingness(*m_guide, city, candidates[at], guesses));
        }
    }

    /// The main suggestion may have been a neighbour before. The neighbours are new while any are left.
    static std::vector<std::array<double, 8>> listKeys(const std::vector<Keys>& keys)
    {
        const Keys* main = &*std::ranges::max_element(keys);
        std::vector<std::array<double, 8>> list(keys.size());
        std::ranges::transform(keys, list.begin(), [&](const Keys& key) {
            const bool isMain = key[NotShown] > 0 ? key == *main : &key == main;
            return std::array{isMain ? 3 : key[NotSuggested] + key[NotShown],
                              key[Heeds],
                              key[Nearness],
                              key[Likely],
                              key[Similar],
                              key[Fond],
                              key[Peers],
                              key[Liked]};
        });
        return list;
    }

    std::shared_ptr<const Guide> m_guide;
    KnowledgeBased m_kb;
    RecommenderPtr m_peers;
    RecommenderPtr m_likedWith;
    RecommenderPtr m_popular;
};

} // namespace

RecommenderPtr guided(const Snapshot& snapshot, RecommenderPtr peers)
{
    return std::make_shared<Guided>(snapshot, std::move(peers));
}

} // namespace entree
