#pragma once

#include "engine/base/job.h"

#include <span>
#include <vector>

namespace entree {

/// Pairs of a dimension and its value. A dimension that repeats is summed.
using SparseVector = std::vector<std::pair<std::uint32_t, float>>;

constexpr int noCluster = -1;

/// k-means on the cosine, seeded by k-means++. The same points always give the same clusters.
class KMeans {
public:
    /// Makes at most `k` clusters: fewer if there are not that many different points.
    KMeans(std::span<const SparseVector> vectors, std::size_t dimensions, std::size_t k, const Job& job);

    std::size_t count() const { return m_count; }
    /// Of each point. A vector of zeros is in none.
    const std::vector<int>& clusters() const { return m_clusters; }
    /// None if the vector is like no centre at all.
    int nearest(const SparseVector& point) const;

private:
    std::size_t m_count = 0;
    std::vector<int> m_clusters;
    /// Each dimension's value in every centre.
    std::vector<float> m_centres;
};

} // namespace entree
