#pragma once

#include "engine/ratings/profile.h"

#include <QStringList>

#include <map>

namespace entree {

using PersonIndex = std::uint32_t;

/// What is known of a person, such as budget=low. Names and values are words as an expression spells them.
using Traits = std::map<QString, QString>;

/// A rating that a person gave on purpose, on the source's own scale.
struct ExplicitRating {
    RestaurantIndex restaurant;
    double value;
    double lowest;
    double highest;
    std::optional<Time> time;

    /// From -1 to 1, in steps of 0.05: the middle of the scale is neither liked nor disliked.
    Rating normalised() const;
};

struct Person {
    CityIndex city = 0;
    QString sourceId;
    Traits traits;
    std::vector<ExplicitRating> ratings;
};

using People = std::vector<Person>;

/// "On foot" as "on_foot".
QString traitWord(const QString& text);

/// Each trait that anyone has, with its values in order.
std::map<QString, QStringList> traitChoices(const People& people);

/// Throws, with the choices, on a trait or a value that no one has.
void checkTrait(const People& people, const QString& name, const QString& value);

} // namespace entree
