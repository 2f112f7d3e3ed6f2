#pragma once

#include <QHash>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace entree {

using CuisineIndex = std::uint32_t;

/// The semantic network of cuisines (Burke 2002, §4.1).
class CuisineNetwork {
public:
    static constexpr int unconnected = 255;

    CuisineIndex add(const QString& name);
    void addSynonym(CuisineIndex cuisine, const QString& spelling);
    /// Does nothing if they are linked already, or the same.
    void link(CuisineIndex a, CuisineIndex b);
    void unlink(CuisineIndex a, CuisineIndex b);

    std::size_t size() const { return m_links.size(); }
    const QStringList& names() const { return m_names; }
    const QString& nameOf(CuisineIndex cuisine) const { return m_names[cuisine]; }

    QStringList namesOf(const std::vector<CuisineIndex>& cuisines) const;
    const QStringList& synonymsOf(CuisineIndex cuisine) const { return m_synonyms[cuisine]; }
    /// In order.
    const std::vector<CuisineIndex>& linksOf(CuisineIndex cuisine) const { return m_links[cuisine]; }
    /// By name or synonym, in any case.
    std::optional<CuisineIndex> find(const QString& name) const;

    /// The number of links from `start` to each cuisine.
    std::vector<std::uint8_t> distancesFrom(CuisineIndex start) const;

    /// A shortest path with both of its ends, or nothing if the two are not connected.
    std::vector<CuisineIndex> path(CuisineIndex from, CuisineIndex to) const;

private:
    QStringList m_names;
    std::vector<QStringList> m_synonyms;
    QHash<QString, CuisineIndex> m_bySpelling;
    std::vector<std::vector<CuisineIndex>> m_links;
};

} // namespace entree
