#pragma once

#include "engine/ratings/ratings.h"

#include <Eigen/Core>

namespace entree {

/// The most restaurants that a dense model or a clustering spans.
constexpr std::size_t mostItems = 4000;

/// Cuts the list down to that many, keeping the most rated, in the catalog's order.
void keepMostRated(std::vector<RestaurantIndex>& restaurants, const Ratings& ratings,
                   std::size_t most = mostItems);

/// The rated restaurants, numbered in the catalog's order so that a city's are side by side.
class Items {
public:
    static constexpr int absent = -1;

    /// Of more than `most`, the most rated.
    Items(const Ratings& ratings, std::size_t most);

    int count() const { return m_count; }
    int of(RestaurantIndex restaurant) const
    {
        return restaurant < m_numbers.size() ? m_numbers[restaurant] : absent;
    }

private:
    std::vector<int> m_numbers;
    int m_count = 0;
};

/// XᵀX: how many profiles hold each pair.
Eigen::MatrixXf cooccurrence(const Items& items, const Profiles& profiles);

/// Each turns those counts into weights. Column i is what restaurant i in a profile adds to every other.
Eigen::MatrixXf cosineWeights(Eigen::MatrixXf counts, double shrinkage);
Eigen::MatrixXf easeWeights(Eigen::MatrixXf counts, double lambda);

} // namespace entree
