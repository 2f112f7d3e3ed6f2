#pragma once

#include "engine/base/names_of.h"

#include <QJsonObject>

#include <map>

namespace entree {

/// The five menus of the first screen, the most important first.
enum class Wish : std::uint8_t { Cuisine, Price, Style, Atmosphere, Occasion };
inline constexpr NamesOf<Wish, 5> wishNames{{"cuisine", "price", "style", "atmosphere", "occasion"}};

/// What a person asked for, by name, so that it can be stored. A price is its level, "1" to "4".
using Criteria = std::map<Wish, QString>;

QJsonObject toJson(const Criteria& criteria);

/// Throws on a key that is no wish, or a value that is neither text nor a number.
Criteria criteriaFromJson(const QJsonObject& object);

} // namespace entree
