#pragma once

#include "engine/knowledge/guide.h"

/// Words for where a place is and when it is open, and for what a city's data cannot tell.
namespace entree::phrases {

/// "350 m", "1.2 km".
QString distance(double metres);
/// The street and the town, as far as they are known.
QString address(const Details& details);
/// "Open now", "Closed now" or "Hours unknown".
QString openness(const Description& place, WeekMinute now);

/// The critiques that work in the city.
QStringList abilities(const Guide& guide, CityIndex city);
/// A sentence for each kind of critique that does not, and why. None for a guide of 1996.
QStringList inabilities(const Guide& guide, CityIndex city);
/// Only names them, in one line.
QString inabilitiesInBrief(const Guide& guide, CityIndex city);
/// Why that one does not.
QString inability(Scale scale);

} // namespace entree::phrases
