#include "app/cli/screen.h"

#include "engine/conversation/offers.h"
#include "engine/conversation/phrases.h"
#include "engine/conversation/place_phrases.h"

#include <QJsonArray>

namespace entree::cli {
namespace {

void addGuidance(QJsonObject& screen, const Conversation& conversation)
{
    const Guide& guide = conversation.guide();
    const Page& page = conversation.page();
    if (!page.musts.empty()) {
        screen[u"must_have"] = QJsonArray::fromStringList(phrases::musts(guide.catalog(), page));
    }
    if (!page.remembers) {
        return;
    }
    QJsonArray remembered;
    for (const Remark& remark : page.remarks()) {
        remembered << QJsonObject{{u"name"_s, remark.name()},
                                  {u"label"_s, phrases::label(guide.catalog(), conversation.city(), remark)},
                                  {u"met"_s, meets(guide.describe(page.main()), remark.constraint)}};
    }
    QJsonArray compounds;
    for (const Compound& compound : compoundsFor(conversation)) {
        QJsonArray names;
        for (const Scale scale : compound.scales) {
            names << scaleNames[scale];
        }
        compounds << QJsonObject{{u"critique"_s, names},
                                 {u"label"_s, phrases::label(compound)},
                                 {u"count"_s, static_cast<qint64>(compound.count)}};
    }
    screen[u"remembered"] = remembered;
    screen[u"compounds"] = compounds;
    screen[u"leaves_cuisine"] = leavesCuisine(guide, page);
}

void printGuidance(const Console& console, const Conversation& conversation)
{
    const Catalog& catalog = conversation.guide().catalog();
    QStringList remarks;
    for (const Remark& remark : conversation.page().remarks()) {
        remarks << phrases::label(catalog, conversation.city(), remark);
    }
    QStringList compounds;
    for (const Compound& compound : compoundsFor(conversation)) {
        compounds << phrases::comparative(compound.scales);
    }
    for (const auto& [title, items] :
         {std::pair(tr("Must have"), phrases::musts(catalog, conversation.page())),
          std::pair(tr("Remembered"), remarks), std::pair(tr("In one step"), compounds)}) {
        if (!items.isEmpty()) {
            console.print(u"  %1: %2"_s.arg(title, items.join(u" · ")));
        }
    }
}

QJsonObject screenJson(const Conversation& conversation, bool isDeadEnd)
{
    QJsonObject counts;
    for (const Scale scale : everyScale) {
        if (isEstimated(scale) && !conversation.guide().abilitiesOf(conversation.city()).has(scale)) {
            continue;
        }
        const Request request = conversation.requestFor({.verb = verbOf(scale)});
        counts[scaleNames[scale]] = static_cast<qint64>(countCandidates(conversation.guide(), request));
    }
    const Page& page = conversation.page();
    std::vector shown{page.list.front()};
    std::ranges::copy(page.neighbours(), std::back_inserter(shown));
    QJsonObject screen{{u"results"_s, restaurantsJson(conversation.guide().catalog(), shown)},
                       {u"critiques"_s, counts},
                       {u"dead_end"_s, isDeadEnd}};
    if (!page.request().givenUp.empty()) {
        screen[u"given_up"] = toJson(page.request().givenUp);
    }
    if (const QString note = isDeadEnd
                                 ? phrases::deadEnd(conversation.guide(), page, conversation.events().back())
                                 : phrases::caveat(conversation.guide(), page);
        !note.isEmpty()) {
        screen[u"note"] = note;
    }
    addGuidance(screen, conversation);
    return screen;
}

QString offersLine(const Conversation& conversation)
{
    QStringList parts;
    for (const Offer& offer : offersFor(conversation, false).critiques) {
        const bool isWidened = offer.count > 0 && offer.reach == Reach::RelatedCuisines;
        parts << (isWidened ? tr("%1 (%2 in related cuisines)") : u"%1 (%2)"_s)
                     .arg(scaleNames[offer.scale], QString::number(offer.count));
    }
    return parts.join(u"  ");
}

} // namespace

void printScreen(const Console& console, const Conversation& conversation)
{
    const bool isDeadEnd = conversation.events().back().deadEnd;
    if (console.json) {
        console.print(screenJson(conversation, isDeadEnd));
        return;
    }
    if (isDeadEnd) {
        console.print(
            phrases::deadEnd(conversation.guide(), conversation.page(), conversation.events().back()));
        return;
    }
    const Guide& guide = conversation.guide();
    const Page& page = conversation.page();
    if (keepsScreen(conversation.events().back().verb)) {
        console.print(phrases::describe(guide.catalog(), conversation.city(), conversation.events().back()));
        return;
    }
    console.print(u"\n%1\n\n  %2\n  %3\n  %4\n"_s.arg(
        phrases::asked(guide, page).text(), guide.catalog().nameOf(page.main()),
        phrases::outline(guide, page.main()), phrases::featureSentence(guide, page.main())));
    const Details& details = guide.catalog().restaurants()[page.main()].details;
    for (const QString& line : {phrases::address(details), details.hours,
                                guide.catalog().cityOf(page.main()).kind == City::Kind::Map
                                    ? guide.catalog().cityOf(page.main()).credit
                                    : QString()}) {
        if (!line.isEmpty()) {
            console.print(u"  "_s + line);
        }
    }
    if (const QString caveat = phrases::caveat(guide, page); !caveat.isEmpty()) {
        console.print(caveat + u'\n');
    }
    QList<QStringList> neighbours;
    for (const Suggestion& neighbour : page.neighbours()) {
        neighbours << QStringList{u"  %1"_s.arg(neighbours.size() + 1),
                                  guide.catalog().nameOf(neighbour.restaurant),
                                  phrases::outline(guide, neighbour.restaurant) + remarkOn(neighbour)};
    }
    console.printTable(neighbours);
    console.print(u"\n  %1"_s.arg(offersLine(conversation)));
    printGuidance(console, conversation);
    console.print(QString());
}

void printEnding(const Console& console, const Conversation& conversation, Ending ending)
{
    const RestaurantIndex last = conversation.page().main();
    if (console.json) {
        QJsonObject screen = screenJson(conversation, false);
        screen[u"ended"] = endingNames[ending];
        console.print(screen);
    } else if (ending == Ending::Chose) {
        console.print(tr("\nThis is the one:\n\n%1").arg(phrases::card(conversation.guide(), last)));
    } else {
        console.print(tr("Sorry that nothing suited you."));
    }
}

} // namespace entree::cli
