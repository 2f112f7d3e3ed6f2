#pragma once

#include "engine/base/error.h"
#include "engine/knowledge/knowledge.h"
#include "engine/ratings/people.h"

namespace entree {

/// What a file of the user's own holds, before it is stored.
struct OwnData {
    struct RatingRow {
        int line = 0;
        QString person;
        /// An id or a name.
        QString restaurant;
        ExplicitRating rating;
    };

    QString file;
    /// A restaurant's id is empty if the file gives none.
    Catalog catalog;
    /// Its one city is named after the file, so another file of that name may be about another place.
    bool isNameGuessed = false;
    std::vector<RatingRow> ratings;
    People people;
    /// The rows that were left out.
    std::vector<Error> skipped;
    /// What else was passed over, such as a price that could not be read.
    std::vector<Error> notes;
    /// For the user: which column was taken for what.
    QString reading;

    /// Each city gets the name at its place, unless that is empty. Those of one name become one.
    void renameCities(const QStringList& names);
    /// By its code and label, added if it is new.
    FeatureIndex featureFor(QLatin1StringView code, const QString& label);
    void addCuisines(Restaurant& restaurant, const QString& cell, const CuisineNetwork& network);

private:
    QHash<QString, FeatureIndex> m_features;
    QHash<QString, std::vector<FeatureIndex>> m_cuisines;
};

/// "berlin-2024 (1).osm.pbf" as "Berlin".
QString cityNamedAfter(const QString& path);

/// On one line, and no longer than any real one.
QString tidied(const QString& text);

} // namespace entree
