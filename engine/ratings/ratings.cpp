#include "engine/ratings/ratings.h"

#include <algorithm>
#include <numeric>

namespace entree {

Ratings::Ratings(Profiles profiles, std::size_t restaurantCount)
    : m_profiles(std::move(profiles)), m_restaurantCount(restaurantCount)
{
    std::vector<std::uint16_t> kinds;
    for (ProfileIndex profile = 0; profile < m_profiles.size(); ++profile) {
        for (const Rating& rating : m_profiles[profile]) {
            const std::pair kind(rating.value, rating.action);
            kinds.push_back(static_cast<std::uint16_t>(std::ranges::find(m_kinds, kind) - m_kinds.begin()));
            if (kinds.back() == m_kinds.size()) {
                m_kinds.push_back(kind);
            }
        }
    }
    const auto forEachPosting = [&](const auto& use) {
        auto kind = kinds.begin();
        for (ProfileIndex profile = 0; profile < m_profiles.size(); ++profile) {
            for (const Rating& rating : m_profiles[profile]) {
                use(slotOf(rating.restaurant, *kind++), profile);
            }
        }
    };
    m_starts.assign(slotOf(restaurantCount, 1), 0);
    forEachPosting([&](std::size_t slot, ProfileIndex) { ++m_starts[slot + 1]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_postings.resize(m_starts.back());
    std::vector<std::uint32_t> next = m_starts;
    forEachPosting([&](std::size_t slot, ProfileIndex profile) { m_postings[next[slot]++] = profile; });
}

} // namespace entree
