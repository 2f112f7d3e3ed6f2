#include "ui/shell/cities.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

#include <QComboBox>

#include <numeric>

namespace entree::ui {

std::vector<CityIndex> citiesInOrder(const Catalog& catalog)
{
    std::vector<CityIndex> cities(catalog.cities().size());
    std::iota(cities.begin(), cities.end(), 0);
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

bool lacksChicago(const Catalog& catalog)
{
    return !catalog.findCity(u"chicago"_s);
}

} // namespace entree::ui
