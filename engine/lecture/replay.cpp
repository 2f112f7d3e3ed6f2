#include "engine/lecture/replay.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace entree {
namespace {

std::vector<RestaurantIndex> screenAfter(const Visit& visit, std::size_t at)
{
    const Event& event = visit.events[at];
    if (!event.screen.empty()) {
        return event.screen;
    }
    const std::size_t source = event.verb == Verb::Exit ? at : at + 1;
    return source < visit.events.size() && visit.events[source].restaurant
               ? std::vector{*visit.events[source].restaurant}
               : std::vector<RestaurantIndex>();
}

/// Folds the events that stand into the latest request and all that came before it.
class Follower {
public:
    Follower(const Advisor& advisor, CityIndex city) : m_advisor(advisor), m_city(city) {}

    void follow(const Event& event, const std::vector<RestaurantIndex>& screen)
    {
        const bool isRequest = isCritique(event.verb) || event.verb == Verb::Entry ||
                               event.verb == Verb::Query || event.verb == Verb::Show;
        try {
            if (event.verb == Verb::Pin || event.verb == Verb::Unpin || event.verb == Verb::Drop) {
                amend(event);
            } else if (isRequest) {
                ask(moveOf(event));
            } else if (!m_asked && event.restaurant) {
                ask({Verb::Show, event.restaurant});
                m_result.note =
                    tr("The search that led here was not logged, so these are the places like this one.");
            }
        } catch (const Error& error) {
            m_result = {.note = event.verb == Verb::Cuisine && event.criteria.empty()
                                    ? tr("The log does not say which cuisine was chosen.")
                                    : error.message()};
        }
        rate(event);
        if (event.restaurant && (event.verb == Verb::Entry || event.verb == Verb::Show)) {
            m_context.recall.shown.push_back(*event.restaurant);
            m_context.recall.suggested.push_back(*event.restaurant);
        }
        std::ranges::copy(screen, std::back_inserter(m_context.recall.shown));
        std::ranges::copy(std::span(screen).first(screen.empty() ? 0 : 1),
                          std::back_inserter(m_context.recall.suggested));
    }

    void rate(const Event& event)
    {
        if (const std::optional<Action> action = actionOf(event.verb); action && event.restaurant) {
            addLatest(m_context.profile, ratingOf({*event.restaurant, *action}));
        }
    }

    const Replayed& result() const { return m_result; }

private:
    void ask(const Move& move)
    {
        const Page page = answer(m_advisor, m_city, move, m_context, m_musts);
        m_result = {.answer = page.list};
        m_asked = move;
        m_seenBefore = m_context.recall;
        m_context.recall.remarks = page.context.recall.remarks;
    }

    void amend(const Event& event)
    {
        if (event.deadEnd || !m_asked) {
            return;
        }
        Remarks& remarks = m_context.recall.remarks;
        if (event.verb == Verb::Drop) {
            if (const auto dropped = std::ranges::find(remarks, folded(event.detail), &Remark::name);
                dropped != remarks.end()) {
                m_asked = lessOne(*m_asked, *dropped).value_or(Move{Verb::Show, event.restaurant});
                drop(remarks, dropped->topic);
            }
        } else {
            const Constraint must = mustNamed(m_advisor.guide(), event.detail);
            std::erase(m_musts, must);
            if (event.verb == Verb::Pin) {
                pin(m_musts, must);
            }
        }
        m_seenBefore.remarks = remarks;
        m_result = {.answer = answer(m_advisor, m_city, *m_asked,
                                     {.profile = m_context.profile, .recall = m_seenBefore}, m_musts)
                                  .list};
        // As in a conversation, the request gives way to the pin.
        if (m_result.answer.empty() && event.verb == Verb::Pin && event.restaurant) {
            ask({Verb::Show, event.restaurant});
        }
    }

    const Advisor& m_advisor;
    CityIndex m_city;
    Context m_context;
    Musts m_musts;
    std::optional<Move> m_asked;
    Recall m_seenBefore;
    Replayed m_result;
};

} // namespace

Replayed replay(const Advisor& advisor, const Visit& visit, std::size_t event)
{
    const std::span<const Event> events = std::span(visit.events).first(event + 1);
    const std::vector<bool> standing = standingEvents(events);
    Follower follower(advisor, visit.city);
    for (std::size_t at = 0; at <= event; ++at) {
        if (!standing[at] || events[at].verb == Verb::Back || events[at].verb == Verb::Forward) {
            continue;
        }
        if (at < event && isDeadEnd(visit, at)) {
            follower.rate(events[at]);
        } else {
            follower.follow(events[at], screenAfter(visit, at));
        }
    }
    Replayed result = follower.result();
    result.wasDeadEnd = isDeadEnd(visit, event);
    result.logged = result.wasDeadEnd ? std::vector<RestaurantIndex>() : screenAfter(visit, event);
    return result;
}

} // namespace entree
