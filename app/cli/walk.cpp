#include "app/cli/diner.h"
#include "engine/formats/bundled.h"

namespace entree::cli {

void walk(const Console& console, const Setting& setting)
{
    Diner diner(console, setting, false);
    const Catalog& catalog = diner.contents().catalog();
    const RestaurantIndex start = bundled::startIn(catalog, diner.city());
    const std::array<std::pair<QString, QJsonObject>, 3> steps{{
        {u"like "_s + catalog.nameOf(start), {{u"like"_s, catalog.idOf(start)}}},
        {u"cheaper"_s, {{u"critique"_s, u"cheaper"_s}}},
        {u"choose"_s, {{u"choose"_s, true}}},
    }};
    for (const auto& [typed, request] : steps) {
        if (!console.json) {
            console.print(u"> "_s + typed);
        }
        diner.handle(request);
    }
}

} // namespace entree::cli
