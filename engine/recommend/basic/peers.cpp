#include "engine/recommend/basic/peers.h"

#include "engine/base/vectorised.h"
#include "engine/recommend/basic/highest.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

namespace entree {
namespace {

/// One number for each profile, padded with zeros to whole blocks.
using PerProfile = Eigen::ArrayXf;

Eigen::Index paddedSize(const Ratings& ratings)
{
    return static_cast<Eigen::Index>((ratings.profiles().size() + blockSize - 1) / blockSize * blockSize);
}

std::span<float> spanOf(PerProfile& values)
{
    return {values.data(), static_cast<std::size_t>(values.size())};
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

/// The minimum is negative where nothing in common agrees, and needs no branch.
ENTREE_VECTORISED void correlate(std::span<float> products, const float* perProduct, const float* perTotal,
                                 float total)
{
    constexpr float roundingError = 1e-4F;
    constexpr float huge = 1e9F;
    for (std::size_t i = 0; i < products.size(); ++i) {
        products[i] =
            std::min(products[i] * perProduct[i] - total * perTotal[i], (products[i] - roundingError) * huge);
    }
}

/// A measure sets a value for each profile, and returns the factor that makes those similarities.
class Measure : public PeerFinder {
public:
    std::vector<Peer> find(ProfileView profile, std::size_t count) const final
    {
        const double factor = measure(profile, scratch());
        return highest(spanOf(scratch()), count, factor);
    }

    std::span<const float> similarities(ProfileView profile) const final
    {
        const auto factor = static_cast<float>(measure(profile, scratch()));
        return spanOf(scratch() *= factor);
    }

private:
    virtual double measure(ProfileView profile, PerProfile& values) const = 0;
};

/// r = (n Σab − Σa Σb) / √((n Σa² − (Σa)²)(n Σb² − (Σb)²)), with all that concerns only b worked out once.
class Pearson final : public Measure {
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

    double measure(ProfileView profile, PerProfile& values) const override
    {
        const auto [total, inverseSpread] = momentsOf(profile);
        sumInCommon(values, *m_ratings, inverseSpread > 0 ? profile : ProfileView(),
                    [&](const Rating& own, const Rating& theirs) {
                        return valueOf(own, m_scale) * valueOf(theirs, m_scale);
                    });
        correlate(spanOf(values), m_perProduct.data(), m_perTotal.data(), static_cast<float>(total));
        return inverseSpread;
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

class Cosine final : public Measure {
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

    double measure(ProfileView profile, PerProfile& values) const override
    {
        sumInCommon(values, *m_ratings, profile, [&](const Rating& own, const Rating& theirs) {
            return m_dimensions == Dimensions::Restaurant || actionOf(own) == actionOf(theirs);
        });
        values *= m_inverseNorms;
        return inverseNorm(profile);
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

class Heuristic final : public Measure {
public:
    Heuristic(std::shared_ptr<const Ratings> ratings, Divisor divisor, const Agreement& agreement)
        : m_ratings(std::move(ratings)), m_divisor(divisor), m_agreement(agreement)
    {
    }

    double measure(ProfileView profile, PerProfile& values) const override
    {
        sumInCommon(values, *m_ratings, profile, [&](const Rating& own, const Rating& theirs) {
            return m_agreement(actionOf(own), actionOf(theirs));
        });
        if (m_divisor == Divisor::Profile) {
            return 1 / std::max(1.0, static_cast<double>(profile.size()));
        }
        PerProfile common;
        sumInCommon(common, *m_ratings, profile, [](const Rating&, const Rating&) { return 1; });
        values /= common.max(1.0F);
        return 1;
    }

private:
    std::shared_ptr<const Ratings> m_ratings;
    Divisor m_divisor;
    Agreement m_agreement;
};

} // namespace

PeerFinderPtr pearsonPeers(std::shared_ptr<const Ratings> ratings, RatingScale scale)
{
    return std::make_shared<Pearson>(std::move(ratings), scale);
}

PeerFinderPtr cosinePeers(std::shared_ptr<const Ratings> ratings, Dimensions dimensions)
{
    return std::make_shared<Cosine>(std::move(ratings), dimensions);
}

PeerFinderPtr heuristicPeers(std::shared_ptr<const Ratings> ratings, Divisor divisor,
                             const Agreement& agreement)
{
    return std::make_shared<Heuristic>(std::move(ratings), divisor, agreement);
}

} // namespace entree
