#pragma once

#include "engine/ratings/profiles.h"

namespace entree {

/// Other people's profiles, the oldest first, with an inverted index to find peers by.
class Ratings {
public:
    Ratings(Profiles profiles, std::size_t restaurantCount);

    const Profiles& profiles() const { return m_profiles; }
    std::size_t restaurantCount() const { return (m_starts.size() - 1) / actionCount; }

    /// The profiles, in order, whose latest action on the restaurant was this one.
    std::span<const ProfileIndex> whoDid(Action action, RestaurantIndex restaurant) const;

private:
    Profiles m_profiles;
    std::vector<std::uint32_t> m_starts;
    std::vector<ProfileIndex> m_postings;
};

} // namespace entree
