#include "engine/store/entry_json.h"

#include "engine/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace entree {
namespace {

QJsonObject eventJson(const Event& event, const Catalog& catalog)
{
    QJsonObject object{{u"verb"_s, verbNames[event.verb]}};
    QJsonArray screen;
    for (const RestaurantIndex restaurant : event.screen) {
        screen << catalog.idOf(restaurant);
    }
    const auto add = [&](QLatin1StringView key, bool isThere, const QJsonValue& value) {
        if (isThere) {
            object[key] = value;
        }
    };
    add("restaurant"_L1, event.restaurant.has_value(), catalog.idOf(event.restaurant.value_or(0)));
    add("criteria"_L1, !event.criteria.empty(), toJson(event.criteria));
    add("detail"_L1, !event.detail.isEmpty(), event.detail);
    add("widened"_L1, event.widened, true);
    add("dead_end"_L1, event.deadEnd, true);
    add("screen"_L1, !screen.isEmpty(), screen);
    return object;
}

/// Throws std::bad_optional_access on a name that is unknown.
Event eventIn(const QJsonObject& object, const Catalog& catalog)
{
    const auto place = [&](const QJsonValue& id) { return catalog.findRestaurant(id.toString()).value(); };
    Event event{.verb = verbNames.find(object["verb"_L1].toString()).value(),
                .criteria = criteriaFromJson(object["criteria"_L1].toObject()),
                .detail = object["detail"_L1].toString(),
                .widened = object["widened"_L1].toBool(),
                .deadEnd = object["dead_end"_L1].toBool()};
    if (object.contains("restaurant"_L1)) {
        event.restaurant = place(object["restaurant"_L1]);
    }
    for (const QJsonValue id : object["screen"_L1].toArray()) {
        event.screen.push_back(place(id));
    }
    return event;
}

} // namespace

QString entryJson(const Entry& entry, const Catalog& catalog)
{
    QJsonObject object{{u"kind"_s, Entry::kindNames[entry.kind]},
                       {u"stage"_s, static_cast<qint64>(entry.stage)},
                       {u"time"_s, static_cast<qint64>(entry.time.time_since_epoch().count())},
                       {u"elapsed"_s, static_cast<qint64>(entry.elapsed.count())},
                       {u"program"_s, entry.program}};
    if (entry.event) {
        object["event"_L1] = eventJson(*entry.event, catalog);
    }
    QJsonArray offers;
    for (const auto& [critique, count] : entry.offers) {
        offers << critique << count;
    }
    if (!offers.isEmpty()) {
        object["offers"_L1] = offers;
    }
    QJsonObject answers;
    for (const auto& [question, answer] : entry.answers.asKeyValueRange()) {
        answers[question] = answer;
    }
    if (!answers.isEmpty()) {
        object["answers"_L1] = answers;
    }
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<Entry> entryFromJson(std::string_view json, const Catalog& catalog)
{
    const QJsonObject object = QJsonDocument::fromJson(QByteArrayView(json).toByteArray()).object();
    try {
        Entry entry{.kind = Entry::kindNames.find(object["kind"_L1].toString()).value(),
                    .stage = static_cast<std::size_t>(object["stage"_L1].toInteger()),
                    .time = Time(Time::duration(object["time"_L1].toInteger())),
                    .elapsed = std::chrono::milliseconds(object["elapsed"_L1].toInteger()),
                    .program = object["program"_L1].toString()};
        if (object.contains("event"_L1)) {
            entry.event = eventIn(object["event"_L1].toObject(), catalog);
        }
        const QJsonArray offers = object["offers"_L1].toArray();
        for (qsizetype at = 0; at + 1 < offers.size(); at += 2) {
            entry.offers.push_back({offers[at].toString(), offers[at + 1].toInt()});
        }
        const QJsonObject answers = object["answers"_L1].toObject();
        for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
            entry.answers[answer.key()] = answer.value().toString();
        }
        return entry;
    } catch (const std::bad_optional_access&) {
        return std::nullopt;
    }
}

} // namespace entree
