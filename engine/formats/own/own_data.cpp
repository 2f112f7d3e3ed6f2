#include "engine/formats/own/own_data.h"

#include "engine/base/text.h"
#include "engine/formats/own/cells.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace entree {

void OwnData::renameCities(const QStringList& names)
{
    Catalog renamed;
    std::vector<CityIndex> indices;
    for (City city : catalog.cities()) {
        const QString name = tidied(names.value(std::ssize(indices)));
        isNameGuessed &= folded(name).isEmpty() || name == city.name;
        city.name = folded(name).isEmpty() ? city.name : name;
        const std::optional<CityIndex> twin = renamed.findCity(city.name);
        indices.push_back(twin ? *twin : renamed.add(city));
    }
    for (const Feature& feature : catalog.features()) {
        renamed.add(feature);
    }
    for (Restaurant restaurant : catalog.restaurants()) {
        restaurant.city = indices[restaurant.city];
        renamed.add(std::move(restaurant));
    }
    catalog = std::move(renamed);
}

FeatureIndex OwnData::featureFor(QLatin1StringView code, const QString& label)
{
    constexpr qsizetype mostFeatures = 50'000;
    const QString key = code + label;
    if (!m_features.contains(key)) {
        if (m_features.size() == mostFeatures) {
            throw Error(tr("The file is past the limit of %L1 different cuisines and features. Is the right "
                           "column chosen?")
                            .arg(mostFeatures));
        }
        m_features.insert(key, catalog.add(Feature{code, label}));
    }
    return m_features[key];
}

void OwnData::addCuisines(Restaurant& restaurant, const QString& cell, const CuisineNetwork& network)
{
    if (!m_cuisines.contains(cell)) {
        std::vector<FeatureIndex>& features = m_cuisines[cell];
        for (const QString& name : cells::cuisines(cell.left(1000), network)) {
            features.push_back(featureFor(cuisineCode, name));
        }
    }
    std::ranges::copy(m_cuisines[cell], std::back_inserter(restaurant.features));
}

QString cityNamedAfter(const QString& path)
{
    static const QRegularExpression edition(uR"(([ _-]+(\(\d+\)|\d{4,}([_-]\d\d?)*|latest|v\d+))+$)"_s);
    const QString stem =
        QFileInfo(path).baseName().remove(edition).replace(u'_', u' ').replace(u'-', u' ').simplified();
    return stem.isEmpty() ? tr("My city") : stem == stem.toLower() ? titleCased(stem.toUpper()) : stem;
}

QString tidied(const QString& text)
{
    constexpr qsizetype longest = 300;
    return text.left(longest).simplified().removeIf(
        [](QChar one) { return one.category() == QChar::Other_Control; });
}

} // namespace entree
