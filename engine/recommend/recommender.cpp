#include "engine/recommend/recommender.h"

#include "engine/base/vectorised.h"

#include <Eigen/Core>

namespace entree {

namespace {

ENTREE_VECTORISED std::pair<std::uint32_t, std::uint32_t> countAround(std::span<const double> values,
                                                                      double own)
{
    std::int64_t ahead = 0;
    std::int64_t tied = 0;
    for (const double value : values) {
        ahead += value > own ? 1 : 0;
        tied += value == own ? 1 : 0;
    }
    return {ahead, tied};
}

} // namespace

ModelCache ModelCache::within(const QString& scope) const
{
    return {[*this, scope](const QString& key) { return load(scope + u'/' + key); },
            [*this, scope](const QString& key, const QByteArray& model) { save(scope + u'/' + key, model); }};
}

std::optional<std::size_t> Scores::best() const
{
    const double top =
        m_values.empty() ? none
                         : Eigen::Map<const Eigen::ArrayXd>(m_values.data(), std::ssize(m_values)).maxCoeff();
    return top == none ? std::nullopt
                       : std::optional<std::size_t>(std::find(m_values.begin(), m_values.end(), top) -
                                                    m_values.begin());
}

std::pair<std::uint32_t, std::uint32_t> Scores::standingOf(std::size_t candidate) const
{
    return countAround(m_values, m_values[candidate]);
}

std::vector<std::size_t> rankedOrder(const Scores& scores, std::size_t most)
{
    std::vector<std::pair<double, std::size_t>> keys;
    keys.reserve(scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (scores[i]) {
            keys.emplace_back(-scores.sortKey(i), i);
        }
    }
    if (most < keys.size()) {
        std::ranges::partial_sort(keys, keys.begin() + static_cast<std::ptrdiff_t>(most));
        keys.resize(most);
    } else {
        std::ranges::sort(keys);
    }
    std::vector<std::size_t> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return key.second; });
    return order;
}

std::vector<RestaurantIndex> unratedIn(Candidates city, ProfileView profile)
{
    std::vector<RestaurantIndex> unrated(city.begin(), city.end());
    for (const Rating& rating : profile) {
        if (const auto own = std::ranges::lower_bound(unrated, rating.restaurant);
            own != unrated.end() && *own == rating.restaurant) {
            unrated.erase(own);
        }
    }
    return unrated;
}

Scores scorePart(const Recommender& part, const Context& context, Candidates candidates, Trace* trace)
{
    if (context.memo == nullptr || trace != nullptr) {
        return part.score(context, candidates, trace);
    }
    if (const auto known = context.memo->find(&part); known != context.memo->end()) {
        return known->second;
    }
    return context.memo->emplace(&part, part.score(context, candidates, nullptr)).first->second;
}

std::optional<std::size_t> subjectAmong(Candidates candidates, const Trace* trace)
{
    for (std::size_t i = 0; trace != nullptr && i < candidates.size(); ++i) {
        if (candidates[i] == trace->subject) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace entree
