#include "engine/lecture/cold_start.h"

#include <cmath>

namespace entree {
namespace {

bool endsIn(const Snapshot& snapshot, std::size_t profile, CityIndex city)
{
    const ProfileView ratings = snapshot.ratings->profiles()[profile];
    return !ratings.empty() &&
           snapshot.guide->catalog().restaurants()[ratings.back().restaurant].city == city;
}

Snapshot firstOf(Snapshot snapshot, CityIndex city, std::size_t count, Time limit)
{
    const Profiles& all = snapshot.ratings->profiles();
    Profiles kept;
    for (std::size_t at = 0; at < all.size() && kept.size() < count && all.ownerOf(at).started < limit;
         ++at) {
        if (endsIn(snapshot, at, city)) {
            kept.add(all[at], all.ownerOf(at));
        }
    }
    snapshot.ratings = std::make_shared<Ratings>(std::move(kept), snapshot.ratings->restaurantCount());
    snapshot.cache = snapshot.cache.within(snapshot.guide->catalog().cities()[city].id);
    return snapshot;
}

} // namespace

std::size_t profilesIn(const Snapshot& snapshot, CityIndex city)
{
    std::size_t count = 0;
    for (std::size_t at = 0; at < snapshot.ratings->profiles().size(); ++at) {
        count += endsIn(snapshot, at, city) ? 1 : 0;
    }
    return count;
}

Snapshot earliest(const Snapshot& snapshot, CityIndex city, std::size_t count)
{
    return firstOf(snapshot, city, count, Time::max());
}

Snapshot before(const Snapshot& snapshot, CityIndex city, Time time)
{
    return firstOf(snapshot, city, snapshot.ratings->profiles().size(), time);
}

std::size_t countAt(double position, std::size_t all)
{
    return static_cast<std::size_t>(std::llround(std::expm1(position * std::log1p(all))));
}

} // namespace entree
