#include "engine/knowledge/guide.h"

#include "engine/base/text.h"

#include <QSet>

#include <algorithm>

namespace entree {
namespace {

QSet<QString> atmosphereLabels(const Knowledge& knowledge)
{
    QSet<QString> labels;
    for (const auto& [scale, weights] : knowledge.scales) {
        for (const auto& [label, weight] : weights) {
            labels << label;
        }
    }
    for (const auto& [wish, items] : knowledge.menus) {
        for (const auto& [item, features] : items) {
            labels += QSet(features.begin(), features.end());
        }
    }
    return labels;
}

void setGuideScales(Description& description, const Restaurant& restaurant, int unratedPrice)
{
    const auto& [food, service, decor] = restaurant.quality;
    const int niceness = food.value_or(0) + service.value_or(0) + decor.value_or(0);
    description.set(Scale::Nicer, Rules::Original, niceness);
    description.set(Scale::Cheaper, Rules::Original, -restaurant.price.value_or(unratedPrice));
    if (food && service && decor) {
        description.set(Scale::Nicer, Rules::Modern, niceness);
    }
    if (restaurant.price) {
        description.set(Scale::Cheaper, Rules::Modern, -*restaurant.price);
    }
}

Description mediansOf(const Guide& guide, CityIndex city)
{
    Description medians;
    for (const Scale scale : allScales) {
        std::vector<int> known;
        for (const RestaurantIndex restaurant : guide.catalog().restaurantsIn(city)) {
            if (const std::optional<int> value = guide.describe(restaurant).value(scale)) {
                known.push_back(*value);
            }
        }
        if (!known.empty()) {
            const auto middle = known.begin() + (std::ssize(known) - 1) / 2;
            std::ranges::nth_element(known, middle);
            medians.set(scale, Rules::Modern, *middle);
        }
    }
    return medians;
}

} // namespace

Guide::Guide(Catalog catalog, std::shared_ptr<const Knowledge> knowledge)
    : m_catalog(std::move(catalog)), m_knowledge(std::move(knowledge))
{
    const QSet<QString> atmosphere = atmosphereLabels(*m_knowledge);
    std::vector<FeatureIndex> representatives;
    for (const Feature& feature : m_catalog.features()) {
        const auto index = static_cast<FeatureIndex>(m_roles.size());
        const QString label = folded(feature.label);
        const bool isHidden = m_knowledge->hidden.contains(label);
        const std::optional<CuisineIndex> cuisine = network().find(label);
        m_roles.push_back(
            {.cuisine = cuisine,
             .isShown = !isHidden && !cuisine && !feature.isGrade,
             .isAtmosphere = !cuisine && atmosphere.contains(label),
             .countsForOriginal = !isHidden && !m_knowledge->originalUncounted.contains(label)});
        // Grades that share a label are different facts: "Good Food" is also the mark of an unrated place.
        if (!feature.isGrade && !m_byLabel.contains(label)) {
            m_byLabel.insert(label, index);
        }
        representatives.push_back(feature.isGrade ? index : m_byLabel[label]);
    }
    describeRestaurants(representatives);
    for (CityIndex city = 0; city < m_catalog.cities().size(); ++city) {
        measureFeatureScales(city);
        m_medians.push_back(mediansOf(*this, city));
    }
    for (CuisineIndex cuisine = 0; cuisine < network().size(); ++cuisine) {
        m_distances.push_back(network().distancesFrom(cuisine));
    }
}

void Guide::describeRestaurants(const std::vector<FeatureIndex>& representatives)
{
    m_descriptions.reserve(m_catalog.restaurants().size());
    for (const Restaurant& restaurant : m_catalog.restaurants()) {
        Description& description = m_descriptions.emplace_back();
        for (const FeatureIndex feature : restaurant.features) {
            description.features.push_back(representatives[feature]);
            const std::optional<CuisineIndex> cuisine = m_roles[feature].cuisine;
            if (cuisine && std::ranges::count(description.cuisines, *cuisine) == 0) {
                description.cuisines.push_back(*cuisine);
            }
        }
        std::ranges::sort(description.features);
        description.features.erase(std::ranges::unique(description.features).begin(),
                                   description.features.end());
        setGuideScales(description, restaurant, m_knowledge->originalUnratedPrice);
    }
}

void Guide::measureFeatureScales(CityIndex city)
{
    for (const auto& [scale, weights] : m_knowledge->scales) {
        std::vector<int> weightOf(m_roles.size(), 0);
        for (const auto& [label, weight] : weights) {
            if (m_byLabel.contains(label)) {
                weightOf[m_byLabel[label]] = weight;
            }
        }
        bool isMentioned = false;
        for (const RestaurantIndex restaurant : m_catalog.restaurantsIn(city)) {
            int sum = 0;
            for (const FeatureIndex feature : m_descriptions[restaurant].features) {
                sum += weightOf[feature];
                isMentioned |= weightOf[feature] != 0;
            }
            m_descriptions[restaurant].set(scale, Rules::Original, sum);
        }
        // Where a city's guide never mentions the scale's features, their absence says nothing.
        if (isMentioned) {
            for (const RestaurantIndex restaurant : m_catalog.restaurantsIn(city)) {
                Description& description = m_descriptions[restaurant];
                description.set(scale, Rules::Modern, description.value(scale, Rules::Original));
            }
        }
    }
}

std::vector<FeatureIndex> Guide::featuresLabelled(const QStringList& labels) const
{
    std::vector<FeatureIndex> features;
    for (const QString& label : labels) {
        if (m_byLabel.contains(label)) {
            features.push_back(m_byLabel[label]);
        }
    }
    std::ranges::sort(features);
    return features;
}

QStringList Guide::cuisineNames(RestaurantIndex restaurant) const
{
    return network().namesOf(describe(restaurant).cuisines);
}

QStringList Guide::featureLabels(RestaurantIndex restaurant) const
{
    QStringList labels;
    for (const bool atmosphere : {true, false}) {
        for (const FeatureIndex feature : m_catalog.restaurants()[restaurant].features) {
            if (m_roles[feature].isShown && m_roles[feature].isAtmosphere == atmosphere) {
                labels << m_catalog.features()[feature].label;
            }
        }
    }
    labels.removeDuplicates();
    return labels;
}

} // namespace entree
