#pragma once

#include "engine/base/random.h"
#include "engine/conversation/conversation.h"

namespace entree {

/// How a simulated diner chooses among the critiques that are true of its target. docs/lab.md describes each.
enum class Habit : std::uint8_t { Random, Decisive, Picky, Loyal, Sloppy, Vague, Compound };
inline constexpr NamesOf<Habit, 7> habitNames{
    {"random", "decisive", "picky", "loyal", "sloppy", "vague", "compound"}};

/// A diner gives up after this many, and they count.
constexpr int mostClicks = 20;

struct Search {
    int clicks = 0;
    int deadEnds = 0;
    bool found = false;
};

/// Clicks until the target is on the screen. A simulated diner is not a person: it knows just what it wants.
Search search(Conversation& conversation, RestaurantIndex target, Habit habit, Random& random);
/// The same for a conversation that `click` moves on.
Search search(const Conversation& conversation, RestaurantIndex target, Habit habit, Random& random,
              const std::function<void(const Move&)>& click);

} // namespace entree
