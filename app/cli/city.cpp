#include "app/cli/commands.h"
#include "engine/store/catalog_store.h"
#include "engine/store/city_store.h"

namespace entree::cli {
namespace {

Correction correctionIn(const QStringList& settings)
{
    Correction correction;
    for (const QString& setting : settings) {
        const std::optional<Fact> fact = factNames.find(setting.section(u'=', 0, 0));
        if (!fact || !setting.contains(u'=')) {
            throw UsageError(Error(
                tr("“%1” is not FACT=VALUE. The facts are: %2.").arg(setting, factNames.all().join(u", "))));
        }
        correction[*fact] = setting.section(u'=', 1).trimmed();
    }
    return correction;
}

} // namespace

void changeCity(const Console& console, const QString& city, const std::optional<QString>& newName)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const Catalog catalog = readCatalog(*library);
    const CityIndex index = cityNamed(catalog, city);
    const City& before = catalog.cities()[index];
    newName ? renameCity(*library, index, *newName) : removeCity(*library, index);
    if (console.json) {
        console.print({{newName ? u"renamed"_s : u"removed"_s, before.id}});
    } else {
        console.print(newName ? tr("%1 is now %2.").arg(before.name, *newName)
                              : tr("Removed %1, with its visits and ratings.").arg(before.name));
    }
}

void correctPlace(const Console& console, const CorrectOptions& options)
{
    const Correction correction = correctionIn(options.settings);
    if (options.adds != options.restaurant.isEmpty() || (correction.empty() && !options.reset)) {
        throw UsageError(Error(tr("Name a restaurant or say --add, and give --set FACT=VALUE or --reset.")));
    }
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const Contents contents = readRestaurants(*library);
    const CityIndex city = Setting{options.city}.cityIn(contents);
    RestaurantIndex place = 0;
    library->write([&](auto&) {
        place = options.adds
                    ? addRestaurant(*library, city, correction)
                    : resolveRestaurant(contents.catalog(), *contents.names, options.restaurant, city);
        if (options.reset) {
            dropCorrections(*library, place);
        }
        correctRestaurant(*library, place, correction);
    });
    const Catalog catalog = readCatalog(*library);
    if (console.json) {
        console.print({{u"id"_s, catalog.idOf(place)}, {u"name"_s, catalog.nameOf(place)}});
    } else {
        console.print(tr("Kept what you said of %1 (%2).").arg(catalog.nameOf(place), catalog.idOf(place)));
    }
}

} // namespace entree::cli
