#pragma once

#include "engine/catalog/catalog.h"

class QComboBox;

namespace entree::ui {

/// By name, the fictional ones last.
std::vector<CityIndex> citiesInOrder(const Catalog& catalog);

/// Each item's data is the city's index.
void addCities(QComboBox* menu, const Catalog& catalog);

/// Whether the offer to get real data should show.
bool hasOnlySamples(const Catalog& catalog);

} // namespace entree::ui
