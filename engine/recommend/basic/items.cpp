#include "engine/recommend/basic/items.h"

#include <Eigen/Cholesky>

namespace entree {

void keepMostRated(std::vector<RestaurantIndex>& restaurants, const Ratings& ratings, std::size_t most)
{
    if (restaurants.size() > most) {
        std::ranges::stable_sort(restaurants, std::greater(),
                                 [&](auto restaurant) { return ratings.raterCount(restaurant); });
        restaurants.resize(most);
        std::ranges::sort(restaurants);
    }
}

Items::Items(const Ratings& ratings, std::size_t most) : m_numbers(ratings.restaurantCount(), absent)
{
    // A favourite from another city that few people named would cost a row and tell next to nothing.
    constexpr std::size_t fewestEntries = 5;
    std::vector<RestaurantIndex> kept;
    for (RestaurantIndex restaurant = 0; restaurant < m_numbers.size(); ++restaurant) {
        bool counts = ratings.raterCount(restaurant) >= fewestEntries;
        ratings.forEachGroup(restaurant,
                             [&](const Rating& rating, auto) { counts |= rating.action != Action::Entry; });
        if (counts) {
            kept.push_back(restaurant);
        }
    }
    keepMostRated(kept, ratings, most);
    for (const RestaurantIndex restaurant : kept) {
        m_numbers[restaurant] = m_count++;
    }
}

Eigen::MatrixXf cooccurrence(const Items& items, const Profiles& profiles)
{
    Eigen::MatrixXf counts = Eigen::MatrixXf::Zero(items.count(), items.count());
    std::vector<int> held;
    for (ProfileIndex profile = 0; profile < profiles.size(); ++profile) {
        held.clear();
        for (const Rating& rating : profiles[profile]) {
            if (items.of(rating.restaurant) != Items::absent) {
                held.push_back(items.of(rating.restaurant));
            }
        }
        for (const int column : held) {
            for (const int row : held) {
                ++counts(row, column);
            }
        }
    }
    return counts;
}

Eigen::MatrixXf cosineWeights(Eigen::MatrixXf counts, double shrinkage)
{
    const Eigen::ArrayXf norms = counts.diagonal().array().sqrt();
    for (Eigen::Index item = 0; item < counts.cols(); ++item) {
        counts.col(item).array() /= norms * norms[item] + static_cast<float>(shrinkage);
    }
    return counts;
}

Eigen::MatrixXf easeWeights(Eigen::MatrixXf counts, double lambda)
{
    counts.diagonal().array() += static_cast<float>(lambda);
    const Eigen::MatrixXf inverse =
        counts.llt().solve(Eigen::MatrixXf::Identity(counts.rows(), counts.cols()));
    return -(inverse.array().colwise() / inverse.diagonal().array());
}

} // namespace entree
