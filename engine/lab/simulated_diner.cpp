#include "engine/lab/simulated_diner.h"

#include "engine/conversation/compounds.h"

namespace entree {
namespace {

template <typename Items>
auto anyOf(const Items& items, Random& random)
{
    return items[random.below(items.size())];
}

class SimulatedDiner {
public:
    SimulatedDiner(const Conversation& conversation, RestaurantIndex target, Habit habit, Random& random)
        : m_conversation(conversation),
          m_guide(conversation.guide()),
          m_wanted(m_guide.describe(target)),
          m_habit(habit),
          m_random(random)
    {
        // A vague diner misjudges its target on a third of the scales, and does so all the way.
        for (const Scale scale :
             habit == Habit::Vague ? std::span(originalScales) : std::span<const Scale>()) {
            if (const std::optional<int> value = m_wanted.value(scale); value && random.below(3) == 0) {
                m_wanted.set(scale, Rules::Modern, *value + (random.below(2) == 0 ? -1 : 1));
            }
        }
    }

    Move next()
    {
        const double slips = m_habit == Habit::Sloppy ? 0.3 : 0.1;
        if (m_random.fraction() < slips) {
            return {verbOf(anyOf(originalScales, m_random))};
        }
        std::vector<Scale> scales;
        std::ranges::copy_if(originalScales, std::back_inserter(scales),
                             [&](Scale scale) { return gapOn(scale) > 0; });
        if (minds(scales.size())) {
            return {
                .verb = Verb::Cuisine,
                .criteria = {{Wish::Cuisine, m_guide.network().nameOf(anyOf(m_wanted.cuisines, m_random))}}};
        }
        if (scales.empty()) {
            const std::span<const Suggestion> neighbours = m_conversation.page().neighbours();
            return neighbours.empty() ? Move{Verb::More}
                                      : Move{Verb::Browse, anyOf(neighbours, m_random).restaurant};
        }
        for (const Compound& offered :
             m_habit == Habit::Compound ? compoundsFor(m_conversation) : std::vector<Compound>()) {
            if (std::ranges::includes(scales, offered.scales)) {
                return critiqueOf(offered.scales);
            }
        }
        return {verbOf(m_habit == Habit::Decisive
                           ? std::ranges::max(scales, {}, [&](Scale scale) { return gapOn(scale); })
                           : anyOf(scales, m_random))};
    }

private:
    /// How far the target exceeds the main suggestion. Niceness adds up three grades, so it counts a third.
    double gapOn(Scale scale) const
    {
        const std::optional<int> own =
            exceeding(m_guide, m_conversation.city(), m_conversation.page().main(), scale, Rules::Modern)
                .value;
        const std::optional<int> wanted = m_wanted.value(scale);
        return own && wanted ? (*wanted - *own) / (scale == Scale::Nicer ? 3.0 : 1.0) : 0;
    }

    /// Whether to change the cuisine, where so many scales could be critiqued.
    bool minds(std::size_t rivals)
    {
        if (m_wanted.cuisines.empty() ||
            shareCuisine(m_wanted, m_guide.describe(m_conversation.page().main()))) {
            return false;
        }
        return m_habit == Habit::Picky ||
               (m_habit == Habit::Loyal ? rivals == 0 : m_random.below(rivals + 1) == 0);
    }

    const Conversation& m_conversation;
    const Guide& m_guide;
    Description m_wanted;
    Habit m_habit;
    Random& m_random;
};

} // namespace

Search search(Conversation& conversation, RestaurantIndex target, Habit habit, Random& random)
{
    return search(conversation, target, habit, random, [&](const Move& move) { conversation.apply(move); });
}

Search search(const Conversation& conversation, RestaurantIndex target, Habit habit, Random& random,
              const std::function<void(const Move&)>& click)
{
    SimulatedDiner diner(conversation, target, habit, random);
    Search result;
    while (true) {
        result.found = std::ranges::count(conversation.events().back().screen, target) > 0;
        if (result.found || result.clicks == mostClicks) {
            return result;
        }
        click(diner.next());
        ++result.clicks;
        result.deadEnds += conversation.events().back().deadEnd ? 1 : 0;
    }
}

} // namespace entree
