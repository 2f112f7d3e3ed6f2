#pragma once

#include "engine/catalog/name_index.h"
#include "engine/conversation/conversation.h"

#include <QUrl>

/// Landmarks, and the web addresses of places.
namespace entree {

/// What was typed for Closer, as a wish holds it: a restaurant's id, or coordinates. Throws if it is neither
/// a restaurant of the city that has a position, nor coordinates, nor a map link.
QString landmarkTyped(const Guide& guide, const NameIndex& names, CityIndex city, const QString& text);

/// What Closer means without a further question: the visit's last landmark. Empty if it has none.
QString landmarkOf(const Page& page);
std::optional<Position> landmarkPosition(const Guide& guide, const Page& page);

/// Null unless it is an http or https address. One with no scheme is taken for https.
QUrl webAddress(const QString& text);
QUrl mapAddress(const Position& position);
QUrl copyrightAddress();

} // namespace entree
