#include "engine/ratings/ratings.h"

#include <algorithm>
#include <numeric>

namespace entree {

Ratings::Ratings(Profiles profiles, std::size_t restaurantCount)
    : m_profiles(std::move(profiles)), m_restaurantCount(restaurantCount)
{
    // Nearly every rating is of the same kind as the last one of its action.
    std::array<std::size_t, actionCount + 1> lastKinds{};
    const auto kindOf = [&](const Rating& rating) {
        std::size_t& kind = lastKinds[rating.action ? static_cast<std::size_t>(*rating.action) : actionCount];
        const std::pair own(rating.value, rating.action);
        if (kind == m_kinds.size() || m_kinds[kind] != own) {
            kind = std::ranges::find(m_kinds, own) - m_kinds.begin();
            if (kind == m_kinds.size()) {
                m_kinds.push_back(own);
            }
        }
        return static_cast<std::uint16_t>(kind);
    };
    const ProfileView all = m_profiles.allRatings();
    std::vector<std::uint16_t> kinds(all.size());
    std::ranges::transform(all, kinds.begin(), kindOf);
    m_starts.assign(slotOf(restaurantCount, 1), 0);
    for (std::size_t at = 0; at < all.size(); ++at) {
        ++m_starts[slotOf(all[at].restaurant, kinds[at]) + 1];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_postings.resize(m_starts.back());
    std::vector<std::uint32_t> next = m_starts;
    auto kind = kinds.begin();
    for (ProfileIndex profile = 0; profile < m_profiles.size(); ++profile) {
        for (const Rating& rating : m_profiles[profile]) {
            m_postings[next[slotOf(rating.restaurant, *kind++)]++] = profile;
        }
    }
}

} // namespace entree
