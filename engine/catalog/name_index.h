#pragma once

#include "engine/catalog/catalog.h"

namespace entree {

/// Finds restaurants by a name as people type it.
class NameIndex {
public:
    /// The best first.
    enum class Fit : std::uint8_t { Whole, Start, WordStart, Inside, AllWords, OneTypo, TwoTypos };

    struct Match {
        RestaurantIndex restaurant;
        Fit fit;
    };

    explicit NameIndex(const Catalog& catalog);

    /// Matches in one city or in all, the best first. Typos are tried only when nothing else matches.
    std::vector<Match> search(const QString& text, std::optional<CityIndex> city = std::nullopt) const;

    /// The folded name.
    const QString& keyOf(RestaurantIndex restaurant) const { return m_entries[restaurant].name; }

private:
    struct Entry {
        QString name;
        CityIndex city;
    };
    std::vector<Entry> m_entries;
};

/// The one restaurant that an id or a name means. Of places with exactly that name, one in `preferred` wins.
/// Throws, listing the ids, when that still leaves several.
RestaurantIndex resolveRestaurant(const Catalog& catalog, const NameIndex& names, const QString& nameOrId,
                                  CityIndex preferred, bool onlyThere = false);

} // namespace entree
