#pragma once

#include "engine/recommend/recommender.h"

/// Ordering by several keys, of which each only breaks the ties of those before it.
namespace entree {

/// Bucket ranks, the highest key the best, for the candidates that `scored` has a score for.
template <std::size_t Count>
Scores bucketRanks(const std::vector<std::array<double, Count>>& keys, const Scores& scored)
{
    std::vector<std::pair<std::array<double, Count>, std::size_t>> entries;
    entries.reserve(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (scored[i]) {
            entries.emplace_back(keys[i], i);
        }
    }
    std::ranges::sort(entries, [](const auto& a, const auto& b) {
        return std::ranges::lexicographical_compare(a.first, b.first);
    });
    Scores scores(keys.size());
    int bucket = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        bucket += i > 0 && entries[i].first != entries[i - 1].first ? 1 : 0;
        scores.set(entries[i].second, bucket);
    }
    scores.setConfidence(scored.confidence());
    return scores;
}

template <std::size_t Count>
Funnel funnelOf(const std::vector<std::array<double, Count>>& keys, const QStringList& names,
                std::size_t subject)
{
    Funnel funnel;
    for (const QString& name : names) {
        funnel.stages.push_back({name});
    }
    for (const std::array<double, Count>& key : keys) {
        for (std::size_t at = 0; at < Count; ++at) {
            if (key[at] != keys[subject][at]) {
                funnel.stages[at].ahead += key[at] > keys[subject][at] ? 1 : 0;
                break;
            }
            ++funnel.stages[at].remaining;
        }
    }
    return funnel;
}

} // namespace entree
