#pragma once

#include "engine/base/names_of.h"

#include <QJsonObject>

#include <map>

namespace entree {

/// The five menus of the first screen, the most important first; then what to be near.
enum class Wish : std::uint8_t { Cuisine, Price, Style, Atmosphere, Occasion, Near };
inline constexpr NamesOf<Wish, 6> wishNames{{"cuisine", "price", "style", "atmosphere", "occasion", "near"}};
constexpr int menuCount = 5;

/// What a person asked for, by name, so that it can be stored. A price is its level, "1" to "4". A place to
/// be near is a restaurant's id, or coordinates.
using Criteria = std::map<Wish, QString>;

QJsonObject toJson(const Criteria& criteria);

/// Throws on a key that is no wish, or a value that is neither text nor a number.
Criteria criteriaFromJson(const QJsonObject& object);

} // namespace entree
