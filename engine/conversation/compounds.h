#pragma once

#include "engine/conversation/conversation.h"

namespace entree {

/// Several critiques in one click (McCarthy et al. 2004), such as "Nicer and quieter, costs more".
struct Compound {
    /// In the order of the buttons.
    std::vector<Scale> scales;
    /// How many places it would find, and the first of them.
    std::size_t count = 0;
    RestaurantIndex leadsTo = 0;
    /// Cheaper or Nicer, if that first place is worse on it than the main suggestion.
    std::optional<Scale> concession;
};

constexpr std::size_t mostCompounds = 3;

/// Mined from what remains: the places that were not shown and go against nothing that the person said.
/// Any two lead to different places and share one scale at most. Only a recommender that remembers has any.
std::vector<Compound> compoundsFor(const Conversation& conversation);

} // namespace entree
