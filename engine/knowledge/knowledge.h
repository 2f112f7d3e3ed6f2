#pragma once

#include "engine/base/names_of.h"
#include "engine/catalog/criteria.h"
#include "engine/knowledge/cuisine_network.h"

#include <map>

namespace entree {

/// What a critique asks for more of.
enum class Scale : std::uint8_t {
    Cheaper,
    Nicer,
    Traditional,
    Creative,
    Livelier,
    Quieter,
    Casual,
    Dressier
};
inline constexpr NamesOf<Scale, 8> scaleNames{
    {"cheaper", "nicer", "traditional", "creative", "livelier", "quieter", "casual", "dressier"}};
/// The original's, which the papers' methods and compound critiques know.
inline constexpr std::array originalScales{Scale::Cheaper,  Scale::Nicer,    Scale::Traditional,
                                           Scale::Creative, Scale::Livelier, Scale::Quieter};
/// With the two that are estimated for a city of the user's own.
inline constexpr std::array everyScale{Scale::Cheaper,  Scale::Nicer,   Scale::Traditional, Scale::Creative,
                                       Scale::Livelier, Scale::Quieter, Scale::Casual,      Scale::Dressier};

constexpr bool isEstimated(Scale scale)
{
    return scale > Scale::Quieter;
}

/// The local similarity metrics; metrics.cpp defines each.
enum class Metric : std::uint8_t {
    Cuisine,
    Price,
    Quality,
    Atmosphere,
    Cheapness,
    Features,
    Niceness,
    Number
};
inline constexpr NamesOf<Metric, 8> metricNames{
    {"cuisine", "price", "quality", "atmosphere", "cheapness", "features", "niceness", "number"}};

/// The papers' retrieval strategy: metrics in the order in which they break each other's ties.
struct Strategy {
    std::vector<Metric> metrics;
    /// The worth of a pair of cuisines, by the number of links between them.
    std::vector<int> closeness;
    /// No wanted cuisine earns more than an exact match would.
    bool isCapped = false;
};

/// Of a feature on a scale, either way.
constexpr int heaviestWeight = 9;

/// What is known about restaurants in general. Features are named by their folded labels.
struct Knowledge {
    CuisineNetwork network;
    /// The cuisines around which the network is drawn. They have no say in any recommendation.
    std::vector<CuisineIndex> families;
    Strategy retrieval;

    Strategy original;
    int originalUnratedPrice = 1;
    QStringList originalUncounted;

    /// The weight of each feature, for the scales that are sums of features.
    std::map<Scale, std::map<QString, int>> scales;
    /// The features that meet each item of the Style, Atmosphere and Occasion menus.
    std::map<Wish, std::map<QString, QStringList>> menus;
    QStringList hidden;
    /// The feature that each tag of a map, or each word of a table, means.
    std::map<QString, QString> tags;
    /// Whether any tag with that key has one.
    bool hasTagsOf(const QString& key) const;
    QString meaningOf(const QString& tag) const { return tags.contains(tag) ? tags.at(tag) : QString(); }

    /// Identifies this knowledge in logs and results.
    QString digest;

    /// How the file wrote each folded label.
    QHash<QString, QString> spellings;
    QString spellingOf(const QString& label) const { return spellings.value(label, label); }
};

} // namespace entree
