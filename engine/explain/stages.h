#pragma once

#include "engine/conversation/page.h"

namespace entree {

/// One step of the way from the whole city to a place.
struct Stage {
    /// A filter is part of the request. The others are the recommender's, or the screen's for ties.
    enum class Kind : std::uint8_t { City, Filter, Order };

    Kind kind = Kind::Order;
    /// Such as "cuisine", or the expression of a hybrid's part.
    QString key;
    /// "Closest cuisine".
    QString name;
    /// Still level with the subject, itself included.
    std::size_t remaining = 0;
    /// Level with it before this stage, and better at it. For a filter that it fails, those that pass.
    std::size_t ahead = 0;
    bool isFailed = false;
};

struct Account {
    /// They end where the subject stands alone, or where it loses.
    std::vector<Stage> stages;
    /// The recommender's evidence, less that of the tie-breakers which were not needed.
    std::vector<TraceNode> evidence;

    bool hasLost() const { return stages.back().isFailed || stages.back().ahead > 0; }
};

/// Runs the page's request again with a trace on the subject, which must be of the page's city.
Account accountOf(const Advisor& advisor, const Page& page, RestaurantIndex subject);

} // namespace entree
