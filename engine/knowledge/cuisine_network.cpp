#include "engine/knowledge/cuisine_network.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree {

CuisineIndex CuisineNetwork::add(const QString& name)
{
    const auto cuisine = static_cast<CuisineIndex>(size());
    m_names << name;
    m_links.emplace_back();
    m_synonyms.emplace_back();
    m_bySpelling.insert(folded(name), cuisine);
    return cuisine;
}

void CuisineNetwork::addSynonym(CuisineIndex cuisine, const QString& spelling)
{
    m_synonyms[cuisine] << spelling;
    m_bySpelling.insert(folded(spelling), cuisine);
}

void CuisineNetwork::link(CuisineIndex a, CuisineIndex b)
{
    if (a != b && !std::ranges::binary_search(m_links[a], b)) {
        m_links[a].insert(std::ranges::lower_bound(m_links[a], b), b);
        m_links[b].insert(std::ranges::lower_bound(m_links[b], a), a);
    }
}

void CuisineNetwork::unlink(CuisineIndex a, CuisineIndex b)
{
    std::erase(m_links[a], b);
    std::erase(m_links[b], a);
}

QStringList CuisineNetwork::namesOf(const std::vector<CuisineIndex>& cuisines) const
{
    QStringList names;
    for (const CuisineIndex cuisine : cuisines) {
        names << nameOf(cuisine);
    }
    return names;
}

std::optional<CuisineIndex> CuisineNetwork::find(const QString& name) const
{
    const auto found = m_bySpelling.constFind(folded(name));
    return found == m_bySpelling.cend() ? std::nullopt : std::optional(*found);
}

std::vector<std::uint8_t> CuisineNetwork::distancesFrom(CuisineIndex start) const
{
    std::vector<std::uint8_t> distances(size(), unconnected);
    std::vector<CuisineIndex> queue{start};
    distances[start] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int further = distances[queue[next]] + 1;
        for (const CuisineIndex neighbour : m_links[queue[next]]) {
            if (further < distances[neighbour]) {
                distances[neighbour] = static_cast<std::uint8_t>(further);
                queue.push_back(neighbour);
            }
        }
    }
    return distances;
}

std::vector<CuisineIndex> CuisineNetwork::path(CuisineIndex from, CuisineIndex to) const
{
    const std::vector<std::uint8_t> remaining = distancesFrom(to);
    if (remaining[from] == unconnected) {
        return {};
    }
    std::vector<CuisineIndex> steps{from};
    while (steps.back() != to) {
        steps.push_back(
            std::ranges::min(m_links[steps.back()], {}, [&](auto next) { return remaining[next]; }));
    }
    return steps;
}

} // namespace entree
