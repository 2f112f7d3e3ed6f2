#pragma once

#include "engine/base/job.h"
#include "engine/catalog/correction.h"
#include "engine/store/library.h"

/// The cities of the user's own, and what the user changes in any city.
namespace entree {

struct CityUpdate {
    std::vector<CityIndex> cities;
    std::size_t added = 0;
    std::size_t changed = 0;
    std::size_t gone = 0;
    /// For the user, where a file was not taken for a newer one of its city.
    QStringList remarks;
    /// The places by their city and the ids that the files gave them, which may not be the library's.
    QHash<std::pair<CityIndex, QString>, RestaurantIndex> byFileId;
};

/// Adds each city, or brings the one of its name up to date: ids, corrections and visits stay, and what the
/// file lacks is gone. A file with under half of a city's places only adds to it; if its name was guessed and
/// the two share little, it is another city.
void updateCities(Library& library, const Catalog& incoming, bool isNameGuessed, CityUpdate& update,
                  const Job& job);

/// Throws on a name that is empty or taken. The id stays.
void renameCity(Library& library, CityIndex city, const QString& name);
/// Erases its places, people, ratings and visits. Throws if it is the last one.
void removeCity(Library& library, CityIndex city);

std::map<RestaurantIndex, Correction> readCorrections(Library& library);
/// Adds to what was corrected before. Throws, changing nothing, on a value that cannot be read.
void correctRestaurant(Library& library, RestaurantIndex restaurant, const Correction& correction);
void dropCorrections(Library& library, RestaurantIndex restaurant);
RestaurantIndex addRestaurant(Library& library, CityIndex city, const Correction& facts);

/// Tells every reader to read the catalog afresh.
void noteCatalogChange(Library& library);

} // namespace entree
