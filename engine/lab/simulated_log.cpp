#include "engine/lab/simulated_log.h"

#include "engine/base/text.h"
#include "engine/lab/simulated_diner.h"

namespace entree {
namespace {

constexpr int visitors = 150;
constexpr std::size_t mostVisits = 12;
constexpr std::size_t tasteSize = 30;

/// Low numbers are likelier, as some places are better loved than others.
std::size_t skewed(std::size_t limit, Random& random)
{
    return std::min(random.below(limit), random.below(limit));
}

/// The places most like a favourite, the nicest first.
std::vector<RestaurantIndex> tasteFor(const Advisor& advisor, CityIndex city, RestaurantIndex favourite)
{
    std::vector<RestaurantIndex> taste;
    std::ranges::transform(answer(advisor, city, {Verb::Entry, favourite}).list, std::back_inserter(taste),
                           &Suggestion::restaurant);
    taste.resize(std::min(tasteSize, taste.size()));
    std::ranges::stable_sort(taste, std::greater(), [&](RestaurantIndex place) {
        return advisor.guide().describe(place).value(Scale::Nicer);
    });
    return taste;
}

/// People open places that they do not take: most steps of the real log are Browse.
void lookAround(Conversation& conversation, Random& random)
{
    const std::vector<RestaurantIndex> screen = conversation.page().screen();
    for (const RestaurantIndex neighbour : std::span(screen).subspan(1, skewed(screen.size(), random))) {
        conversation.apply({Verb::Browse, neighbour});
    }
}

Visit visitFor(Conversation conversation, RestaurantIndex target, Habit habit, Random& random)
{
    lookAround(conversation, random);
    const bool found = search(conversation, target, habit, random).found;
    lookAround(conversation, random);
    if (found && conversation.page().main() != target) {
        conversation.apply({Verb::Browse, target});
    }
    return conversation.visitEndedAs(found ? Ending::Chose : Ending::GaveUp);
}

} // namespace

std::vector<Session> simulateLog(const std::shared_ptr<const Guide>& guide, CityIndex city)
{
    using namespace std::chrono;
    const Candidates places = guide->catalog().restaurantsIn(city);
    const auto advisor =
        std::make_shared<Advisor>(Snapshot{guide, std::make_shared<Ratings>(Profiles(), 0)}, u"kb"_s);
    Random random(1996);
    const auto anyPlace = [&] { return places[random.below(places.size())]; };
    std::vector<Session> sessions;
    for (int visitor = 1; visitor <= visitors; ++visitor) {
        const std::array favourites{anyPlace(), anyPlace()};
        const std::array tastes{tasteFor(*advisor, city, favourites[0]),
                                tasteFor(*advisor, city, favourites[1])};
        const Habit habit = std::array{Habit::Random, Habit::Loyal, Habit::Sloppy}[random.below(3)];
        for (std::size_t left = 1 + random.below(mostVisits); left > 0; --left) {
            const std::vector<RestaurantIndex>& taste = tastes[random.below(2)];
            const RestaurantIndex target = taste[skewed(taste.size(), random)];
            const Move start = random.below(2) == 0 ? Move{Verb::Entry, favourites[random.below(2)]}
                                                    : Move{Verb::Show, anyPlace()};
            Visit visit = visitFor({advisor, city, start}, target, habit, random);
            visit.key = QUuid::createUuidV5(
                QUuid(), u"simulated %1 %2"_s.arg(guide->catalog().cities()[city].id).arg(sessions.size()));
            visit.origin = Origin::Simulated;
            visit.visitor = -visitor;
            visit.started = sys_days(2000y / January / 1) + hours(random.below(365 * 24UL));
            sessions.push_back(sessionOf(visit));
        }
    }
    return sessions;
}

} // namespace entree
