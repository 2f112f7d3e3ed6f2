#pragma once

#include "engine/formats/source.h"
#include "engine/ratings/dataset.h"

namespace entree {

/// Reads UCI's Restaurant & consumer data as one city, with its people and their ratings.
/// The people's home coordinates, religion, weight and height are left out.
Dataset readConsumers(const SourceFiles& files);

} // namespace entree
