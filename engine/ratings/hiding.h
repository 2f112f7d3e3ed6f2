#pragma once

#include "engine/base/random.h"
#include "engine/ratings/profile.h"

/// Making a question of a profile by hiding one of its likes (Burke 2007, §3.3).
namespace entree {

/// The positions of the likes in the city where the profile ends, since a favourite from home is no answer.
/// None in a profile of fewer than three ratings.
std::vector<std::size_t> hideable(const Catalog& catalog, ProfileView profile);

/// The positions other than `hidden`, in random order.
std::vector<std::size_t> othersShuffled(ProfileView profile, std::size_t hidden, Random& random);
/// The same with the likes first, so that cutting it short drops dislikes.
std::vector<std::size_t> othersLikesFirst(ProfileView profile, std::size_t hidden, Random& random);

/// The ratings at the first `count` of those positions, in the profile's order.
Profile inOrder(ProfileView profile, std::vector<std::size_t> positions, std::size_t count);

} // namespace entree
