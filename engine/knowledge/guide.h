#pragma once

#include "engine/catalog/catalog.h"
#include "engine/knowledge/knowledge.h"

#include <memory>

namespace entree {

/// Today's rules, or the 1996 system's: it stayed within a cuisine and gave unrated places values.
enum class Rules : std::uint8_t { Modern, Original };

/// A restaurant, real or wished for, in the terms of the knowledge.
struct Description {
    std::vector<CuisineIndex> cuisines;
    /// Sorted and distinct. One feature stands for all that have its label.
    std::vector<FeatureIndex> features;
    std::array<std::array<std::optional<int>, allScales.size()>, 2> values;

    std::optional<int> value(Scale scale, Rules rules = Rules::Modern) const
    {
        return values[static_cast<std::size_t>(rules)][static_cast<std::size_t>(scale)];
    }
    void set(Scale scale, Rules rules, std::optional<int> newValue)
    {
        values[static_cast<std::size_t>(rules)][static_cast<std::size_t>(scale)] = newValue;
    }
};

/// The catalog as read through the knowledge.
class Guide {
public:
    struct Role {
        std::optional<CuisineIndex> cuisine;
        bool isShown = false;
        /// A scale or a menu mentions it.
        bool isAtmosphere = false;
        bool countsForOriginal = false;
    };

    Guide(Catalog catalog, std::shared_ptr<const Knowledge> knowledge);

    const Catalog& catalog() const { return m_catalog; }
    const Knowledge& knowledge() const { return *m_knowledge; }
    const CuisineNetwork& network() const { return m_knowledge->network; }

    const Description& describe(RestaurantIndex restaurant) const { return m_descriptions[restaurant]; }
    const Role& roleOf(FeatureIndex feature) const { return m_roles[feature]; }
    int distance(CuisineIndex a, CuisineIndex b) const { return m_distances[a][b]; }
    /// Unknown if no restaurant of the city has a value.
    std::optional<int> median(CityIndex city, Scale scale) const { return m_medians[city].value(scale); }

    /// The catalog's features with these folded labels, sorted.
    std::vector<FeatureIndex> featuresLabelled(const QStringList& labels) const;
    QStringList cuisineNames(RestaurantIndex restaurant) const;
    /// The labels worth showing besides cuisines and grades, those of atmosphere first.
    QStringList featureLabels(RestaurantIndex restaurant) const;

private:
    void describeRestaurants(const std::vector<FeatureIndex>& representatives);
    void measureFeatureScales(CityIndex city);

    Catalog m_catalog;
    std::shared_ptr<const Knowledge> m_knowledge;
    QHash<QString, FeatureIndex> m_byLabel;
    std::vector<Role> m_roles;
    std::vector<Description> m_descriptions;
    std::vector<Description> m_medians;
    std::vector<std::vector<std::uint8_t>> m_distances;
};

} // namespace entree
