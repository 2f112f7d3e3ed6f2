#include "engine/conversation/conversation.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>

namespace entree {
namespace {

Event eventOf(const Move& move)
{
    return {.verb = move.verb,
            .restaurant = move.restaurant,
            .criteria = move.criteria,
            .widened = move.reach == Reach::RelatedCuisines};
}

Request requestOf(const Advisor& advisor, CityIndex city, const Move& asked)
{
    const Guide& guide = advisor.guide();
    if (asked.verb == Verb::Query) {
        return requestCriteria(guide, city, asked.criteria);
    }
    if (asked.verb == Verb::Closer) {
        throw Error(tr("Closer needs the restaurants' positions, and this city has none."));
    }
    if (!asked.restaurant) {
        throw Error(tr("“%1” needs a restaurant.").arg(verbNames[asked.verb]));
    }
    if (const std::optional<Scale> scale = scaleOf(asked.verb)) {
        return requestCritique(guide, city, *asked.restaurant, *scale, advisor.rules(), asked.reach);
    }
    if (asked.verb != Verb::Cuisine) {
        return requestSimilar(guide, city, *asked.restaurant, advisor.rules());
    }
    if (!asked.criteria.contains(Wish::Cuisine)) {
        throw Error(tr("Say which cuisine to change to."));
    }
    return requestCuisine(guide, city, *asked.restaurant,
                          cuisineNamed(guide, asked.criteria.at(Wish::Cuisine)));
}

} // namespace

Page answer(const Advisor& advisor, CityIndex city, const Move& asked, std::vector<Step> earlier)
{
    if (const std::optional<Action> action = actionOf(asked.verb); action && asked.restaurant) {
        earlier.push_back({*asked.restaurant, *action});
    }
    Page page{.verb = asked.verb,
              .asked = asked,
              .request = requestOf(advisor, city, asked),
              .recommender = advisor.expression()};
    if (asked.criteria.contains(Wish::Cuisine)) {
        page.asked.criteria[Wish::Cuisine] =
            advisor.guide().network().nameOf(page.request.ideal.cuisines.front());
    }
    page.list = advisor.advise(profileOf(earlier), page.request);
    if (asked.verb == Verb::Show && asked.restaurant) {
        page.list.insert(page.list.begin(), Suggestion{*asked.restaurant});
    } else {
        page.before = asked.restaurant;
    }
    return page;
}

std::span<const Suggestion> Page::neighbours() const
{
    const auto rest = std::span(list).subspan(1 + skipped);
    return rest.first(std::min(neighboursPerScreen, rest.size()));
}

std::vector<RestaurantIndex> Page::screen() const
{
    std::vector<RestaurantIndex> shown{main()};
    for (const Suggestion& neighbour : neighbours()) {
        shown.push_back(neighbour.restaurant);
    }
    return shown;
}

Conversation::Conversation(std::shared_ptr<const Advisor> advisor, CityIndex city, const Move& start)
    : m_advisor(std::move(advisor)), m_city(city)
{
    if (start.verb == Verb::Show && start.restaurant) {
        m_city = guide().catalog().restaurants()[*start.restaurant].city;
    }
    Page first = answer(*m_advisor, m_city, start, {});
    if (first.list.empty()) {
        throw Error(
            tr("%1 has no other restaurant to suggest.").arg(guide().catalog().cities()[m_city].name));
    }
    m_pages.push_back(std::make_shared<Page>(std::move(first)));
    log(eventOf(start));
}

void Conversation::apply(const Move& move)
{
    Event event = eventOf(aimed(move));
    if (move.verb == Verb::Back || move.verb == Verb::Forward) {
        if (move.verb == Verb::Back ? m_position == 0 : !canGoForward()) {
            throw Error(move.verb == Verb::Back ? tr("This is the first screen.")
                                                : tr("This is the latest screen."));
        }
        m_position = move.verb == Verb::Back ? m_position - 1 : m_position + 1;
        log(std::move(event));
        return;
    }
    Page next = move.verb == Verb::Browse ? browsedTo(move.restaurant)
                : move.verb == Verb::More ? pagedOn()
                                          : critiqued(move);
    event.deadEnd = next.list.empty();
    if (!event.deadEnd) {
        m_pages.resize(++m_position);
        m_pages.push_back(std::make_shared<Page>(std::move(next)));
    }
    log(std::move(event));
}

void Conversation::switchTo(std::shared_ptr<const Advisor> advisor)
{
    m_advisor = std::move(advisor);
    Event event{.verb = Verb::Switch, .restaurant = page().main()};
    Page again = answer(*m_advisor, m_city, page().asked, standingSteps(m_events));
    event.deadEnd = again.list.empty();
    if (!event.deadEnd) {
        // A place that the person picked stays the main one, if it still answers the request.
        const auto picked = std::ranges::find(again.list, page().main(), &Suggestion::restaurant);
        if (page().before != again.before && picked != again.list.end()) {
            std::rotate(again.list.begin(), picked, picked + 1);
            again.verb = Verb::Browse;
            again.before = page().before;
        }
        m_pages[m_position] = std::make_shared<Page>(std::move(again));
    }
    log(std::move(event));
}

Request Conversation::requestFor(const Move& critique) const
{
    return requestOf(*m_advisor, m_city, aimed(critique));
}

std::vector<Suggestion> Conversation::preview(const Move& critique) const
{
    return critiqued(critique).list;
}

/// A step within a visit acts on the main suggestion.
Move Conversation::aimed(Move critique) const
{
    critique.restaurant = page().main();
    return critique;
}

Page Conversation::critiqued(const Move& critique) const
{
    if (!isCritique(critique.verb)) {
        throw Error(tr("“%1” is not a critique.").arg(verbNames[critique.verb]));
    }
    return answer(*m_advisor, m_city, aimed(critique), standingSteps(m_events));
}

/// The two trade places, so that the other neighbours stay where they are on the screen.
Page Conversation::browsedTo(std::optional<RestaurantIndex> neighbour) const
{
    const std::span<const Suggestion> shown = page().neighbours();
    const auto found =
        std::ranges::find_if(shown, [&](const auto& other) { return other.restaurant == neighbour; });
    if (found == shown.end()) {
        throw Error(tr("That restaurant is not one of the neighbours on this screen."));
    }
    Page next = page();
    next.verb = Verb::Browse;
    next.before = page().main();
    std::swap(next.list.front(), next.list[1 + next.skipped + (found - shown.begin())]);
    return next;
}

Page Conversation::pagedOn() const
{
    if (!page().hasMore()) {
        return {};
    }
    Page next = page();
    next.verb = Verb::More;
    next.skipped += neighboursPerScreen;
    return next;
}

void Conversation::log(Event event)
{
    event.recommender =
        event.deadEnd && event.verb != Verb::More ? m_advisor->expression() : page().recommender;
    event.screen = page().screen();
    m_events.push_back(std::move(event));
}

} // namespace entree
