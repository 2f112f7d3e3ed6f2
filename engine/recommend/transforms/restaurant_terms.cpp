#include "engine/recommend/transforms/restaurant_terms.h"

#include "engine/recommend/basic/demographic.h"
#include "engine/recommend/basic/items.h"
#include "engine/recommend/transforms/k_means.h"

namespace entree {
namespace {

Term signedTerm(std::size_t dimension, double value)
{
    return static_cast<Term>(2 * dimension + (value > 0 ? 1 : 0));
}

QString verdict(Term term, const QString& who)
{
    return (term % 2 == 1 ? tr("liked by %1") : tr("disliked by %1")).arg(who);
}

std::vector<RestaurantIndex> spannedIn(const Snapshot& snapshot, CityIndex city)
{
    const Candidates all = snapshot.guide->catalog().restaurantsIn(city);
    std::vector<RestaurantIndex> restaurants(all.begin(), all.end());
    keepMostRated(restaurants, *snapshot.ratings);
    return restaurants;
}

} // namespace

Features raterTerms(const Ratings& ratings)
{
    Features::Rows rows(ratings.restaurantCount());
    for (ProfileIndex profile = 0; profile < ratings.profiles().size(); ++profile) {
        for (const Rating& rating : ratings.profiles()[profile]) {
            if (rating.value != 0) {
                rows[rating.restaurant].push_back(signedTerm(profile, rating.value));
            }
        }
    }
    return {rows, 2 * ratings.profiles().size(),
            [](Term term) { return verdict(term, tr("visitor %1").arg(term / 2 + 1)); }};
}

Features traitTerms(const Snapshot& snapshot)
{
    const std::shared_ptr<const Ratings> ratings = ratingsOfPeople(*snapshot.ratings);
    const std::shared_ptr<const Ratings> traits =
        translated(*ratings, *snapshot.people, traitsOf(*snapshot.people));
    Features::Rows rows(ratings->restaurantCount());
    for (RestaurantIndex restaurant = 0; restaurant < rows.size(); ++restaurant) {
        std::map<RestaurantIndex, double> sums;
        ratings->forEachGroup(restaurant, [&](const Rating& rating, std::span<const ProfileIndex> raters) {
            for (const ProfileIndex rater : raters) {
                for (const Rating& trait : traits->profiles()[rater]) {
                    sums[trait.restaurant] += rating.value;
                }
            }
        });
        for (const auto& [trait, sum] : sums) {
            if (sum != 0) {
                rows[restaurant].push_back(signedTerm(trait, sum));
            }
        }
    }
    const QStringList names = traitNames(*snapshot.people);
    return {rows, 2 * traits->restaurantCount(),
            [names](Term term) { return verdict(term, names[term / 2]); }};
}

Features retrievalTerms(const Snapshot& snapshot, const Recommender& recommender, const Job& job)
{
    constexpr std::size_t retrieved = 10;
    const Catalog& catalog = snapshot.guide->catalog();
    Features::Rows rows(catalog.restaurants().size());
    for (CityIndex city = 0; city < catalog.cities().size(); ++city) {
        const std::vector<RestaurantIndex> restaurants = spannedIn(snapshot, city);
        for (const RestaurantIndex source : restaurants) {
            job.throwIfStopped();
            const Scores scores =
                recommender.score({{ratingOf({source, Action::Entry})}}, restaurants, nullptr);
            rows[source].push_back(source);
            for (const std::size_t found : rankedOrder(scores, retrieved)) {
                if (restaurants[found] != source) {
                    rows[source].push_back(restaurants[found]);
                }
            }
        }
    }
    return {rows, rows.size(), [guide = snapshot.guide](Term term) { return guide->catalog().nameOf(term); }};
}

Features clusterTerms(const Snapshot& snapshot, const Features& terms, bool areSigned, std::size_t k,
                      const Job& job)
{
    Features::Rows rows(terms.restaurantCount());
    std::size_t count = 0;
    for (CityIndex city = 0; city < snapshot.guide->catalog().cities().size(); ++city) {
        const std::vector<RestaurantIndex> restaurants = spannedIn(snapshot, city);
        std::vector<SparseVector> points(restaurants.size());
        // Only the dimensions that this city uses, so that the centres stay small.
        QHash<Term, std::uint32_t> dimensions;
        for (std::size_t i = 0; i < restaurants.size(); ++i) {
            for (const Term term : terms.of(restaurants[i])) {
                std::uint32_t& number = dimensions[areSigned ? term / 2 : term];
                number = number > 0 ? number : static_cast<std::uint32_t>(dimensions.size());
                points[i].emplace_back(number - 1, areSigned && term % 2 == 0 ? -1 : 1);
            }
        }
        // A small city would otherwise have a cluster for each restaurant.
        constexpr std::size_t smallestMean = 4;
        const KMeans clusters(points, dimensions.size(),
                              std::clamp<std::size_t>(points.size() / smallestMean, 1, k), job);
        for (std::size_t i = 0; i < restaurants.size(); ++i) {
            if (const int cluster = clusters.clusters()[i]; cluster != noCluster) {
                rows[restaurants[i]] = {static_cast<Term>(count + cluster)};
            }
        }
        count += clusters.count();
    }
    return {rows, count, [](Term term) { return tr("cluster %1").arg(term + 1); }};
}

Features clusterContent(const Features& content, const Features& clusters)
{
    std::vector<std::map<Term, std::size_t>> holders(clusters.count());
    std::vector<std::size_t> sizes(clusters.count());
    for (RestaurantIndex restaurant = 0; restaurant < content.restaurantCount(); ++restaurant) {
        for (const Term cluster : clusters.of(restaurant)) {
            ++sizes[cluster];
            for (const Term term : content.of(restaurant)) {
                ++holders[cluster][term];
            }
        }
    }
    Features::Rows rows(content.restaurantCount());
    for (RestaurantIndex restaurant = 0; restaurant < rows.size(); ++restaurant) {
        for (const Term cluster : clusters.of(restaurant)) {
            for (const auto& [term, count] : holders[cluster]) {
                if (2 * count >= sizes[cluster]) {
                    rows[restaurant].push_back(term);
                }
            }
        }
    }
    return Features(rows, content.count(), [content](Term term) { return content.nameOf(term); })
        .plus(clusters);
}

} // namespace entree
