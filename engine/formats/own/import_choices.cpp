#include "engine/formats/own/import_choices.h"

namespace entree {

ImportChoices withCitiesOf(const std::vector<City>& cities, ImportChoices choices)
{
    for (const City& city : cities) {
        if (city.isOwn()) {
            choices.knownCities << city.id;
        }
    }
    return choices;
}

} // namespace entree
