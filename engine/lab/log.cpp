#include "engine/lab/log.h"

#include "engine/base/text.h"

#include <QCryptographicHash>

namespace entree {

Ratings Log::ratings() const
{
    Profiles profiles;
    for (const Session& session : sessions) {
        profiles.add(profileOf(session.steps), {session.started});
    }
    return {std::move(profiles), snapshot.guide->catalog().restaurants().size()};
}

QString Log::digest() const
{
    constexpr qsizetype length = 16;
    const Catalog& catalog = snapshot.guide->catalog();
    QString text = snapshot.guide->knowledge().digest + catalog.cities()[city].id;
    std::vector<qint64> numbers;
    for (const Feature& feature : catalog.features()) {
        text += u'\n' + feature.label;
    }
    for (const Restaurant& place : catalog.restaurants()) {
        text += u'\n' + place.sourceId;
        if (place.quality.overall || place.isGone || place.details != Details()) {
            text += u" %1 %2 "_s.arg(place.quality.overall.value_or(-1)).arg(place.isGone ? 1 : 0) +
                    place.details.hours +
                    (place.details.position ? place.details.position->text() : QString());
        }
        numbers.insert(numbers.end(),
                       {-2, place.city, place.price.value_or(-1), place.quality.food.value_or(-1),
                        place.quality.service.value_or(-1), place.quality.decor.value_or(-1)});
        numbers.insert(numbers.end(), place.features.begin(), place.features.end());
    }
    for (const Session& session : sessions) {
        numbers.insert(numbers.end(),
                       {session.started.time_since_epoch().count(), session.visitor.value_or(-1)});
        for (const Step& step : session.steps) {
            numbers.push_back(static_cast<qint64>(step.restaurant * actionCount) +
                              static_cast<int>(step.action));
        }
    }
    for (const Person& person : withPeople ? *snapshot.people : People()) {
        text += u'\n' + QMap(person.traits).values().join(u' ');
        for (const ExplicitRating& rating : person.ratings) {
            numbers.insert(numbers.end(), {rating.restaurant, std::lround(100 * rating.normalised().value)});
        }
    }
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(text.toUtf8());
    hash.addData(QByteArrayView(reinterpret_cast<const char*>(numbers.data()),
                                static_cast<qsizetype>(numbers.size() * sizeof(qint64))));
    return QString::fromLatin1(hash.result().toHex().left(length));
}

QStringList caveatsOn(const Log& log)
{
    QStringList notes;
    if (log.hasSimulated()) {
        notes << tr("This log has simulated sessions, which no person made. The figures show how the Lab "
                    "works, not how people choose.");
    }
    if (std::ranges::count(log.sessions, Origin::Imported, &Session::origin) > 0) {
        notes << tr("The 1996 system's own lists made this log, so a model that fits it partly learns those "
                    "lists. The scales of kb were fitted to it too.");
    }
    return notes;
}

QJsonObject settingsOf(const Log& log, const QString& dataDigest)
{
    return {{u"city"_s, log.snapshot.guide->catalog().cities()[log.city].id},
            {u"sessions"_s, log.name},
            {u"data"_s, dataDigest},
            {u"knowledge"_s, log.snapshot.guide->knowledge().digest},
            {u"version"_s, u"" ENTREE_VERSION ""_s}};
}

} // namespace entree
