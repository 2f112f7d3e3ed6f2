#include "engine/recommend/transforms/tastes.h"

#include "engine/recommend/basic/demographic.h"
#include "engine/recommend/transforms/k_means.h"

namespace entree {
namespace {

constexpr std::size_t tasteSize = 10;

Profile asProfile(const std::vector<Lesson>& lessons)
{
    Profile profile;
    profile.reserve(lessons.size());
    for (const Lesson& lesson : lessons) {
        profile.push_back({lesson.term, lesson.weight > 0 ? 1.0F : -1.0F, std::nullopt});
    }
    return profile;
}

SparseVector asVector(ProfileView profile)
{
    SparseVector vector;
    for (const Rating& rating : profile) {
        vector.emplace_back(rating.restaurant, rating.value);
    }
    return vector;
}

} // namespace

Translation ratingsAsTheyAre(const Ratings& ratings)
{
    return {ratings.restaurantCount(),
            [width = ratings.restaurantCount()](ProfileView profile, const Traits&) {
                Profile known;
                std::ranges::copy_if(profile, std::back_inserter(known),
                                     [&](const Rating& rating) { return rating.restaurant < width; });
                return known;
            }};
}

Translation contentTaste(std::shared_ptr<const Classifier> classifier, std::size_t termCount)
{
    return {termCount, [classifier = std::move(classifier)](ProfileView profile, const Traits&) {
                return asProfile(strongest(classifier->lessons(profile), tasteSize));
            }};
}

Translation cuisineTaste(std::shared_ptr<const Guide> guide)
{
    const std::size_t width = guide->network().size();
    const std::vector<int>& closeness = guide->knowledge().retrieval.closeness;
    std::vector<SparseVector> surroundings(width);
    for (CuisineIndex from = 0; from < width; ++from) {
        for (CuisineIndex to = 0; to < width; ++to) {
            if (const auto links = static_cast<std::size_t>(guide->distance(from, to));
                links < closeness.size()) {
                surroundings[from].emplace_back(to, closeness[links]);
            }
        }
    }
    return {width, [guide = std::move(guide), surroundings](ProfileView profile, const Traits&) {
                std::vector<Lesson> lessons(surroundings.size());
                for (const Rating& rating : profile) {
                    if (rating.restaurant >= guide->catalog().restaurants().size()) {
                        continue;
                    }
                    for (const CuisineIndex served : guide->describe(rating.restaurant).cuisines) {
                        for (const auto& [cuisine, worth] : surroundings[served]) {
                            lessons[cuisine] = {cuisine, lessons[cuisine].weight + rating.value * worth};
                        }
                    }
                }
                return asProfile(strongest(std::move(lessons), tasteSize));
            }};
}

Translation niche(const Snapshot& snapshot, const Translation& taste, const Job& job)
{
    const std::shared_ptr<const Ratings> tastes =
        translated(*ratingsOfPeople(*snapshot.ratings), *snapshot.people, taste);
    std::vector<SparseVector> points;
    points.reserve(tastes->profiles().size());
    for (ProfileIndex person = 0; person < tastes->profiles().size(); ++person) {
        points.push_back(asVector(tastes->profiles()[person]));
    }
    // The usual rule of thumb: √(n / 2) clusters.
    const auto k = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(points.size()) / 2)));
    const auto niches = std::make_shared<const KMeans>(points, taste.width, k, job);
    return {niches->count(), [niches, taste](ProfileView profile, const Traits& person) {
                const int nearest = niches->nearest(asVector(taste.apply(profile, person)));
                return nearest == noCluster
                           ? Profile()
                           : Profile{{static_cast<RestaurantIndex>(nearest), 1, std::nullopt}};
            }};
}

std::shared_ptr<const Ratings> withPseudoUsers(const Ratings& ratings, const Features& features)
{
    std::vector<Profile> fans(features.count());
    for (RestaurantIndex restaurant = 0; restaurant < features.restaurantCount(); ++restaurant) {
        for (const Term term : features.of(restaurant)) {
            fans[term].push_back({restaurant, 1, std::nullopt});
        }
    }
    Profiles profiles;
    for (const Profile& fan : fans) {
        if (!fan.empty()) {
            profiles.add(fan);
        }
    }
    profiles.addAll(ratings.profiles());
    return std::make_shared<Ratings>(std::move(profiles), ratings.restaurantCount());
}

} // namespace entree
