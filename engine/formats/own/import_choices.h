#pragma once

#include "engine/catalog/catalog.h"
#include "engine/formats/own/columns.h"

namespace entree {

/// What the user says of a file, where Entree would guess.
struct ImportChoices {
    /// Every row goes into that city.
    QString city;
    QString encoding;
    QString sheet;
    /// A field's column: its heading, its number from 1, or empty for none.
    QMap<QString, QString> columns;
    std::optional<TableKind> kind;
    /// Whether several cities become one collection.
    std::optional<bool> isCollection;
    /// The ids of the library's cities, so that a newer file is divided as the earlier one was.
    QStringList knownCities;
};

ImportChoices withCitiesOf(const std::vector<City>& cities, ImportChoices choices);

} // namespace entree
