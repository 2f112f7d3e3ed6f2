#pragma once

#include "engine/base/names_of.h"
#include "engine/catalog/catalog.h"

#include <map>

namespace entree {

enum class Fact : std::uint8_t {
    Name,
    Cuisines,
    Price,
    Quality,
    Address,
    Position,
    Hours,
    Phone,
    Website,
    Gone
};
inline constexpr NamesOf<Fact, 10> factNames{
    {"name", "cuisines", "price", "quality", "address", "position", "hours", "phone", "website", "gone"}};

/// What the user says of a restaurant, in place of what its source said. An empty text means unknown.
using Correction = std::map<Fact, QString>;

/// `isGraded` if its city's guide grades food, service and decor: a quality then stands for all three.
/// Its cuisines are added to the catalog's features. Throws on a value that cannot be read.
void correct(Restaurant& restaurant, const Correction& correction, Catalog& catalog, bool isGraded);

} // namespace entree
