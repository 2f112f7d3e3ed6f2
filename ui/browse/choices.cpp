#include "ui/browse/choices.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"
#include "engine/knowledge/menus.h"

namespace entree::ui {

std::vector<Picker::Choice> cuisineChoices(const Conversation& conversation, bool showCounts)
{
    const Guide& guide = conversation.guide();
    // Past this many links the order means nothing to a diner, and the alphabet serves better.
    constexpr int farAway = 3;
    const auto linksAway = [&](const CuisineCount& other) {
        int links = farAway;
        for (const CuisineIndex own : guide.describe(conversation.page().main()).cuisines) {
            links = std::min(links, guide.distance(own, other.cuisine));
        }
        return links;
    };
    std::vector<CuisineCount> cuisines = cuisinesIn(guide, conversation.city(), conversation.page().musts);
    std::erase_if(cuisines, [&](const CuisineCount& other) { return linksAway(other) == 0; });
    if (showCounts) {
        std::ranges::stable_sort(cuisines, {}, linksAway);
    }
    std::vector<Picker::Choice> choices;
    for (const CuisineCount& other : cuisines) {
        const QString places = phrases::places(other.restaurants);
        const QString note = linksAway(other) < farAway ? tr("related · %1").arg(places) : places;
        choices.push_back({guide.network().nameOf(other.cuisine), showCounts ? note : QString()});
    }
    return choices;
}

std::vector<Picker::Choice> featureChoices(const Conversation& conversation)
{
    std::vector<Picker::Choice> choices;
    for (const auto& [label, count] :
         featuresIn(conversation.guide(), conversation.city(), conversation.page().musts)) {
        choices.push_back({label, phrases::places(count)});
    }
    return choices;
}

std::vector<ChipRow::Item> wishChips(const Conversation& conversation, const Apply& apply)
{
    const Guide& guide = conversation.guide();
    const Page& page = conversation.page();
    std::vector<ChipRow::Item> chips;
    const auto add = [&](const QString& text, const QString& meaning, const Move& removal) {
        chips.push_back({text + u"  ×"_s, tr("%1\nClick to remove it.").arg(meaning),
                         [apply, removal] { apply(removal); }});
    };
    for (const QString& label : phrases::musts(guide.catalog(), page)) {
        add(label.startsWith(u"Open ") && label.contains(u':') ? label : tr("Must have: %1").arg(label),
            tr("Every suggestion has this."), {.verb = Verb::Unpin, .subject = label});
    }
    for (const Remark& remark : page.remarks()) {
        const QString label = phrases::label(guide.catalog(), conversation.city(), remark);
        const bool isMet = meets(guide.describe(page.main()), remark.constraint);
        add(isMet ? label : tr("%1 (not met)").arg(label), tr("Places that meet this come first."),
            {.verb = Verb::Drop, .subject = remark.name()});
    }
    return chips;
}

std::vector<ChipRow::Item> compoundChips(const Guide& guide, std::span<const Compound> compounds,
                                         const Apply& apply)
{
    std::vector<ChipRow::Item> chips;
    for (const Compound& compound : compounds) {
        chips.push_back(
            {phrases::label(compound),
             tr("%1. Leads to %2\n%3\nKey: Alt+%4")
                 .arg(phrases::places(compound.count), guide.catalog().nameOf(compound.leadsTo),
                      phrases::outline(guide, compound.leadsTo), QString::number(chips.size() + 1)),
             [apply, move = critiqueOf(compound.scales)] { apply(move); }});
    }
    return chips;
}

} // namespace entree::ui
