#include "engine/ratings/profiles.h"

#include <algorithm>
#include <numeric>

namespace entree {

void Profiles::add(ProfileView ratings, Time started)
{
    if (!ratings.empty()) {
        m_ratings.insert(m_ratings.end(), ratings.begin(), ratings.end());
        m_offsets.push_back(static_cast<std::uint32_t>(m_ratings.size()));
        m_started.push_back(started);
    }
}

void Profiles::sortByTime()
{
    if (std::ranges::is_sorted(m_started)) {
        return;
    }
    std::vector<ProfileIndex> order(size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](ProfileIndex profile) { return m_started[profile]; });
    Profiles sorted;
    sorted.m_ratings.reserve(m_ratings.size());
    for (const ProfileIndex profile : order) {
        sorted.add((*this)[profile], m_started[profile]);
    }
    *this = std::move(sorted);
}

} // namespace entree
