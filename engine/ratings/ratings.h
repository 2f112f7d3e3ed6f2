#pragma once

#include "engine/ratings/profiles.h"

namespace entree {

/// Other people's profiles, the oldest first, with an inverted index to find peers by.
class Ratings {
public:
    Ratings(Profiles profiles, std::size_t restaurantCount);

    const Profiles& profiles() const { return m_profiles; }
    std::size_t restaurantCount() const { return m_restaurantCount; }

    std::size_t raterCount(RestaurantIndex restaurant) const
    {
        return restaurant < m_restaurantCount
                   ? m_starts[slotOf(restaurant + 1, 0)] - m_starts[slotOf(restaurant, 0)]
                   : 0;
    }

    /// Calls `use(rating, profiles)` for each different rating that the restaurant got. The profiles are in
    /// order.
    template <typename Function>
    void forEachGroup(RestaurantIndex restaurant, Function use) const
    {
        for (std::size_t kind = 0; restaurant < m_restaurantCount && kind < m_kinds.size(); ++kind) {
            const std::size_t slot = slotOf(restaurant, kind);
            if (const std::size_t count = m_starts[slot + 1] - m_starts[slot]; count > 0) {
                use(Rating{restaurant, m_kinds[kind].first, m_kinds[kind].second},
                    std::span(m_postings).subspan(m_starts[slot], count));
            }
        }
    }

private:
    std::size_t slotOf(std::size_t restaurant, std::size_t kind) const
    {
        return restaurant * m_kinds.size() + kind;
    }

    Profiles m_profiles;
    std::size_t m_restaurantCount;
    /// The few pairs of a value and an action that occur. Grouping by them keeps values out of the postings.
    std::vector<std::pair<float, std::optional<Action>>> m_kinds;
    std::vector<std::uint32_t> m_starts;
    std::vector<ProfileIndex> m_postings;
};

} // namespace entree
