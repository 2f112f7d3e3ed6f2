#pragma once

#include "engine/recommend/builder.h"

namespace entree {

/// The mean place of a candidate among those that tie with it, from 1. The unscored tie for last.
double meanRank(const Scores& scores, std::size_t candidate);

/// Finds a weight or a threshold in steps of 0.1, by the average rank of hidden restaurants (Burke 2007,
/// §4.1). It sets some profiles aside and trains the parts again without them, so that no part has seen an
/// answer. With too few profiles to tell, the value is a half.
class Tuner {
public:
    Tuner(const Snapshot& snapshot, const Job& job, Unscored unscored = Unscored::Last);

    double bestWeight(const Expression& a, const Expression& b, double missing);
    double bestThreshold(const Expression& a, const Expression& b);

private:
    static constexpr std::size_t steps = 11;
    using Ranks = std::array<double, steps>;

    struct Trial {
        Context context;
        std::vector<RestaurantIndex> candidates;
        std::size_t target;
    };

    Snapshot setAside(const Snapshot& snapshot);
    const std::vector<Scores>& scoresOf(const Expression& part);
    static double valueAt(std::size_t step) { return static_cast<double>(step) / (steps - 1); }
    static double bestOf(const Ranks& totals);

    std::vector<Trial> m_trials;
    Builder m_builder;
    std::map<QString, std::vector<Scores>> m_scores;
};

} // namespace entree
