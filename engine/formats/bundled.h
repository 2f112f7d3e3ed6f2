#pragma once

#include "engine/knowledge/knowledge.h"
#include "engine/lecture/walk.h"
#include "engine/lecture/worked_example.h"
#include "engine/ratings/dataset.h"

#include <memory>

/// The files of data/, which are compiled into the programs.
namespace entree::bundled {

std::shared_ptr<const Knowledge> knowledge();

Dataset sampleCity();

WorkedExample workedExample();

/// The text of its file.
QString exampleStudy();

/// Those whose restaurants the catalog has.
std::vector<Walk> walks(const Catalog& catalog);

/// Restaurants to try as a start in this city, of those that the catalog has.
std::vector<RestaurantIndex> examples(const Catalog& catalog, CityIndex city);

/// The first of those, or else the city's first restaurant.
RestaurantIndex startIn(const Catalog& catalog, CityIndex city);

} // namespace entree::bundled
