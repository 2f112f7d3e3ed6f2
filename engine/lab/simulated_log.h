#pragma once

#include "engine/knowledge/guide.h"
#include "engine/ratings/visit.h"

namespace entree {

/// Visits to the city by simulated diners, each of whom has a taste and comes back. It is the same every
/// time.
std::vector<Session> simulateLog(const std::shared_ptr<const Guide>& guide, CityIndex city);

} // namespace entree
