#pragma once

#include "engine/catalog/catalog.h"
#include "engine/catalog/hours.h"
#include "engine/knowledge/knowledge.h"

#include <algorithm>
#include <memory>

namespace entree {

/// Today's rules, or the 1996 system's: it stayed within a cuisine and gave unrated places values.
enum class Rules : std::uint8_t { Modern, Original };

/// A restaurant, real or wished for, in the terms of the knowledge.
struct Description {
    std::vector<CuisineIndex> cuisines;
    /// Sorted and distinct. One feature stands for all that have its label.
    std::vector<FeatureIndex> features;
    std::array<std::array<std::optional<int>, everyScale.size()>, 2> values;
    std::optional<Point> point;
    /// Null if they are unknown.
    std::shared_ptr<const Hours> hours;

    bool operator==(const Description&) const = default;

    std::optional<int> value(Scale scale, Rules rules = Rules::Modern) const
    {
        return values[static_cast<std::size_t>(rules)][static_cast<std::size_t>(scale)];
    }
    void set(Scale scale, Rules rules, std::optional<int> newValue)
    {
        values[static_cast<std::size_t>(rules)][static_cast<std::size_t>(scale)] = newValue;
    }
};

/// What a city's data lets a diner ask for.
struct Abilities {
    /// In the order of their buttons. A guide always has the original's six.
    std::vector<Scale> scales;
    bool hasPositions = false;
    bool hasHours = false;
    /// It grades food, service and decor, rather than each place as a whole.
    bool isGraded = false;

    bool has(Scale scale) const { return std::ranges::count(scales, scale) > 0; }
};

/// The top of the scale Nicer: the best food, service and decor.
constexpr int nicest = 3 * bestGrade;

class Sieve;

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
    /// The knowledge's, and after those each cuisine that only the catalog has, with no links.
    const CuisineNetwork& network() const { return m_network; }

    const Description& describe(RestaurantIndex restaurant) const { return m_descriptions[restaurant]; }
    const Role& roleOf(FeatureIndex feature) const { return m_roles[feature]; }
    /// The one that stands for it in a description.
    FeatureIndex representativeOf(FeatureIndex feature) const { return m_representatives[feature]; }
    int distance(CuisineIndex a, CuisineIndex b) const
    {
        return a < m_distances.size() && b < m_distances.size() ? m_distances[a][b]
               : a == b                                         ? 0
                                                                : CuisineNetwork::unconnected;
    }
    /// Unknown if no restaurant of the city has a value.
    std::optional<int> median(CityIndex city, Scale scale) const { return m_medians[city].value(scale); }

    const Abilities& abilitiesOf(CityIndex city) const { return m_abilities[city]; }
    /// Null unless the city is large.
    Sieve* sieveOf(CityIndex city) const { return m_sieves[city].get(); }

    /// The catalog's features with these folded labels, sorted.
    std::vector<FeatureIndex> featuresLabelled(const QStringList& labels) const;
    QStringList cuisineNames(RestaurantIndex restaurant) const;
    /// The labels worth showing besides cuisines and grades, those of atmosphere first.
    QStringList featureLabels(RestaurantIndex restaurant) const;

private:
    void addUnknownCuisines();
    void readFeatures();
    void describeRestaurants();
    void measureFeatureScales(CityIndex city);
    void survey(CityIndex city);

    Catalog m_catalog;
    std::shared_ptr<const Knowledge> m_knowledge;
    CuisineNetwork m_network;
    QHash<QString, FeatureIndex> m_byLabel;

    std::vector<FeatureIndex> m_representatives;
    std::vector<Role> m_roles;
    std::vector<Description> m_descriptions;
    std::vector<Description> m_medians;
    std::vector<Abilities> m_abilities;
    std::vector<std::shared_ptr<Sieve>> m_sieves;
    std::vector<std::vector<std::uint8_t>> m_distances;
};

} // namespace entree
