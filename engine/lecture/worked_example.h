#pragma once

#include "engine/ratings/profile.h"

#include <QStringList>

namespace entree {

/// A few people's actions on a few restaurants (Burke 2002, Figure 4). The first person looks for a peer.
struct WorkedExample {
    QStringList people;
    QStringList restaurants;
    /// For each person, on each restaurant.
    std::vector<std::vector<std::optional<Action>>> actions;
};

/// One measure's table. It has a row for each person, and the first's similarity is none.
struct Working {
    struct Row {
        /// For each restaurant: the rating, or what it adds to the measure. None where it has no part.
        std::vector<std::optional<double>> cells;
        /// None where it is undefined.
        std::optional<double> similarity;
        /// Several may tie. No one is nearest who would not count as a peer.
        bool isNearest = false;
    };
    std::vector<Row> rows;
};

/// By correlation, by the cosine and by the heuristic: Tables VII to XI, through the recommenders' own code.
std::array<Working, 3> workOut(const WorkedExample& example);

} // namespace entree
