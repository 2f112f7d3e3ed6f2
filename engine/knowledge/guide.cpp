#include "engine/knowledge/guide.h"

#include "engine/base/text.h"
#include "engine/knowledge/sieve.h"

#include <QSet>

#include <algorithm>

namespace entree {
namespace {

QSet<QString> scaleLabels(const Knowledge& knowledge)
{
    QSet<QString> labels;
    for (const auto& [scale, weights] : knowledge.scales) {
        // Dressiness is guessed from much that is no atmosphere, such as a takeout window.
        for (const auto& [label, weight] : scale == Scale::Dressier ? std::map<QString, int>() : weights) {
            labels << label;
        }
    }
    return labels;
}

QSet<QString> menuLabels(const Knowledge& knowledge)
{
    QSet<QString> labels;
    for (const auto& [wish, items] : knowledge.menus) {
        for (const auto& [item, features] : items) {
            labels += QSet(features.begin(), features.end());
        }
    }
    return labels;
}

void setGuideScales(Description& description, const Restaurant& restaurant, int unratedPrice)
{
    const Quality& quality = restaurant.quality;
    const int niceness =
        quality.overall ? *quality.overall * nicest / bestOverall
                        : quality.food.value_or(0) + quality.service.value_or(0) + quality.decor.value_or(0);
    description.set(Scale::Nicer, Rules::Original, niceness);
    description.set(Scale::Cheaper, Rules::Original, -restaurant.price.value_or(unratedPrice));
    if (quality.overall || (quality.food && quality.service && quality.decor)) {
        description.set(Scale::Nicer, Rules::Modern, quality.overall.value_or(niceness));
    }
    if (restaurant.price) {
        description.set(Scale::Cheaper, Rules::Modern, -*restaurant.price);
    }
}

} // namespace

Guide::Guide(Catalog catalog, std::shared_ptr<const Knowledge> knowledge)
    : m_catalog(std::move(catalog)), m_knowledge(std::move(knowledge)), m_network(m_knowledge->network)
{
    for (CuisineIndex cuisine = 0; cuisine < m_network.size(); ++cuisine) {
        m_distances.push_back(m_network.distancesFrom(cuisine));
    }
    addUnknownCuisines();
    readFeatures();
    describeRestaurants();
    for (CityIndex city = 0; city < m_catalog.cities().size(); ++city) {
        measureFeatureScales(city);
        survey(city);
    }
}

/// The commonest first.
void Guide::addUnknownCuisines()
{
    std::vector<std::pair<int, FeatureIndex>> uses(m_catalog.features().size());
    for (const Restaurant& restaurant : m_catalog.restaurants()) {
        for (const FeatureIndex feature : restaurant.features) {
            uses[feature] = {uses[feature].first - 1, feature};
        }
    }
    std::erase_if(uses, [&](const auto& use) {
        return use.first == 0 || m_catalog.features()[use.second].code != cuisineCode;
    });
    std::ranges::sort(uses);
    for (const auto& [count, feature] : uses) {
        if (const QString& label = m_catalog.features()[feature].label; !m_network.find(label)) {
            m_network.add(label);
        }
    }
}

void Guide::readFeatures()
{
    const QSet<QString> onScales = scaleLabels(*m_knowledge);
    const QSet<QString> atmosphere = onScales + menuLabels(*m_knowledge);
    // A tag may mean a feature that the catalog lacks, which is then added at its end.
    QSet<QString> labels;
    QStringList meant;
    for (const Feature& feature : m_catalog.features()) {
        const QString label = folded(feature.label);
        if (!feature.isGrade && feature.code != tagCode && feature.code != cuisineCode) {
            labels << label;
        }
        meant << (feature.isOwn() ? m_knowledge->meaningOf(label) : QString());
    }
    for (const QString& label : meant) {
        if (!label.isEmpty() && !labels.contains(label)) {
            labels << label;
            m_catalog.add(Feature{.label = m_knowledge->spellingOf(label)});
        }
    }
    std::vector<QString> ownLabels;
    for (const Feature& feature : m_catalog.features()) {
        const QString& label = ownLabels.emplace_back(folded(feature.label));
        const bool isHidden = m_knowledge->hidden.contains(label) || feature.code == tagCode;
        // "Creative" is a cuisine only where a source calls it one.
        const bool mayBeCuisine = feature.isOwn() ? feature.code == cuisineCode : !onScales.contains(label);
        const std::optional<CuisineIndex> cuisine = mayBeCuisine ? m_network.find(label) : std::nullopt;
        m_roles.push_back(
            {.cuisine = cuisine,
             .isShown = !isHidden && !cuisine && !feature.isGrade,
             .isAtmosphere = !cuisine && atmosphere.contains(label),
             .countsForOriginal = !isHidden && !m_knowledge->originalUncounted.contains(label)});
    }
    // Grades that share a label are different facts: "Good Food" is also the mark of an unrated place.
    const auto standsApart = [&](FeatureIndex at) {
        return m_catalog.features()[at].isGrade || m_catalog.features()[at].code == cuisineCode;
    };
    for (auto at = static_cast<FeatureIndex>(m_roles.size()); at-- > 0;) {
        if (!standsApart(at)) {
            m_byLabel.insert(ownLabels[at], at);
        }
    }
    for (FeatureIndex at = 0; at < m_roles.size(); ++at) {
        const QString meaning = meant.value(at);
        m_representatives.push_back(!meaning.isEmpty() ? m_byLabel[meaning]
                                    : standsApart(at)  ? at
                                                       : m_byLabel[ownLabels[at]]);
    }
}

void Guide::describeRestaurants()
{
    QHash<QString, std::shared_ptr<const Hours>> hoursByText;
    m_descriptions.reserve(m_catalog.restaurants().size());
    for (const Restaurant& restaurant : m_catalog.restaurants()) {
        Description& description = m_descriptions.emplace_back();
        const auto isStated = [&](FeatureIndex feature) {
            return m_catalog.features()[feature].code == cuisineCode;
        };
        // Cuisines that the user has stated take the place of those that the guide's labels give.
        const bool hasStated = std::ranges::any_of(restaurant.features, isStated);
        description.features.reserve(restaurant.features.size());
        for (const FeatureIndex feature : restaurant.features) {
            const std::optional<CuisineIndex> cuisine = m_roles[feature].cuisine;
            if (cuisine && hasStated && !isStated(feature)) {
                continue;
            }
            description.features.push_back(m_representatives[feature]);
            if (cuisine && std::ranges::count(description.cuisines, *cuisine) == 0) {
                description.cuisines.push_back(*cuisine);
            }
        }
        std::ranges::sort(description.features);
        description.features.erase(std::ranges::unique(description.features).begin(),
                                   description.features.end());
        setGuideScales(description, restaurant, m_knowledge->originalUnratedPrice);
        const Details& details = restaurant.details;
        if (details.position) {
            description.point.emplace(*details.position);
        }
        if (!details.hours.isEmpty()) {
            if (!hoursByText.contains(details.hours)) {
                std::optional<Hours> hours = Hours::in(details.hours);
                hoursByText.insert(details.hours,
                                   hours ? std::make_shared<Hours>(std::move(*hours)) : nullptr);
            }
            description.hours = hoursByText[details.hours];
        }
    }
}

void Guide::measureFeatureScales(CityIndex city)
{
    const std::span<const RestaurantIndex> places = m_catalog.everIn(city);
    const bool isOwn = m_catalog.cities()[city].isOwn();
    for (const auto& [scale, weights] : m_knowledge->scales) {
        std::vector<int> weightOf(m_roles.size(), 0);
        for (const auto& [label, weight] : weights) {
            if (m_byLabel.contains(label)) {
                weightOf[m_byLabel[label]] = weight;
            }
        }
        std::size_t mentioned = 0;
        for (const RestaurantIndex restaurant : places) {
            int sum = 0;
            bool isMentioned = false;
            for (const FeatureIndex feature : m_descriptions[restaurant].features) {
                sum += weightOf[feature];
                isMentioned |= weightOf[feature] != 0;
            }
            m_descriptions[restaurant].set(scale, Rules::Original, sum);
            mentioned += isMentioned ? 1 : 0;
        }
        // Where a city's guide hardly mentions the scale's features, their absence says nothing.
        constexpr std::size_t oneIn = 50;
        const bool isKnown =
            isOwn ? mentioned * oneIn >= places.size() : mentioned > 0 && scale != Scale::Dressier;
        for (const RestaurantIndex restaurant : places) {
            Description& description = m_descriptions[restaurant];
            const int sum = *description.value(scale, Rules::Original);
            description.set(scale, Rules::Modern, isKnown ? std::optional(sum) : std::nullopt);
            if (scale == Scale::Dressier) {
                description.set(Scale::Casual, Rules::Original, -sum);
                description.set(Scale::Casual, Rules::Modern, isKnown ? std::optional(-sum) : std::nullopt);
            }
        }
    }
}

void Guide::survey(CityIndex city)
{
    const std::span<const RestaurantIndex> places = m_catalog.restaurantsIn(city);
    Description& medians = m_medians.emplace_back();
    Abilities& abilities = m_abilities.emplace_back();
    for (const Scale scale : everyScale) {
        std::vector<int> known;
        for (const RestaurantIndex restaurant : places) {
            if (const std::optional<int> value = describe(restaurant).value(scale)) {
                known.push_back(*value);
            }
        }
        const bool varies = std::ranges::adjacent_find(known, std::not_equal_to()) != known.end();
        if (m_catalog.cities()[city].isOwn() ? varies : !isEstimated(scale)) {
            abilities.scales.push_back(scale);
        }
        if (!known.empty()) {
            const auto middle = known.begin() + (std::ssize(known) - 1) / 2;
            std::ranges::nth_element(known, middle);
            medians.set(scale, Rules::Modern, *middle);
        }
    }
    abilities.hasPositions =
        std::ranges::count_if(places, [&](auto place) { return describe(place).point.has_value(); }) > 1;
    abilities.hasHours =
        std::ranges::any_of(places, [&](auto place) { return describe(place).hours != nullptr; });
    abilities.isGraded = m_catalog.isGraded(city);
    m_sieves.push_back(places.size() >= Sieve::smallestCity ? std::make_shared<Sieve>() : nullptr);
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
        for (const FeatureIndex own : m_catalog.restaurants()[restaurant].features) {
            const FeatureIndex feature = m_catalog.features()[own].isOwn() ? m_representatives[own] : own;
            if (m_roles[feature].isShown && m_roles[feature].isAtmosphere == atmosphere) {
                labels << m_catalog.features()[feature].label;
            }
        }
    }
    labels.removeDuplicates();
    return labels;
}

} // namespace entree
