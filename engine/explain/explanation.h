#pragma once

#include "engine/explain/stages.h"

namespace entree {

/// One piece of evidence, in words. All text is plain.
struct Exhibit {
    struct Row {
        QString label;
        QString text;
        /// A term of a sum, to be drawn as a bar.
        std::optional<double> value;
        QString detail;
    };

    /// A cuisine on the path, with a few that it is linked to.
    struct Node {
        QString name;
        QStringList neighbours;
    };

    QString title;
    QString note;
    std::vector<Row> rows;
    /// From a wanted cuisine to one of the place's.
    std::vector<Node> path;
};

struct Explanation {
    /// One sentence.
    QString summary;
    std::vector<Stage> stages;
    std::vector<Exhibit> exhibits;
    bool hasLost = false;
};

/// Why the page's recommender puts this place first, or at which stage it loses. The advisor is the page's
/// own.
Explanation explain(const Advisor& advisor, const Page& page, RestaurantIndex subject);

} // namespace entree
