#include "engine/ratings/visit.h"

#include <algorithm>

namespace entree {
namespace {

/// The Exit of a visit whose person did not say "This is the one".
std::optional<RestaurantIndex> assumedExit(const Visit& visit)
{
    if (visit.events.empty() || visit.ending == Ending::Chose || visit.ending == Ending::GaveUp ||
        visit.ending == Ending::Stopped) {
        return std::nullopt;
    }
    // A critique rejects the place on screen. After a dead end no other came, and in an open or
    // interrupted visit nothing shows that the person saw the next one.
    const Event& last = visit.events.back();
    const Event& step = *std::find_if(visit.events.rbegin(), visit.events.rend() - 1,
                                      [](const Event& event) { return event.verb != Verb::Switch; });
    const bool endsInRejection = isCritique(step.verb) && (step.deadEnd || visit.ending == Ending::Open);
    if (endsInRejection || last.screen.empty()) {
        return std::nullopt;
    }
    return last.screen.front();
}

} // namespace

bool isDeadEnd(const Visit& visit, std::size_t event)
{
    const Event& own = visit.events[event];
    if (isRecorded(visit.origin) || !isCritique(own.verb)) {
        return own.deadEnd;
    }
    // The same token twice is a page that was loaded again.
    const Event* next = std::find_if(&own, visit.events.data() + visit.events.size(),
                                     [&](const Event& other) { return other != own; });
    return next == visit.events.data() + visit.events.size() ? visit.origin == Origin::Imported
                                                             : next->restaurant == own.restaurant;
}

std::vector<bool> standingEvents(std::span<const Event> events)
{
    // Depth counts screens from the visit's first. It is negative when a resumed visit goes back
    // into the screens of the one before.
    std::vector<std::pair<std::size_t, int>> reachable;
    std::vector<bool> standing(events.size(), false);
    int depth = 0;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Verb verb = events[i].verb;
        if (verb == Verb::Back || verb == Verb::Forward) {
            depth += verb == Verb::Back ? -1 : 1;
        }
        if (verb == Verb::Back || verb == Verb::Forward || keepsScreen(verb)) {
            standing[i] = true;
            continue;
        }
        if (i > 0 && !events[i].deadEnd) {
            std::erase_if(reachable, [&](const auto& earlier) { return earlier.second > depth; });
            ++depth;
        }
        reachable.emplace_back(i, depth);
    }
    for (const auto& [index, eventDepth] : reachable) {
        standing[index] = eventDepth <= depth;
    }
    return standing;
}

std::vector<Step> standingSteps(std::span<const Event> events)
{
    const bool anyUndone = std::ranges::count(events, Verb::Back, &Event::verb) > 0;
    const std::vector<bool> standing = anyUndone ? standingEvents(events) : std::vector<bool>();
    std::vector<Step> steps;
    steps.reserve(events.size() + 1);
    for (std::size_t i = 0; i < events.size(); ++i) {
        const std::optional<Action> action = actionOf(events[i].verb);
        const std::optional<RestaurantIndex> restaurant = events[i].restaurant;
        if (action && restaurant && (!anyUndone || standing[i])) {
            steps.push_back({*restaurant, *action});
        }
    }
    return steps;
}

Session sessionOf(const Visit& visit)
{
    Session session{static_cast<const VisitHeader&>(visit), standingSteps(visit.events)};
    if (const std::optional<RestaurantIndex> exit = assumedExit(visit)) {
        session.steps.push_back({*exit, Action::Exit});
    }
    return session;
}

} // namespace entree
