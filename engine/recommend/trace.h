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

/// The peers who rated the subject. Its score is the mean of their ratings, or for `sknn` the sum of
/// their similarities.
struct PeerRatings {
    struct Vote {
        double similarity;
        Rating rating;
        /// "A visit of September 1996".
        QString who;
        Profile steps;
    };
    std::size_t consulted = 0;
    /// Of those, the ones that stand for a feature.
    std::size_t madeUp = 0;
    std::vector<Vote> votes;
};

/// The shortest way through the network from a wanted cuisine to one of the subject's.
struct CuisinePath {
    std::vector<CuisineIndex> cuisines;
};

/// Terms that add up to the subject's score, or to the log-odds of a score that is a probability.
struct Sum {
    struct Term {
        QString name;
        double value;
    };
    std::vector<Term> terms;
    bool isLogOdds = false;
};

/// Which way a decision went: the part that answered, or the query or the ratings that one part made for the
/// other.
struct Choice {
    QString chosen;
    /// Of a switch: its primary's confidence, and what that had to exceed.
    std::optional<std::pair<double, double>> confidenceAndThreshold;
};

using Evidence = std::variant<Funnel, PeerRatings, CuisinePath, Sum, Choice>;

struct TraceNode {
    QString recommender;
    Evidence evidence;
    std::vector<TraceNode> children;
};

/// Asks a recommender for the evidence about one candidate, from the computation that scores it.
struct Trace {
    RestaurantIndex subject = 0;
    std::vector<TraceNode> nodes;
};

} // namespace entree
