#pragma once

#include "engine/recommend/basic/knowledge_based.h"

#include <deque>
#include <mutex>

namespace entree {

/// In a large city, picks the few hundred candidates that a recommender led by similarity could put first:
/// those that go against the fewest remarks, and of those the most similar. All of a screen's critiques start
/// from one restaurant, so the city is put in order once for them all.
class Shortlister {
public:
    Shortlister(std::shared_ptr<const Guide> guide, Rules rules, bool heedsRemarks);

    /// In the catalog's order. The context's city must have a sieve.
    std::vector<RestaurantIndex> shortlist(const Context& context) const;

private:
    /// Positions in the city, the most similar first, and of equals the nicest.
    using Order = std::vector<std::uint32_t>;
    std::shared_ptr<const Order> orderFor(const Request& request) const;

    std::shared_ptr<const Guide> m_guide;
    KnowledgeBased m_similarity;
    bool m_heedsRemarks;
    mutable std::mutex m_mutex;
    mutable std::map<CityIndex, Order> m_nicestFirst;
    mutable std::deque<std::pair<Request, std::shared_ptr<const Order>>> m_orders;
};

} // namespace entree
