#include "engine/conversation/conversation.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace entree {
namespace {

Event eventOf(const Move& move)
{
    QStringList further;
    for (const Scale scale : move.also) {
        further << scaleNames[scale];
    }
    return {.verb = move.verb,
            .restaurant = move.restaurant,
            .criteria = move.criteria,
            .detail = further.isEmpty() ? move.subject : further.join(u' '),
            .widened = move.reach == Reach::RelatedCuisines};
}

/// The request less one of its parts. A critique of which nothing is left has no request.
std::optional<Move> lessOne(Move asked, const Remark& part)
{
    std::vector<Scale> scales = asked.scales();
    if (const auto* wish = std::get_if<Wish>(&part.topic)) {
        const bool isEmptied = asked.criteria.erase(*wish) > 0 && asked.verb == Verb::Cuisine;
        return isEmptied ? std::nullopt : std::optional(asked);
    }
    if (std::erase(scales, std::get<Scale>(part.topic)) == 0) {
        return asked;
    }
    if (scales.empty()) {
        return std::nullopt;
    }
    Move rest = critiqueOf(scales);
    rest.restaurant = asked.restaurant;
    return rest;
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
    log(eventOf(start));
}

void Conversation::apply(const Move& move)
{
    Event event = eventOf(aimed(move));
    if (move.verb == Verb::Pin || move.verb == Verb::Unpin) {
        event.detail = guide().catalog().features()[featureNamed(guide(), move.subject)].label;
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
    }
    log(std::move(event));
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
    Recall recall{page().context.recall.remarks};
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

/// A step within a visit acts on the main suggestion.
Move Conversation::aimed(Move critique) const
{
    critique.restaurant = page().main();
    return critique;
}

Context Conversation::told(Recall recall) const
{
    return {.profile = profileOf(standingSteps(m_events)), .recall = std::move(recall), .memory = m_memory};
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
    const FeatureIndex feature = featureNamed(guide(), move.subject);
    std::vector<FeatureIndex> musts = page().musts;
    if (std::erase(musts, feature) == 0 && move.verb == Verb::Unpin) {
        throw Error(tr("“%1” is not one of this visit's must-haves.").arg(move.subject));
    }
    if (move.verb == Verb::Pin) {
        musts.push_back(feature);
    }
    Page next = askedAgain(page().asked, page().context.recall, musts);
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
    // No chip shows the overridden ones, so they go too, lest one of them stand in for it.
    std::erase_if(rest.remarks, [&](const Remark& remark) {
        return remark.isOverridden || remark.topic == dropped->topic;
    });
    Page next = askedAgain(lessOne(page().asked, *dropped).value_or(aimed({Verb::Show})), std::move(rest),
                           page().musts);
    next.verb = Verb::Drop;
    return next;
}

Page Conversation::askedAgain(const Move& asked, Recall recall, std::vector<FeatureIndex> musts) const
{
    Page again = answer(*m_advisor, m_city, asked, told(std::move(recall)), std::move(musts));
    // A place that the person picked stays the main one, if it still answers the request.
    const auto picked = std::ranges::find(again.list, page().main(), &Suggestion::restaurant);
    if (page().isPicked && picked != again.list.end()) {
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
