#pragma once

#include "engine/ratings/profile.h"

namespace entree {

using ProfileIndex = std::uint32_t;

/// Many profiles in one block of memory, so that copying or dropping them all costs next to nothing.
class Profiles {
public:
    /// An empty profile is left out.
    void add(ProfileView ratings, Time started = {});
    /// Puts the oldest first. Equals keep their order.
    void sortByTime();

    std::size_t size() const { return m_started.size(); }
    ProfileView operator[](std::size_t profile) const
    {
        return {m_ratings.data() + m_offsets[profile], m_ratings.data() + m_offsets[profile + 1]};
    }

    bool operator==(const Profiles&) const = default;

private:
    std::vector<Rating> m_ratings;
    std::vector<std::uint32_t> m_offsets{0};
    std::vector<Time> m_started;
};

} // namespace entree
