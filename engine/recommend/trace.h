#pragma once

#include "engine/knowledge/cuisine_network.h"
#include "engine/ratings/ratings.h"

#include <variant>

namespace entree {

/// How the field narrowed around the subject, stage by stage.
struct Funnel {
    struct Stage {
        QString name;
        /// Still tied with the subject after this stage, the subject included.
        std::size_t remaining = 0;
        /// Tied with it before this stage, and better at it.
        std::size_t ahead = 0;
    };
    std::vector<Stage> stages;
};

/// The peers who rated the subject. Its score is the mean of their ratings.
struct PeerRatings {
    struct Vote {
        ProfileIndex profile;
        double similarity;
        Rating rating;
    };
    std::size_t consulted = 0;
    std::vector<Vote> votes;
};

/// The shortest way through the network from a wanted cuisine to one of the subject's.
struct CuisinePath {
    std::vector<CuisineIndex> cuisines;
};

struct TraceNode {
    QString recommender;
    std::variant<Funnel, PeerRatings, CuisinePath> evidence;
    std::vector<TraceNode> children;
};

/// Asks a recommender for the evidence about one candidate, from the computation that scores it.
struct Trace {
    RestaurantIndex subject = 0;
    std::vector<TraceNode> nodes;
};

} // namespace entree
