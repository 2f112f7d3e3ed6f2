#include "engine/conversation/conversation.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/conversation/whereabouts.h"

namespace entree {
namespace {

Event eventOf(const Move& move)
{
    return {.verb = move.verb,
            .restaurant = move.restaurant,
            .criteria = move.criteria,
            .detail = move.also.empty() ? move.subject : wordsFor(move.also),
            .widened = move.reach == Reach::RelatedCuisines};
}

} // namespace

Conversation::Conversation(std::shared_ptr<const Advisor> advisor, CityIndex city, const Move& start,
                           std::shared_ptr<const Memory> memory)
    : m_advisor(std::move(advisor)),
      m_city(cityOf(start, guide().catalog(), city)),
      m_memory(std::move(memory))
{
    Page first = answer(*m_advisor, m_city, start, told({}));
    if (first.list.empty()) {
        throw Error(
            tr("%1 has no other restaurant to suggest.").arg(guide().catalog().cities()[m_city].name));
    }
    m_pages.push_back(std::make_shared<Page>(std::move(first)));
    m_advisors.push_back(m_advisor);
    log(eventOf(start));
}

void Conversation::apply(const Move& move)
{
    Event event = eventOf(aimed(move));
    if (move.verb == Verb::Pin || move.verb == Verb::Unpin) {
        event.detail = labelOf(guide().catalog(), mustNamed(guide(), move.subject));
    }
    if (move.verb == Verb::Back || move.verb == Verb::Forward) {
        if (move.verb == Verb::Back ? m_position == 0 : !canGoForward()) {
            throw Error(move.verb == Verb::Back ? tr("This is the first screen.")
                                                : tr("This is the latest screen."));
        }
        m_position = move.verb == Verb::Back ? m_position - 1 : m_position + 1;
    } else if (!keepsScreen(move.verb)) {
        Page next = pageFor(move);
        event.deadEnd = next.list.empty();
        if (!event.deadEnd) {
            const bool isSameList = move.verb == Verb::Browse || move.verb == Verb::More;
            m_advisors.resize(m_position + 1);
            m_advisors.push_back(isSameList ? m_advisors.back() : m_advisor);
            m_pages.resize(++m_position);
            m_pages.push_back(std::make_shared<Page>(std::move(next)));
        }
    }
    log(std::move(event));
}

void Conversation::switchTo(std::shared_ptr<const Advisor> advisor)
{
    m_advisor = std::move(advisor);
    Event event{.verb = Verb::Switch, .restaurant = page().main()};
    Page again = askedAgain(page().asked, page().context.recall, page().musts);
    event.deadEnd = again.list.empty();
    if (!event.deadEnd) {
        m_pages[m_position] = std::make_shared<Page>(std::move(again));
        m_advisors[m_position] = m_advisor;
    }
    log(std::move(event));
}

void Conversation::relearn(std::shared_ptr<const Advisor> advisor, bool staysHere)
{
    const Guide& guide = advisor->guide();
    const auto isKnown = [&](const Criteria& criteria) {
        try {
            requestCriteria(guide, m_city, criteria);
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    Recall again = page().context.recall;
    std::erase_if(again.remarks, [&](const Remark& remark) {
        const auto* wish = std::get_if<Wish>(&remark.topic);
        return wish != nullptr && !isKnown({{*wish, remark.value}});
    });
    for (Remark& remark : again.remarks) {
        const auto* wish = std::get_if<Wish>(&remark.topic);
        if (wish != nullptr && *wish == Wish::Near) {
            continue;
        }
        remark.constraint = wish != nullptr ? constraintOf(guide, *wish, remark.value)
                                            : exceeding(guide, m_city, *remark.source,
                                                        std::get<Scale>(remark.topic), Rules::Modern);
    }
    // A feature's index may have changed with the knowledge.
    Musts musts;
    for (const Constraint& must : page().musts) {
        try {
            musts.push_back(mustNamed(guide, labelOf(this->guide().catalog(), must)));
        } catch (const Error&) {
            continue;
        }
    }
    Page next = isKnown(page().asked.criteria) && !staysHere
                    ? answer(*advisor, m_city, page().asked, told(again), musts)
                    : Page();
    if (next.list.empty()) {
        next = answer(*advisor, m_city, aimed({Verb::Show}), told(again), musts);
    }
    if (next.list.empty()) {
        next = answer(*advisor, m_city, aimed({Verb::Show}), told(again));
    }
    m_advisor = std::move(advisor);
    m_advisors = {m_advisor};
    m_pages = {std::make_shared<Page>(std::move(next))};
    m_position = 0;
    log({.verb = Verb::Switch, .restaurant = page().main()});
}

Visit Conversation::visitEndedAs(Ending ending) const
{
    Visit visit{{.city = m_city, .ending = ending}, m_events};
    if (ending == Ending::Chose) {
        visit.events.push_back({.verb = Verb::Exit, .restaurant = page().main()});
    }
    return visit;
}

Request Conversation::requestFor(const Move& critique) const
{
    return requestOf(*m_advisor, m_city, aimed(critique), page().musts);
}

Page Conversation::preview(const Move& critique) const
{
    if (!isCritique(critique.verb)) {
        throw Error(tr("“%1” is not a critique.").arg(verbNames[critique.verb]));
    }
    return answer(*m_advisor, m_city, aimed(critique), told(recall()), page().musts);
}

Recall Conversation::recall() const
{
    Recall recall = m_pages.front()->context.recall;
    recall.remarks = page().context.recall.remarks;
    for (const auto& earlier : std::span(m_pages).first(m_position + 1)) {
        std::ranges::copy(earlier->screen(), std::back_inserter(recall.shown));
        recall.suggested.push_back(earlier->main());
    }
    // The person knows their entry point, and has asked for something else.
    if (const std::optional<RestaurantIndex> entry = m_pages.front()->asked.restaurant) {
        recall.shown.push_back(*entry);
        recall.suggested.push_back(*entry);
    }
    return recall;
}

/// A step within a visit acts on the main suggestion. Closer goes on towards the last landmark, or else the
/// start.
Move Conversation::aimed(Move critique) const
{
    critique.restaurant = page().main();
    if (critique.verb == Verb::Closer && critique.criteria.empty()) {
        const std::optional<RestaurantIndex> start = m_pages.front()->asked.restaurant;
        const bool startsHere =
            start && guide().describe(*start).point && guide().catalog().restaurants()[*start].city == m_city;
        if (const QString landmark = landmarkOf(page()); !landmark.isEmpty() || startsHere) {
            critique.criteria[Wish::Near] = landmark.isEmpty() ? guide().catalog().idOf(*start) : landmark;
        }
    }
    return critique;
}

Context Conversation::told(Recall recall) const
{
    return {.profile = profileOf(standingSteps(m_events)),
            .person = m_memory ? m_memory->traits : Traits(),
            .recall = std::move(recall),
            .memory = m_memory};
}

Page Conversation::pageFor(const Move& move) const
{
    switch (move.verb) {
    case Verb::Browse: return browsedTo(move.restaurant);
    case Verb::More: return pagedOn();
    case Verb::Pin:
    case Verb::Unpin: return pinned(move);
    case Verb::Drop: return without(move.subject);
    default: return preview(move);
    }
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
    next.isPicked = true;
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

Page Conversation::pinned(const Move& move) const
{
    const Constraint must = mustNamed(guide(), move.subject);
    Musts musts = page().musts;
    if (std::erase(musts, must) == 0 && move.verb == Verb::Unpin) {
        throw Error(tr("“%1” is not one of this visit's must-haves.").arg(move.subject));
    }
    if (move.verb == Verb::Pin) {
        pin(musts, must);
    }
    const bool keepsMain = hasAll(guide().describe(page().main()), musts);
    Recall seen = page().context.recall;
    if (!keepsMain) {
        seen.suggested = recall().suggested;
    }
    Page next = askedAgain(page().asked, seen, musts, keepsMain);
    // The pin is the later wish, so the request gives way to it.
    if (next.list.empty()) {
        next = answer(*m_advisor, m_city, aimed({Verb::Show}), told(recall()), musts);
    }
    next.verb = move.verb;
    return next;
}

Page Conversation::without(const QString& name) const
{
    const Remarks heeded = page().remarks();
    const auto dropped = std::ranges::find(heeded, folded(name), &Remark::name);
    if (dropped == heeded.end()) {
        QStringList names;
        std::ranges::transform(heeded, std::back_inserter(names), &Remark::name);
        throw Error(names.isEmpty()
                        ? tr("Nothing is remembered that could be dropped.")
                        : tr("“%1” is not remembered. These are: %2.").arg(name, names.join(u", ")));
    }
    Recall rest = page().context.recall;
    drop(rest.remarks, dropped->topic);
    Page next = askedAgain(lessOne(page().asked, *dropped).value_or(aimed({Verb::Show})), std::move(rest),
                           page().musts);
    next.verb = Verb::Drop;
    return next;
}

Page Conversation::askedAgain(const Move& asked, Recall recall, Musts musts, bool keepsMain) const
{
    Page again = answer(*m_advisor, m_city, asked, told(std::move(recall)), std::move(musts));
    // A place that the person picked stays the main one, if it still answers the request.
    const auto picked = std::ranges::find(again.list, page().main(), &Suggestion::restaurant);
    if (picked != again.list.end() && (page().isPicked || (keepsMain && picked != again.list.begin()))) {
        std::rotate(again.list.begin(), picked, picked + 1);
        again.verb = Verb::Browse;
        again.before = page().before;
        again.isPicked = true;
    }
    return again;
}

void Conversation::log(Event event)
{
    event.recommender =
        event.deadEnd && event.verb != Verb::More ? m_advisor->expression() : page().recommender;
    event.screen = page().screen();
    m_events.push_back(std::move(event));
}

} // namespace entree
