#include "engine/ratings/ratings.h"

#include <numeric>

namespace entree {
namespace {

std::size_t slotOf(Action action, RestaurantIndex restaurant)
{
    return restaurant * actionCount + static_cast<std::size_t>(action);
}

} // namespace

Ratings::Ratings(Profiles profiles, std::size_t restaurantCount)
    : m_profiles(std::move(profiles)), m_starts(restaurantCount * actionCount + 1, 0)
{
    const auto forEachPosting = [&](const auto& use) {
        for (ProfileIndex profile = 0; profile < m_profiles.size(); ++profile) {
            for (const Rating& rating : m_profiles[profile]) {
                if (rating.action) {
                    use(slotOf(*rating.action, rating.restaurant), profile);
                }
            }
        }
    };
    forEachPosting([&](std::size_t slot, ProfileIndex) { ++m_starts[slot + 1]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_postings.resize(m_starts.back());
    std::vector<std::uint32_t> next = m_starts;
    forEachPosting([&](std::size_t slot, ProfileIndex profile) { m_postings[next[slot]++] = profile; });
}

std::span<const ProfileIndex> Ratings::whoDid(Action action, RestaurantIndex restaurant) const
{
    if (restaurant >= restaurantCount()) {
        return {};
    }
    const std::size_t slot = slotOf(action, restaurant);
    return std::span(m_postings).subspan(m_starts[slot], m_starts[slot + 1] - m_starts[slot]);
}

} // namespace entree
