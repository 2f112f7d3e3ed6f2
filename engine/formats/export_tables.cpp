#include "engine/formats/export_tables.h"

#include "engine/base/text.h"

#include <QDateTime>
#include <QJsonDocument>

namespace entree::tidy {
namespace {

QString keyOf(const Visit& visit)
{
    return visit.key.toString(QUuid::WithoutBraces);
}

} // namespace

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue orNull(std::optional<int> number)
{
    return number ? *number : QJsonValue();
}

QJsonValue timeOf(std::optional<Time> time)
{
    return time ? dateTimeOf(*time).toString(Qt::ISODateWithMs) : QJsonValue();
}

QJsonValue idOf(const Catalog& catalog, std::optional<RestaurantIndex> restaurant)
{
    return restaurant ? catalog.idOf(*restaurant) : QJsonValue();
}

QJsonObject criteriaJson(const Event& event)
{
    Criteria criteria = event.criteria;
    if (criteria.contains(Wish::Near) && Position::in(criteria[Wish::Near])) {
        criteria[Wish::Near] = u"a spot"_s;
    }
    return toJson(criteria);
}

QJsonValue criteriaOf(const Event& event)
{
    return event.criteria.empty()
               ? QJsonValue()
               : QString::fromUtf8(QJsonDocument(criteriaJson(event)).toJson(QJsonDocument::Compact));
}

QString userOf(const Visit& visit)
{
    const QString kind = visit.origin == Origin::Simulated ? u"simulated-"_s : u"visitor-"_s;
    return visit.visitor ? kind + QString::number(std::abs(*visit.visitor)) : u"visit-"_s + keyOf(visit);
}

const ExportTable& visits()
{
    static const ExportTable table{
        u"visits"_s,
        {{u"visit"_s, tr("The visit's key, which is the same in every library.")},
         {u"user_id"_s, tr("The visitor of a log, or else the visit itself.")},
         {u"city"_s, tr("The city's id.")},
         {u"origin"_s, tr("local: recorded here. imported: a line of a log. copied: a line of a log that "
                          "Entree wrote. merged: recorded in another library. study: released from a study. "
                          "simulated: made by no person.")},
         {u"started"_s, tr("UTC. A line of a log has no zone, and is read as UTC.")},
         {u"ended"_s, tr("UTC. Empty for a line of a log, or a visit that has not ended.")},
         {u"ending"_s, tr("chose, gave_up, left, idle, stopped or open. Empty for a line of a log.")},
         {u"exit"_s,
          tr("The restaurant that counts as liked at the end. It is assumed unless the ending is chose.")},
         {u"events"_s, tr("The number of its events.")},
         {u"recommender"_s, tr("The expression that it began with.")},
         {u"knowledge"_s, tr("The digest of the knowledge that it used.")}}};
    return table;
}

QJsonArray visitRow(const Catalog& catalog, const Visit& visit)
{
    const std::vector<Step> steps = sessionOf(visit).steps;
    const bool hasExit = !steps.empty() && steps.back().action == Action::Exit;
    return {keyOf(visit),
            userOf(visit),
            catalog.cities()[visit.city].id,
            originNames[visit.origin],
            timeOf(visit.started),
            timeOf(visit.ended),
            isRecorded(visit.origin) ? endingNames[visit.ending] : QJsonValue(),
            hasExit ? catalog.idOf(steps.back().restaurant) : QJsonValue(),
            static_cast<int>(visit.events.size()),
            orNull(visit.recommender),
            orNull(visit.knowledge)};
}

const ExportTable& events()
{
    static const ExportTable table{
        u"events"_s,
        {{u"visit"_s, tr("The visit's key.")},
         {u"event"_s, tr("Its number within the visit, from 1. It was taken on the screen that answered the "
                         "event before.")},
         {u"action"_s, tr("What the person did. docs/data.md lists the actions.")},
         {u"restaurant"_s, tr("The entry point, or else the main suggestion that was acted on.")},
         {u"detail"_s,
          tr("The further scales of a compound critique, or what was pinned, unpinned or dropped.")},
         {u"criteria"_s, tr("The query or the chosen cuisine, as JSON.")},
         {u"time"_s, tr("UTC. Empty for a line of a log.")},
         {u"elapsed_ms"_s, tr("Milliseconds since the visit began.")},
         {u"dead_end"_s, tr("Whether it found nothing. In a line of a log, that is a critique after which "
                            "the same restaurant comes, or none.")},
         {u"undone"_s, tr("Whether Back undid it, so that it is no rating.")},
         {u"recommender"_s, tr("The expression that answered it.")}}};
    return table;
}

std::vector<QJsonArray> eventRows(const Catalog& catalog, const Visit& visit)
{
    const std::vector<bool> standing = standingEvents(visit.events);
    std::vector<QJsonArray> rows;
    const QString key = keyOf(visit);
    for (std::size_t at = 0; at < visit.events.size(); ++at) {
        const Event& event = visit.events[at];
        rows.push_back(
            {key, static_cast<int>(at + 1), verbNames[event.verb], idOf(catalog, event.restaurant),
             orNull(event.detail), criteriaOf(event), timeOf(event.time),
             event.time ? static_cast<qint64>((*event.time - visit.started).count()) : QJsonValue(),
             isDeadEnd(visit, at), !standing[at], orNull(event.recommender)});
    }
    return rows;
}

const ExportTable& screens()
{
    static const ExportTable table{
        u"screens"_s,
        {{u"visit"_s, tr("The visit's key. A line of a log has no screens.")},
         {u"event"_s, tr("The event that this screen answered.")},
         {u"position"_s, tr("0 is the main suggestion, and 1 to 9 are its neighbours.")},
         {u"restaurant"_s, tr("The restaurant's id.")}}};
    return table;
}

std::vector<QJsonArray> screenRows(const Catalog& catalog, const Visit& visit)
{
    std::vector<QJsonArray> rows;
    for (int number = 1; const Event& event : visit.events) {
        for (int position = 0; const RestaurantIndex restaurant : event.screen) {
            rows.push_back({keyOf(visit), number, position++, catalog.idOf(restaurant)});
        }
        ++number;
    }
    return rows;
}

const ExportTable& restaurants()
{
    static const ExportTable table{
        u"restaurants"_s,
        {{u"restaurant"_s, tr("The city's id and the restaurant's id in its source.")},
         {u"name"_s, tr("As it is shown.")},
         {u"city"_s, tr("The city's id.")},
         {u"price"_s, tr("From 1 to 4.")},
         {u"food"_s, tr("The guide's grade, from 0 to 5.")},
         {u"service"_s, tr("The guide's grade, from 0 to 5.")},
         {u"decor"_s, tr("The guide's grade, from 0 to 5.")},
         {u"cuisines"_s, tr("Joined by |.")},
         {u"features"_s, tr("Joined by |.")},
         {u"overall"_s, tr("A table's one grade for the whole, from 0 to 1,000.")}}};
    return table;
}

QJsonArray restaurantRow(const Guide& guide, RestaurantIndex restaurant)
{
    const Catalog& catalog = guide.catalog();
    const Restaurant& facts = catalog.restaurants()[restaurant];
    return {catalog.idOf(restaurant),
            catalog.nameOf(restaurant),
            catalog.cityOf(restaurant).id,
            orNull(facts.price),
            orNull(facts.quality.food),
            orNull(facts.quality.service),
            orNull(facts.quality.decor),
            guide.cuisineNames(restaurant).join(u'|'),
            guide.featureLabels(restaurant).join(u'|'),
            orNull(facts.quality.overall)};
}

const ExportTable& ratings()
{
    static const ExportTable table{
        u"ratings"_s,
        {{u"user_id"_s, tr("As in visits, or a person who gave explicit ratings. Each has one row for a "
                           "restaurant, the latest.")},
         {u"item_id"_s, tr("The restaurant's id.")},
         {u"rating"_s, tr("From -1 to 1. An entry or an exit is 1, and any other action -1.")},
         {u"timestamp"_s, tr("The start of the visit, in seconds since 1970. A user's rows are in order. "
                             "Empty for an explicit rating that has no time.")}}};
    return table;
}

void RatingRows::add(const Session& session, const QString& user)
{
    for (const Rating& rating : profileOf(session.steps)) {
        m_users[user].push_back({rating, session.started});
    }
}

void RatingRows::add(const Catalog& catalog, const Person& person)
{
    for (const ExplicitRating& rating : person.ratings) {
        m_users[u"person-%1-%2"_s.arg(catalog.cities()[person.city].id, person.sourceId)].push_back(
            {rating.normalised(), rating.time});
    }
}

void RatingRows::forEach(const Catalog& catalog, const std::function<void(const QJsonArray&)>& use) const
{
    for (auto [user, all] : m_users) {
        std::ranges::stable_sort(all, {}, &Dated::time);
        std::map<RestaurantIndex, const Dated*> latest;
        for (const Dated& one : all) {
            latest[one.rating.restaurant] = &one;
        }
        for (const Dated& one : all) {
            if (latest[one.rating.restaurant] == &one) {
                use({user, catalog.idOf(one.rating.restaurant), std::round(100.0 * one.rating.value) / 100,
                     one.time
                         ? static_cast<qint64>(
                               std::chrono::floor<std::chrono::seconds>(*one.time).time_since_epoch().count())
                         : QJsonValue()});
            }
        }
    }
}

} // namespace entree::tidy
