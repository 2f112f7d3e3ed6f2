#include "engine/conversation/whereabouts.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

namespace entree {

QString landmarkTyped(const Guide& guide, const NameIndex& names, CityIndex city, const QString& text)
{
    if (const std::optional<Position> position = Position::in(text)) {
        return position->text();
    }
    if (text.contains(u"://")) {
        throw Error(
            tr("That link has no coordinates in it. Open it in a browser, and copy the long address."));
    }
    const Catalog& catalog = guide.catalog();
    const RestaurantIndex place = resolveRestaurant(catalog, names, text, city);
    if (!guide.describe(place).point) {
        throw Error(tr("We do not know where %1 is. Give coordinates, or paste a map link.")
                        .arg(catalog.nameOf(place)));
    }
    return catalog.idOf(place);
}

QString landmarkOf(const Page& page)
{
    QString landmark;
    for (const Remark& remark : page.context.recall.remarks) {
        landmark = remark.topic == decltype(remark.topic)(Wish::Near) ? remark.value : landmark;
    }
    return landmark;
}

QUrl webAddress(const QString& text)
{
    static const QRegularExpression scheme(uR"(^[A-Za-z][A-Za-z0-9+-]*:)"_s);
    const QString first = text.section(u';', 0, 0).trimmed();
    const QUrl url(first.contains(scheme) ? first : u"https://"_s + first);
    const bool isWeb = url.isValid() && (url.scheme() == u"http" || url.scheme() == u"https") &&
                       url.host().contains(u'.') && url.userInfo().isEmpty();
    return isWeb ? url : QUrl();
}

QUrl mapAddress(const Position& position)
{
    return {u"https://www.openstreetmap.org/?mlat=%1&mlon=%2#map=18/%1/%2"_s.arg(
        QString::number(position.latitude, 'f', 5), QString::number(position.longitude, 'f', 5))};
}

QUrl copyrightAddress()
{
    return {u"https://www.openstreetmap.org/copyright"_s};
}

namespace phrases {

QString distance(double metres)
{
    return metres < 995 ? tr("%1 m").arg(10 * qRound(metres / 10))
                        : tr("%L1 km").arg(metres / 1000, 0, 'f', metres < 9950 ? 1 : 0);
}

QString address(const Details& details)
{
    const bool saysTown = details.address.contains(details.town.section(u',', 0, 0), Qt::CaseInsensitive);
    return details.address.isEmpty() ? details.town
           : saysTown                ? details.address
                                     : details.address + u", "_s + details.town;
}

QString openness(const Description& place, WeekMinute now)
{
    return !place.hours                 ? tr("Hours unknown")
           : place.hours->isOpenAt(now) ? tr("Open now")
                                        : tr("Closed now");
}

QStringList abilities(const Guide& guide, CityIndex city)
{
    const Abilities& able = guide.abilitiesOf(city);
    QStringList names;
    for (const Scale scale : able.scales) {
        names << label(verbOf(scale));
    }
    if (able.hasPositions) {
        names << label(Verb::Closer);
    }
    if (able.hasHours) {
        names << tr("Open at");
    }
    if (std::ranges::any_of(guide.catalog().restaurantsIn(city),
                            [&](auto place) { return !guide.describe(place).cuisines.empty(); })) {
        names << label(Verb::Cuisine);
    }
    return names;
}

QString inability(Scale scale)
{
    return scale == Scale::Cheaper  ? tr("the data has no prices that differ")
           : scale == Scale::Nicer  ? tr("the data has no ratings that differ")
           : scale > Scale::Quieter ? tr("the data does not tell the kinds of places apart")
                                    : tr("the data says too little about style and atmosphere");
}

QStringList inabilities(const Guide& guide, CityIndex city)
{
    const Abilities& able = guide.abilitiesOf(city);
    QStringList reasons;
    QHash<QString, QStringList> names;
    const auto lack = [&](bool isAble, const QString& name, const QString& reason) {
        if (!isAble && guide.catalog().cities()[city].isOwn()) {
            reasons << reason;
            names[reason] << name;
        }
    };
    for (const Scale scale : everyScale) {
        lack(able.has(scale), label(verbOf(scale)), inability(scale));
    }
    lack(able.hasPositions, label(Verb::Closer), tr("the data has no positions"));
    lack(able.hasHours, tr("Open at"), tr("the data has no opening hours"));
    reasons.removeDuplicates();
    for (QString& reason : reasons) {
        reason = tr("No %1: %2.").arg(names[reason].join(tr(" or ")), reason);
    }
    return reasons;
}

} // namespace phrases
} // namespace entree
