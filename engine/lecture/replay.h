#pragma once

#include "engine/conversation/page.h"

namespace entree {

/// One event of a logged visit, beside another recommender's answer to it.
struct Replayed {
    /// The screen that answered then. A line of a log tells only its main suggestion.
    std::vector<RestaurantIndex> logged;
    bool wasDeadEnd = false;
    /// The answer to the latest request. Browse and More stay within its list.
    std::vector<Suggestion> answer;
    /// Why there is no answer, or what stands in for the request.
    QString note;
};

/// The recommender is told the person's own steps up to that event, and what they had been shown.
Replayed replay(const Advisor& advisor, const Visit& visit, std::size_t event);

} // namespace entree
