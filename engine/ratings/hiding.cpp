#include "engine/ratings/hiding.h"

#include <numeric>

namespace entree {

std::vector<std::size_t> hideable(const Catalog& catalog, ProfileView profile)
{
    constexpr std::size_t shortestProfile = 3;
    std::vector<std::size_t> likes;
    for (std::size_t i = 0; profile.size() >= shortestProfile && i < profile.size(); ++i) {
        if (profile[i].value > 0 &&
            &catalog.cityOf(profile[i].restaurant) == &catalog.cityOf(profile.back().restaurant)) {
            likes.push_back(i);
        }
    }
    return likes;
}

std::vector<std::size_t> othersShuffled(ProfileView profile, std::size_t hidden, Random& random)
{
    std::vector<std::size_t> positions(profile.size());
    std::iota(positions.begin(), positions.end(), 0);
    std::erase(positions, hidden);
    random.shuffle(positions);
    return positions;
}

Profile inOrder(ProfileView profile, std::vector<std::size_t> positions, std::size_t count)
{
    positions.resize(count);
    std::ranges::sort(positions);
    Profile kept(count);
    std::ranges::transform(positions, kept.begin(), [&](std::size_t at) { return profile[at]; });
    return kept;
}

std::vector<std::size_t> othersLikesFirst(ProfileView profile, std::size_t hidden, Random& random)
{
    std::vector<std::size_t> positions = othersShuffled(profile, hidden, random);
    std::ranges::stable_partition(positions, [&](std::size_t at) { return profile[at].value > 0; });
    return positions;
}

} // namespace entree
