#include "engine/recommend/shortlist.h"

#include "engine/knowledge/sieve.h"

#include <numeric>

namespace entree {
namespace {

/// A counting sort, since few of the scores differ. Equals keep their order.
std::vector<std::uint32_t> bestFirst(const std::vector<std::uint32_t>& positions, const auto& scoreOf)
{
    QHash<qint64, std::uint32_t> bucketByScore;
    std::vector<std::uint32_t> bucketOf(positions.size());
    std::vector<std::uint32_t> starts;
    for (std::uint32_t at = 0; at < positions.size(); ++at) {
        const qint64 score = scoreOf(at);
        auto bucket = bucketByScore.constFind(score);
        if (bucket == bucketByScore.cend()) {
            bucket = bucketByScore.insert(score, starts.size());
            starts.push_back(0);
        }
        ++starts[bucketOf[at] = *bucket];
    }
    QList<qint64> scores = bucketByScore.keys();
    std::ranges::sort(scores, std::greater());
    for (std::uint32_t next = 0; const qint64 score : scores) {
        next += std::exchange(starts[bucketByScore[score]], next);
    }
    std::vector<std::uint32_t> sorted(positions.size());
    for (const std::uint32_t at : positions) {
        sorted[starts[bucketOf[at]]++] = at;
    }
    return sorted;
}

} // namespace

Shortlister::Shortlister(std::shared_ptr<const Guide> guide, Rules rules, bool heedsRemarks)
    : m_guide(std::move(guide)), m_similarity(m_guide, rules), m_heedsRemarks(heedsRemarks)
{
}

std::shared_ptr<const Shortlister::Order> Shortlister::orderFor(const Request& request) const
{
    constexpr std::size_t mostOrders = 6;
    const std::scoped_lock lock(m_mutex);
    for (const auto& [earlier, order] : m_orders) {
        if (earlier.city == request.city && earlier.isCritique == request.isCritique &&
            earlier.ideal == request.ideal) {
            return order;
        }
    }
    const Candidates city = m_guide->catalog().restaurantsIn(request.city);
    Order& byNiceness = m_nicestFirst[request.city];
    if (byNiceness.empty()) {
        byNiceness.resize(city.size());
        std::iota(byNiceness.begin(), byNiceness.end(), 0);
        byNiceness = bestFirst(byNiceness, [&](auto at) {
            return m_guide->describe(city[at]).value(Scale::Nicer).value_or(-1);
        });
    }
    const Scores scores = m_similarity.score({.request = request}, city, nullptr);
    m_orders.emplace_front(request, std::make_shared<Order>(bestFirst(byNiceness, [&](auto at) {
                               return static_cast<qint64>(scores.sortKey(at));
                           })));
    if (m_orders.size() > mostOrders) {
        m_orders.pop_back();
    }
    return m_orders.front().second;
}

std::vector<RestaurantIndex> Shortlister::shortlist(const Context& context) const
{
    const Request& request = *context.request;
    Sieve& sieve = *m_guide->sieveOf(request.city);
    const Sieve::Marks admitted = sieve.admitted(*m_guide, request);
    std::vector<std::pair<std::shared_ptr<const Sieve::Marks>, int>> remarks;
    for (const Remark& remark : context.recall.remarks) {
        if (m_heedsRemarks && !remark.isOverridden) {
            remarks.emplace_back(sieve.meeting(*m_guide, request.city, remark.constraint), remark.weight());
        }
    }
    // What was shown may be passed over, and must not use up the room.
    const std::size_t most = context.depth + (m_heedsRemarks ? context.recall.shown.size() : 0);
    const Candidates city = m_guide->catalog().restaurantsIn(request.city);
    std::vector<std::vector<RestaurantIndex>> byMisses(1 + 2 * remarks.size());
    const std::shared_ptr<const Order> order = orderFor(request);
    for (auto at = order->begin(); at != order->end() && byMisses.front().size() < most; ++at) {
        if (admitted[*at] != 0) {
            int misses = 0;
            for (const auto& [marks, weight] : remarks) {
                misses += (*marks)[*at] != 0 ? 0 : weight;
            }
            if (byMisses[misses].size() < most) {
                byMisses[misses].push_back(city[*at]);
            }
        }
    }
    std::vector<RestaurantIndex> kept;
    for (const std::vector<RestaurantIndex>& places : byMisses) {
        std::copy_n(places.begin(), std::min(places.size(), most - kept.size()), std::back_inserter(kept));
    }
    std::ranges::sort(kept);
    return kept;
}

} // namespace entree
