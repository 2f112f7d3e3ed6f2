#pragma once

#include "engine/catalog/catalog.h"

namespace entree {

/// For each place of a newer file, the stored one that it is, if any. Ids decide first, unless the names show
/// that they have shifted; then a name with the same address or position; then a name that only one has.
std::vector<std::optional<std::size_t>> matchPlaces(std::span<const Restaurant* const> stored,
                                                    std::span<const Restaurant* const> incoming);

/// "Café Ø" as "cafe-o", for an id.
QString slugOf(const QString& name);
/// An id as a table wrote it, in the form that can be typed after its city's.
QString sourceIdOf(const QString& cell);

} // namespace entree
