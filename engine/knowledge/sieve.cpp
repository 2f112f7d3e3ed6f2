#include "engine/knowledge/sieve.h"

#include "engine/base/vectorised.h"

#include <algorithm>

namespace entree {
namespace {

ENTREE_VECTORISED void keepCommon(std::uint8_t* __restrict marks, const std::uint8_t* __restrict others,
                                  std::size_t count)
{
    for (std::size_t at = 0; at < count; ++at) {
        marks[at] &= others[at];
    }
}

} // namespace

std::shared_ptr<const Sieve::Marks> Sieve::meeting(const Guide& guide, CityIndex city,
                                                   const Constraint& constraint)
{
    constexpr std::size_t mostKnown = 128;
    const std::scoped_lock lock(m_mutex);
    const auto known =
        std::ranges::find_if(m_known, [&](const auto& entry) { return entry.first == constraint; });
    if (known != m_known.end()) {
        m_known.splice(m_known.begin(), m_known, known);
        return m_known.front().second;
    }
    const std::span<const RestaurantIndex> places = guide.catalog().restaurantsIn(city);
    auto marks = std::make_shared<Marks>(places.size());
    std::ranges::transform(places, marks->begin(),
                           [&](auto place) { return meets(guide.describe(place), constraint); });
    m_known.emplace_front(constraint, marks);
    if (m_known.size() > mostKnown) {
        m_known.pop_back();
    }
    return marks;
}

Sieve::Marks Sieve::admitted(const Guide& guide, const Request& request)
{
    const std::span<const RestaurantIndex> places = guide.catalog().restaurantsIn(request.city);
    Marks marks(places.size(), 1);
    for (const Constraint& constraint : request.constraints) {
        keepCommon(marks.data(), meeting(guide, request.city, constraint)->data(), marks.size());
    }
    if (const auto source = std::ranges::lower_bound(places, request.source.value_or(0));
        source != places.end() && *source == request.source) {
        marks[source - places.begin()] = 0;
    }
    return marks;
}

} // namespace entree
