#pragma once

#include "engine/conversation/page.h"

namespace entree {

/// One person's way through a city. It is cheap to copy, so a step can be tried before it is kept.
class Conversation {
public:
    /// `start` is an Entry, a Query or a Show. Throws if there is nothing to suggest.
    Conversation(std::shared_ptr<const Advisor> advisor, CityIndex city, const Move& start,
                 std::shared_ptr<const Memory> memory = {});

    const Advisor& advisor() const { return *m_advisor; }
    const Guide& guide() const { return m_advisor->guide(); }
    CityIndex city() const { return m_city; }

    const Page& page() const { return *m_pages[m_position]; }
    const Page& pageAt(std::size_t position) const { return *m_pages[position]; }
    std::size_t position() const { return m_position; }
    bool canGoForward() const { return m_position + 1 < m_pages.size(); }

    /// The one that made this page, which after Back may not be the one that answers now.
    const Advisor& pagesAdvisor() const { return *m_advisors[m_position]; }
    /// As the log would hold it, if it ended now.
    Visit visitEndedAs(Ending ending) const;
    /// Everything that has happened, as the log stores it but without the times.
    const std::vector<Event>& events() const { return m_events; }

    /// A move that finds nothing is a dead end and leaves the screen as it is.
    /// Throws, changing nothing, on one that makes no sense here.
    void apply(const Move& move);
    /// Lets another recommender answer the current request, and all later ones.
    void switchTo(std::shared_ptr<const Advisor> advisor);

    /// The same for one with other knowledge. The earlier screens meant something else, so the trail begins
    /// anew: with the same request or, with `staysHere`, on the main suggestion's own page.
    void relearn(std::shared_ptr<const Advisor> advisor, bool staysHere = false);

    /// What a critique of the main suggestion would ask, and what it would get.
    Request requestFor(const Move& critique) const;
    Page preview(const Move& critique) const;
    /// What the next request is told of the screens that led here.
    Recall recall() const;

private:
    Move aimed(Move critique) const;
    Context told(Recall recall) const;
    Page pageFor(const Move& move) const;
    Page browsedTo(std::optional<RestaurantIndex> neighbour) const;
    Page pagedOn() const;
    Page pinned(const Move& move) const;
    Page without(const QString& name) const;
    Page askedAgain(const Move& asked, Recall recall, Musts musts, bool keepsMain = false) const;
    void log(Event event);

    std::shared_ptr<const Advisor> m_advisor;
    CityIndex m_city;
    std::shared_ptr<const Memory> m_memory;
    std::vector<std::shared_ptr<const Page>> m_pages;
    /// Of each page.
    std::vector<std::shared_ptr<const Advisor>> m_advisors;
    std::size_t m_position = 0;
    std::vector<Event> m_events;
};

} // namespace entree
