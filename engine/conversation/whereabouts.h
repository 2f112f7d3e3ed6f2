#pragma once

#include "engine/catalog/name_index.h"
#include "engine/conversation/conversation.h"

#include <QUrl>

/// Where places are and when they are open, and what a city's data cannot tell.
namespace entree {

/// What was typed for Closer, as a wish holds it: a restaurant's id, or coordinates. Throws if it is neither
/// a restaurant of the city that has a position, nor coordinates, nor a map link.
QString landmarkTyped(const Guide& guide, const NameIndex& names, CityIndex city, const QString& text);

/// What Closer means without a further question: the visit's last landmark. Empty if it has none.
QString landmarkOf(const Page& page);

/// Null unless it is an http or https address. One with no scheme is taken for https.
QUrl webAddress(const QString& text);
QUrl mapAddress(const Position& position);
QUrl copyrightAddress();

namespace phrases {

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
/// Why that one does not.
QString inability(Scale scale);

} // namespace phrases
} // namespace entree
