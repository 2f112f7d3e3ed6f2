#include "engine/formats/bundled.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/formats/knowledge_file.h"
#include "engine/formats/toml_document.h"
#include "engine/formats/walk_file.h"

#include <QDir>

namespace entree::bundled {
namespace {

QString textOf(const QString& name)
{
    return decodeText(readFile(u":/"_s + name), name);
}

TomlDocument documentOf(const QString& name)
{
    return {textOf(name), name};
}

} // namespace

std::shared_ptr<const Knowledge> knowledge()
{
    static const QString name = u"data/knowledge.toml"_s;
    static const auto parsed = parseKnowledge(textOf(name), name);
    return parsed;
}

Dataset sampleCity()
{
    const TomlDocument file = documentOf(u"data/sample-city.toml"_s);
    const auto text = [&](const toml::node& table, std::string_view key) {
        return file.string(file.required(table, key));
    };
    Dataset dataset;
    const CityIndex city =
        dataset.catalog.add(City{text(file.root(), "id"), text(file.root(), "name"),
                                 text(file.root(), "credit"), /*fictional*/ true, /*pricedInDollars*/ true});

    QHash<QString, FeatureIndex> features;
    for (const auto& [number, row] : file.entries(file.required(file.root(), "restaurants"))) {
        Restaurant restaurant{.city = city, .sourceId = number, .name = text(*row, "name")};
        const auto level = [&, &table = *row](std::string_view key, int lowest, int highest) {
            const toml::node* node = table.as_table()->get(key);
            return node == nullptr ? std::nullopt : std::optional(file.integer(*node, lowest, highest));
        };
        restaurant.price = level("price", 1, priceLevels);
        restaurant.quality = {level("food", 1, bestGrade), level("service", 1, bestGrade),
                              level("decor", 0, bestGrade)};
        for (const QString& label :
             file.strings(file.required(*row, "cuisines")) + file.strings(file.required(*row, "features"))) {
            if (!features.contains(label)) {
                features[label] = dataset.catalog.add(Feature{.label = label});
            }
            restaurant.features.push_back(features[label]);
        }
        dataset.catalog.add(std::move(restaurant));
    }
    return dataset;
}

WorkedExample workedExample()
{
    const TomlDocument file = documentOf(u"data/worked-example.toml"_s);
    WorkedExample example{.restaurants = file.strings(file.required(file.root(), "restaurants"))};
    for (const auto& [name, actions] : file.entries(file.required(file.root(), "people"))) {
        example.people << name;
        std::ranges::transform(file.strings(*actions), std::back_inserter(example.actions.emplace_back()),
                               [](const QString& action) { return actionNames.find(action); });
    }
    return example;
}

QString exampleStudy()
{
    return textOf(u"data/studies/example.toml"_s);
}

std::vector<Walk> walks(const Catalog& catalog)
{
    std::vector<Walk> found;
    for (const QString& file : QDir(u":/data/walks"_s).entryList(QDir::Files, QDir::Name)) {
        const QString name = u"data/walks/"_s + file;
        try {
            if (std::optional<Walk> walk = parseWalk(textOf(name), name, catalog)) {
                found.push_back(std::move(*walk));
            }
        } catch (const Error&) {
            // A city of that name from another source lacks the walk's restaurants.
            continue;
        }
    }
    return found;
}

std::vector<RestaurantIndex> examples(const Catalog& catalog, CityIndex city)
{
    static const TomlDocument file = documentOf(u"data/examples.toml"_s);
    std::vector<RestaurantIndex> found;
    if (const toml::node* ids = file.root().get(catalog.cities()[city].id.toStdString())) {
        for (const QString& id : file.strings(*ids)) {
            if (const std::optional<RestaurantIndex> restaurant = catalog.findRestaurant(id)) {
                found.push_back(*restaurant);
            }
        }
    }
    return found;
}

RestaurantIndex startIn(const Catalog& catalog, CityIndex city)
{
    const std::vector<RestaurantIndex> found = examples(catalog, city);
    return !found.empty()                        ? found.front()
           : catalog.restaurantsIn(city).empty() ? 0
                                                 : catalog.restaurantsIn(city).front();
}

} // namespace entree::bundled
