#include "ui/widgets/cities.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

#include <QComboBox>

namespace entree::ui {

std::vector<CityIndex> citiesInOrder(const Catalog& catalog)
{
    std::vector<CityIndex> cities = catalog.listedCities();
    std::ranges::sort(cities, {}, [&](CityIndex city) {
        return std::pair(catalog.cities()[city].fictional, folded(catalog.cities()[city].name));
    });
    return cities;
}

void addCities(QComboBox* menu, const Catalog& catalog)
{
    for (const CityIndex city : citiesInOrder(catalog)) {
        menu->addItem(phrases::cityName(catalog.cities()[city]), city);
    }
}

bool hasOnlySamples(const Catalog& catalog)
{
    return std::ranges::all_of(catalog.listedCities(),
                               [&](CityIndex city) { return catalog.cities()[city].fictional; });
}

} // namespace entree::ui
