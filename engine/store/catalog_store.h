#pragma once

#include "engine/catalog/catalog.h"
#include "engine/store/library.h"

namespace entree {

std::vector<City> readCities(Library& library);
/// With the user's corrections.
Catalog readCatalog(Library& library);
/// As the sources gave it.
Catalog readUncorrectedCatalog(Library& library);

/// Where each city and restaurant of another catalog stands in the library's.
struct CatalogMapping {
    std::vector<CityIndex> cities;
    std::vector<RestaurantIndex> restaurants;
    std::size_t added = 0;
};

/// Adds what the library lacks. A restaurant that it has stays as it is. In a guide, one with the same id
/// and another name throws, since its sessions would be filed under the wrong place.
CatalogMapping mergeCatalog(Library& library, const Catalog& incoming);

} // namespace entree
