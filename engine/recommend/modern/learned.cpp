#include "engine/recommend/modern/learned.h"

#include "engine/base/text.h"
#include "engine/recommend/modern/training.h"

#include <bit>

namespace entree {
namespace {

class Untrained final : public Recommender {
public:
    Scores score(const Context& /*context*/, Candidates candidates, Trace* /*trace*/) const override
    {
        return Scores(candidates.size());
    }
};

class Learned final : public Recommender {
public:
    Learned(const Snapshot& snapshot, Networks networks, std::optional<Group> without)
        : m_restaurantCount(snapshot.guide->catalog().restaurants().size()),
          m_source(snapshot, snapshot.ratings->profiles(), without),
          m_networks(std::move(networks))
    {
    }

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override
    {
        Scores scores(candidates.size());
        Profile profile = context.profile;
        std::erase_if(profile, [&](const Rating& rating) { return rating.restaurant >= m_restaurantCount; });
        if (profile.empty() || candidates.empty()) {
            return scores;
        }
        std::vector<Group> groups;
        const Eigen::MatrixXf features =
            m_source.ofCandidates(profile, m_networks.attend(m_source.ofGaps(profile)), candidates, &groups);
        const Eigen::VectorXf values = m_networks.candidates.scores(features);
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            scores.set(i, values[static_cast<Eigen::Index>(i)]);
        }
        const auto known = std::ranges::count_if(
            profile, [&](const Rating& rating) { return m_source.knows(rating.restaurant); });
        scores.setConfidence(static_cast<double>(known) / static_cast<double>(context.profile.size()));
        if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace)) {
            trace->nodes.push_back({u"learned"_s, sharesOf(features.col(static_cast<Eigen::Index>(*subject)),
                                                           groups, scores.sortKey(*subject))});
        }
        return scores;
    }

private:
    /// Each group's Shapley value: what it adds to the score, on average over the orders in which the groups
    /// could be added.
    Sum sharesOf(const Eigen::VectorXf& features, const std::vector<Group>& groups, double score) const
    {
        constexpr unsigned count = 5;
        constexpr unsigned subsets = 1U << count;
        // k! (4 − k)! / 5!, for a subset of k others.
        constexpr std::array weights{1 / 5.0, 1 / 20.0, 1 / 30.0, 1 / 20.0, 1 / 5.0};
        Eigen::MatrixXf partial(features.size(), subsets);
        for (unsigned subset = 0; subset < subsets; ++subset) {
            for (Eigen::Index row = 0; row < features.size(); ++row) {
                partial(row, subset) =
                    (subset >> static_cast<unsigned>(groups[row]) & 1U) != 0 ? features[row] : 0;
            }
        }
        Eigen::VectorXd values = m_networks.candidates.scores(partial).cast<double>();
        values[subsets - 1] = score;
        Sum sum{{{tr("any place"), values[0]}}};
        for (unsigned group = 0; group < count; ++group) {
            double share = 0;
            for (unsigned others = 0; others < subsets; ++others) {
                if (const unsigned with = others | 1U << group; with != others) {
                    share += weights.at(std::popcount(others)) * (values[with] - values[others]);
                }
            }
            sum.terms.push_back({tr("%1 evidence").arg(groupNames[static_cast<Group>(group)]), share});
        }
        return sum;
    }

    std::size_t m_restaurantCount;
    FeatureSource m_source;
    Networks m_networks;
};

} // namespace

RecommenderPtr learned(const Snapshot& snapshot, std::optional<Group> without, const Job& job)
{
    if (std::optional<Networks> networks = networksFor(snapshot, without, job)) {
        return std::make_shared<Learned>(snapshot, std::move(*networks), without);
    }
    return std::make_shared<Untrained>();
}

} // namespace entree
