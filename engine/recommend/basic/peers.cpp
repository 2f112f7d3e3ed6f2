#include "engine/recommend/basic/peers.h"

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>

namespace entree {
namespace {

// Table VI in halves. The paper has no row for Closer, so it agrees only with itself.
// clang-format off
constexpr std::array<std::array<int, actionCount>, actionCount> halves{{
    // Br  Ch  Ni  Tr  Cr  Li  Qu  Cu  En  Ex  Cl
    {   2,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0},
    {   0,  2, -2, -1, -1, -1, -1,  0,  0,  0,  0},
    {   0, -2,  2,  1,  1, -1,  1,  0,  0,  0,  0},
    {   0, -1,  1,  2, -2, -1,  1,  0,  0,  0,  0},
    {   0, -1,  1, -2,  2,  1, -1,  0,  0,  0,  0},
    {   0, -1, -1, -1,  1,  2, -2,  0,  0,  0,  0},
    {   0, -1,  1,  1, -1, -2,  2,  0,  0,  0,  0},
    {   0,  0,  0,  0,  0,  0,  0,  2,  0,  0,  0},
    {   0,  0,  0,  0,  0,  0,  0,  0,  2,  2,  0},
    {   0,  0,  0,  0,  0,  0,  0,  0,  2,  2,  0},
    {   0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  2},
}};
// clang-format on

constexpr Eigen::Index blockSize = 64;

/// One number for each profile, padded with zeros to whole blocks.
using PerProfile = Eigen::ArrayXf;

Eigen::Index paddedSize(const Ratings& ratings)
{
    return (static_cast<Eigen::Index>(ratings.profiles().size()) + blockSize - 1) / blockSize * blockSize;
}

/// Sets each profile's sum of `worth(own, theirs)` over the restaurants in common.
template <typename Worth>
void sumInCommon(PerProfile& sums, const Ratings& ratings, ProfileView profile, Worth worth)
{
    sums.setZero(paddedSize(ratings));
    float* const data = sums.data();
    for (const Rating& own : profile) {
        ratings.forEachGroup(own.restaurant, [&](const Rating& theirs, std::span<const ProfileIndex> raters) {
            if (const auto weight = static_cast<float>(worth(own, theirs)); weight != 0) {
                for (const ProfileIndex rater : raters) {
                    data[rater] += weight;
                }
            }
        });
    }
}

/// Kept between calls, since a fresh block of this size costs as much as the search.
PerProfile& scratch()
{
    thread_local PerProfile sums;
    return sums;
}

/// A positive value and its index as one integer that orders by both.
std::uint64_t keyOf(float value, Eigen::Index index)
{
    return std::uint64_t{std::bit_cast<std::uint32_t>(value)} << 32U | static_cast<std::uint32_t>(index);
}

float valueIn(std::uint64_t key)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U));
}

void keepHighest(std::vector<std::uint64_t>& keys, std::size_t count)
{
    if (keys.size() > count) {
        std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(count) - 1, std::greater());
        keys.resize(count);
    }
}

/// The profiles with the highest positive values, which `factor` turns into similarities. They lie in the
/// blocks with the highest maxima, so one vectorised pass over the expression leaves few to look at.
template <typename Values>
std::vector<Peer> highest(const Values& values, std::size_t count, double factor)
{
    std::vector<std::uint64_t> blocks;
    blocks.reserve(values.size() / blockSize);
    for (Eigen::Index start = 0; start < values.size(); start += blockSize) {
        if (const float top = values.template segment<blockSize>(start).maxCoeff(); top > 0) {
            blocks.push_back(keyOf(top, start));
        }
    }
    keepHighest(blocks, count);
    const float leastValue =
        blocks.size() == count ? valueIn(std::ranges::min(blocks)) : std::numeric_limits<float>::min();

    std::vector<std::uint64_t> keys;
    keys.reserve(4 * blocks.size());
    for (const std::uint64_t key : blocks) {
        const Eigen::Index start = static_cast<std::uint32_t>(key);
        const Eigen::Array<float, blockSize, 1> block = values.template segment<blockSize>(start);
        for (Eigen::Index i = 0; i < blockSize; ++i) {
            if (block[i] >= leastValue) {
                keys.push_back(keyOf(block[i], start + i));
            }
        }
    }
    keepHighest(keys, count);
    std::ranges::sort(keys, std::greater());
    std::vector<Peer> peers(keys.size());
    std::ranges::transform(keys, peers.begin(), [&](std::uint64_t key) {
        return Peer{static_cast<ProfileIndex>(key), std::min(1.0, valueIn(key) * factor)};
    });
    return peers;
}

/// r = (n Σab − Σa Σb) / √((n Σa² − (Σa)²)(n Σb² − (Σb)²)), with all that concerns only b worked out once.
class Pearson final : public PeerFinder {
public:
    Pearson(std::shared_ptr<const Ratings> ratings, RatingScale scale)
        : m_ratings(std::move(ratings)),
          m_scale(scale),
          m_perProduct(PerProfile::Zero(paddedSize(*m_ratings))),
          m_perTotal(m_perProduct)
    {
        for (RestaurantIndex restaurant = 0; restaurant < m_ratings->restaurantCount(); ++restaurant) {
            m_rated += m_ratings->raterCount(restaurant) > 0 ? 1 : 0;
        }
        for (ProfileIndex profile = 0; profile < m_ratings->profiles().size(); ++profile) {
            const auto [total, inverseSpread] = momentsOf(m_ratings->profiles()[profile]);
            m_perProduct[profile] = static_cast<float>(m_rated * inverseSpread);
            m_perTotal[profile] = static_cast<float>(total * inverseSpread);
        }
    }

    std::vector<Peer> find(ProfileView profile, std::size_t count) const override
    {
        const auto [total, inverseSpread] = momentsOf(profile);
        if (inverseSpread == 0) {
            return {};
        }
        PerProfile& products = scratch();
        sumInCommon(products, *m_ratings, profile, [&](const Rating& own, const Rating& theirs) {
            return valueOf(own, m_scale) * valueOf(theirs, m_scale);
        });
        // The minimum is negative where nothing in common agrees, and needs no branch.
        constexpr float roundingError = 1e-4F;
        constexpr float huge = 1e9F;
        return highest((products * m_perProduct - static_cast<float>(total) * m_perTotal)
                           .min((products - roundingError) * huge),
                       count, inverseSpread);
    }

private:
    /// The second is 0 for a profile that does not vary, which correlates with nothing.
    std::pair<double, double> momentsOf(ProfileView profile) const
    {
        constexpr double roundingError = 1e-5;
        double total = 0;
        double squares = 0;
        for (const Rating& rating : profile) {
            const double value = m_ratings->raterCount(rating.restaurant) > 0 ? valueOf(rating, m_scale) : 0;
            total += value;
            squares += value * value;
        }
        const double variation = m_rated * squares - total * total;
        return {total, variation > roundingError ? 1 / std::sqrt(variation) : 0};
    }

    std::shared_ptr<const Ratings> m_ratings;
    RatingScale m_scale;
    double m_rated = 0;
    PerProfile m_perProduct;
    PerProfile m_perTotal;
};

class Cosine final : public PeerFinder {
public:
    Cosine(std::shared_ptr<const Ratings> ratings, Dimensions dimensions)
        : m_ratings(std::move(ratings)),
          m_dimensions(dimensions),
          m_inverseNorms(PerProfile::Zero(paddedSize(*m_ratings)))
    {
        for (ProfileIndex profile = 0; profile < m_ratings->profiles().size(); ++profile) {
            m_inverseNorms[profile] = static_cast<float>(inverseNorm(m_ratings->profiles()[profile]));
        }
    }

    std::vector<Peer> find(ProfileView profile, std::size_t count) const override
    {
        PerProfile& matches = scratch();
        sumInCommon(matches, *m_ratings, profile, [&](const Rating& own, const Rating& theirs) {
            return m_dimensions == Dimensions::Restaurant || actionOf(own) == actionOf(theirs);
        });
        return highest(matches * m_inverseNorms, count, inverseNorm(profile));
    }

private:
    static double inverseNorm(ProfileView profile)
    {
        return profile.empty() ? 0 : 1 / std::sqrt(profile.size());
    }

    std::shared_ptr<const Ratings> m_ratings;
    Dimensions m_dimensions;
    PerProfile m_inverseNorms;
};

class Heuristic final : public PeerFinder {
public:
    Heuristic(std::shared_ptr<const Ratings> ratings, Divisor divisor)
        : m_ratings(std::move(ratings)), m_divisor(divisor)
    {
    }

    std::vector<Peer> find(ProfileView profile, std::size_t count) const override
    {
        PerProfile& sums = scratch();
        sumInCommon(sums, *m_ratings, profile, [](const Rating& own, const Rating& theirs) {
            return agreement(actionOf(own), actionOf(theirs));
        });
        if (m_divisor == Divisor::Profile) {
            return highest(sums, count, 1 / std::max(1.0, static_cast<double>(profile.size())));
        }
        PerProfile common;
        sumInCommon(common, *m_ratings, profile, [](const Rating&, const Rating&) { return 1; });
        return highest(sums / common.max(1.0F), count, 1);
    }

private:
    std::shared_ptr<const Ratings> m_ratings;
    Divisor m_divisor;
};

} // namespace

double agreement(Action a, Action b)
{
    return halves[static_cast<std::size_t>(a)][static_cast<std::size_t>(b)] / 2.0;
}

PeerFinderPtr pearsonPeers(std::shared_ptr<const Ratings> ratings, RatingScale scale)
{
    return std::make_shared<Pearson>(std::move(ratings), scale);
}

PeerFinderPtr cosinePeers(std::shared_ptr<const Ratings> ratings, Dimensions dimensions)
{
    return std::make_shared<Cosine>(std::move(ratings), dimensions);
}

PeerFinderPtr heuristicPeers(std::shared_ptr<const Ratings> ratings, Divisor divisor)
{
    return std::make_shared<Heuristic>(std::move(ratings), divisor);
}

} // namespace entree
