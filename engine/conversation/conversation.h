#pragma once

#include "engine/ratings/visit.h"
#include "engine/recommend/advisor.h"

namespace entree {

constexpr std::size_t neighboursPerScreen = 9;

/// Something that a person asks of the conversation.
struct Move {
    Verb verb = Verb::Query;
    /// The restaurant to start from, to show, or to browse to.
    std::optional<RestaurantIndex> restaurant;
    /// The query, or the cuisine to change to.
    Criteria criteria;
    Reach reach = Reach::SameCuisine;
};

constexpr Verb verbOf(Scale scale)
{
    return verbOf(actionOf(scale));
}

constexpr std::optional<Scale> scaleOf(Verb verb)
{
    const std::optional<Action> action = actionOf(verb);
    return action ? scaleOf(*action) : std::nullopt;
}

/// One screen of the conversation.
struct Page {
    /// What led to this screen. Browse and More stay within the list that `asked` made.
    Verb verb = Verb::Query;
    /// Its restaurant is the one that was named or critiqued.
    Move asked;
    Request request;
    QString recommender;
    /// The place that the main suggestion is compared with.
    std::optional<RestaurantIndex> before;
    /// The main suggestion, then all the others.
    std::vector<Suggestion> list;
    std::size_t skipped = 0;

    RestaurantIndex main() const { return list.front().restaurant; }
    std::span<const Suggestion> neighbours() const;
    std::vector<RestaurantIndex> screen() const;
    bool hasMore() const { return 1 + skipped + neighboursPerScreen < list.size(); }
};

/// What an Entry, a Query, a Show or a critique gets, after the earlier steps. Its list is empty if
/// nothing is found.
Page answer(const Advisor& advisor, CityIndex city, const Move& asked, std::vector<Step> earlier);

/// One person's way through a city. It is cheap to copy, so a step can be tried before it is kept.
class Conversation {
public:
    /// `start` is an Entry, a Query or a Show; a Show takes place in its restaurant's city.
    /// Throws if there is nothing to suggest.
    Conversation(std::shared_ptr<const Advisor> advisor, CityIndex city, const Move& start);

    const Advisor& advisor() const { return *m_advisor; }
    const Guide& guide() const { return m_advisor->guide(); }
    CityIndex city() const { return m_city; }

    const Page& page() const { return *m_pages[m_position]; }
    const Page& pageAt(std::size_t position) const { return *m_pages[position]; }
    std::size_t position() const { return m_position; }
    bool canGoForward() const { return m_position + 1 < m_pages.size(); }

    /// Everything that has happened, as the log stores it but without the times.
    const std::vector<Event>& events() const { return m_events; }

    /// A move that finds nothing is a dead end and leaves the screen as it is.
    /// Throws, changing nothing, on one that makes no sense here.
    void apply(const Move& move);

    /// Lets another recommender answer the current request, and all later ones.
    void switchTo(std::shared_ptr<const Advisor> advisor);

    /// What a critique of the main suggestion would ask, and what it would get.
    Request requestFor(const Move& critique) const;
    std::vector<Suggestion> preview(const Move& critique) const;

private:
    Move aimed(Move critique) const;
    Page critiqued(const Move& critique) const;
    Page browsedTo(std::optional<RestaurantIndex> neighbour) const;
    Page pagedOn() const;
    void log(Event event);

    std::shared_ptr<const Advisor> m_advisor;
    CityIndex m_city;
    std::vector<std::shared_ptr<const Page>> m_pages;
    std::size_t m_position = 0;
    std::vector<Event> m_events;
};

} // namespace entree
